#pragma once

// Unless the problem names a case "slowest", the slowest case of any stage gets that name.

#include <optional>

#include "checker/search/submission.hpp"

namespace bycatch {

/// The slowest pass, if it ran warm and so needs a fresh run to measure its time and memory.
std::optional<Case> slowest_case_to_rerun(const Submission& submission);

/// Names the slowest of the result's timings, and warns of each that exceeds the limit.
void conclude_timings(Submission& submission);

}  // namespace bycatch
