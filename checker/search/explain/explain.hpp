#pragma once

#include "checker/search/submission.hpp"

namespace bycatch {

/// Adds to a failed submission's result why it fails: the line that the sanitizers name, what
/// experiments and the problem's explainer find, and any failure of another kind that was seen.
void explain(Submission& submission, const Failure& failure);

}  // namespace bycatch
