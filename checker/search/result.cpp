#include "checker/search/result.hpp"

#include <algorithm>
#include <array>

namespace bycatch {

std::string_view name_of(StoppedBy reason) {
    constexpr std::array kNames{"cases", "time", "failure", "interrupt", "error"};
    return kNames.at(static_cast<std::size_t>(reason));
}

int Report::exit_status() const {
    if (stopped_by == StoppedBy::interrupt) return 130;
    int status = errors.empty() ? 0 : 2;
    for (const Result& result : results) {
        if (result.verdict == Verdict::agrees || result.verdict == Verdict::outside_statement)
            continue;
        status = std::max(status, result.verdict == Verdict::build_error ? 2 : 1);
    }
    return status;
}

}  // namespace bycatch
