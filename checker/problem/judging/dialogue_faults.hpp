#pragma once

// What to say of a dialogue that has come to no ruling.

#include "checker/exec/dialogue.hpp"
#include "checker/problem/case.hpp"

namespace bycatch {

/// Throws ToolError if the interactor has caused the deadlock, or if a loose one may well have.
void refuse_unflushed_interactor(const exec::Dialogue& dialogue, const std::string& title,
                                 bool is_loose, const Case& test_case);

/// The solution's part in a deadlock.
std::string describe_deadlock(const exec::Dialogue::Deadlock& deadlock,
                              const exec::Transcript& transcript);

/// A line for an interactor's fault, which the solution's words may have brought out.
std::string last_words_in(const exec::Transcript& transcript);

/// Short interactors let the end of their input raise an error, and mean it as a rejection.
bool died_of_missing_input(const exec::Outcome& interactor, const exec::Dialogue& dialogue);

}  // namespace bycatch
