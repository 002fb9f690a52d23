#pragma once

#include "checker/problem/problem.hpp"

namespace bycatch {

/// Shrinks with the problem's generators, readers and validators. The problem must outlive it.
Shrinker general_shrinker(const Problem& problem);

}  // namespace bycatch
