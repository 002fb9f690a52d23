#pragma once

#include <optional>

#include "checker/search/submission.hpp"

namespace bycatch {

/// Decides a suspicious run. The entry is a failure only if the failure repeats in a fresh process,
/// on a valid input, against a rechecked answer. Throws Error if a tool is at fault, or if the
/// program uses a file that bycatch cannot redirect.
Entry confirm(Submission& submission, Evaluator& evaluator, const Failure& suspect);

/// Whether a failure depends on an answer for which the reference has undefined behaviour. If a
/// fallback reference answers instead, the case is rerun, so `failure` may become a pass.
bool is_disputed(Submission& submission, Evaluator& evaluator, Failure& failure,
                 Lane lane = Lane::main);

/// Skips confirming a dispute that is no shorter than the known one. Nothing for any other run.
std::optional<Entry> as_further_dispute(Submission& submission, const Failure& seen);

/// Where the sanitizers place the fault on this case; empty if they find none in the user's file.
std::string locate_fault(Submission& submission, const Case& test_case);

}  // namespace bycatch
