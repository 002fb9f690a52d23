#include "checker/search/result.hpp"

#include <array>

namespace bycatch {

std::string_view name_of(StoppedBy reason) {
    constexpr std::array kNames{"cases", "time", "failure", "interrupt", "error"};
    return kNames.at(static_cast<std::size_t>(reason));
}

bool Result::is_as_expected() const {
    const bool passed = verdict == Verdict::agrees || verdict == Verdict::outside_statement;
    return expectation == Expectation::fails ? is_refuted() : passed;
}

int Report::exit_status() const {
    if (stopped_by == StoppedBy::interrupt) return 130;
    if (!errors.empty()) return 2;
    int status = 0;
    for (const Result& result : results) {
        if (result.is_as_expected()) continue;
        if (result.verdict != Verdict::inconclusive) return 1;
        status = 3;
    }
    return status;
}

}  // namespace bycatch
