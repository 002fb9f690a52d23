#pragma once

#include "checker/problem/problem.hpp"

namespace bycatch {

/// Wraps the generated sources so that a seed which fails, or gives an invalid input, is skipped
/// with a warning. A package's generators had to work only for the seeds of its tests.
void skip_failing_seeds(Problem& problem);

}  // namespace bycatch
