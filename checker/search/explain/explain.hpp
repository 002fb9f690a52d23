#pragma once

#include "checker/search/submission.hpp"

namespace bycatch {

/// Adds to a failed submission's result why it fails: the line that the sanitizers name, what the
/// problem's explainer finds, and any failure of another kind that was seen on the way.
void explain(Submission& submission, const Failure& failure);

}  // namespace bycatch
