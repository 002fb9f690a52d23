#pragma once

#include "checker/search/submission.hpp"

namespace bycatch {

/// If the output holds what looks like garbage, builds the program with its local variables set to
/// zero. Returns a sentence if that build passes, and otherwise an empty string.
std::string try_with_zeroed_locals(Submission& submission, const Failure& failure);

}  // namespace bycatch
