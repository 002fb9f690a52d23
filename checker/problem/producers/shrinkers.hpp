#pragma once

#include "checker/problem/problem.hpp"

namespace bycatch {

/// Shrinks by whatever the problem's other parts allow. The problem must outlive it.
Shrinker general_shrinker(const Problem& problem);

}  // namespace bycatch
