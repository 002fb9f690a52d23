#pragma once

// Unless the problem has named a slowest input, the slowest case of any stage takes that name.

#include <optional>

#include "checker/search/submission.hpp"

namespace bycatch {

/// That case, if it is none of the heaviest and ran warm, so that its own figures are not known.
std::optional<Case> slowest_case_to_rerun(const Submission& submission);

/// Names the slowest of the result's timings, and warns of each that passes the limit.
void conclude_timings(Submission& submission);

}  // namespace bycatch
