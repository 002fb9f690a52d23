#pragma once

// A situation is something that a case exercises. The report lists them as evidence for a pass.

#include "checker/problem/problem.hpp"
#include "fishing/simulation.hpp"

namespace bycatch::fishing {

/// Returns the statement's limits that the input reaches.
Situations situations_in(const Instance& instance);
/// Returns the events of the second that has just been simulated, such as a bounce.
Situations situations_in(const Sea& sea);

std::vector<std::string> describe_situations(const Coverage& coverage);

}  // namespace bycatch::fishing
