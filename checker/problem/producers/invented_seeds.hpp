#pragma once

#include "checker/problem/problem.hpp"

namespace bycatch {

/// From now on, a seed on which one of the problem's generators fails, or prints an invalid input,
/// is skipped with a warning. A package's generators had to work only for the seeds of its tests.
void skip_failing_seeds(Problem& problem);

}  // namespace bycatch
