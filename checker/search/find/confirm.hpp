#pragma once

#include <optional>

#include "checker/search/submission.hpp"

namespace bycatch {

/// What lies behind a suspicious run. It is a failure only if it shows in a fresh process, on a
/// valid input, against an answer that has been checked. Throws Error if the fault is a tool's, or
/// if the program could not be given its input.
Entry confirm(Submission& submission, Evaluator& evaluator, const Failure& suspect);

/// Whether a failure rests on an answer that may come of the reference's undefined behaviour. If a
/// sounder answer can be had, the case gets that one and is run again, so it may become a pass.
bool is_disputed(Submission& submission, Evaluator& evaluator, Failure& failure,
                 Lane lane = Lane::main);

/// One confirmed dispute is enough, so the entry of a further one that is no shorter comes cheaply.
std::optional<Entry> as_further_dispute(Submission& submission, const Failure& seen);

/// Where the sanitizers place the fault on this case; empty if they find none in the user's file.
std::string locate_fault(Submission& submission, const Case& test_case);

}  // namespace bycatch
