#pragma once

#include <optional>

#include "checker/search/submission.hpp"

namespace bycatch {

/// The failure behind a suspicious run, if there is one to hold against the program: it shows in
/// a fresh process, on a valid input, against an answer that has been checked. Throws Error if the
/// fault is a tool's, or if the program could not be given its input.
std::optional<Failure> confirm(Submission& submission, Solution& solution, const Failure& suspect);

/// Where the sanitizers place the fault on this case; empty if they find none in the user's file.
std::string locate_fault(Submission& submission, const Case& posed);

}  // namespace bycatch
