#include "checker/search/result.hpp"

#include <algorithm>
#include <array>

namespace bycatch {

std::string_view name_of(StoppedBy reason) {
    constexpr std::array kNames{"cases", "time", "failure", "interrupt", "error"};
    return kNames.at(static_cast<std::size_t>(reason));
}

bool Result::is_as_expected() const {
    const bool passed = verdict == Verdict::agrees || verdict == Verdict::outside_statement;
    return expectation == Expectation::fails ? counterexample.has_value() : passed;
}

int Report::exit_status() const {
    if (stopped_by == StoppedBy::interrupt) return 130;
    if (!errors.empty()) return 2;
    return std::all_of(results.begin(), results.end(), std::mem_fn(&Result::is_as_expected)) ? 0
                                                                                             : 1;
}

}  // namespace bycatch
