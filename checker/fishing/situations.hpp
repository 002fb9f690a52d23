#pragma once

// What a case exercises: the evidence that comes with a pass.

#include "checker/problem/problem.hpp"
#include "fishing/simulation.hpp"

namespace bycatch::fishing {

/// Those that the input shows by itself: the statement's limits.
Situations situations_in(const Instance& instance);
/// Those of the second that has just been played.
Situations situations_in(const Sea& sea);

std::vector<std::string> describe_situations(const Coverage& coverage);

}  // namespace bycatch::fishing
