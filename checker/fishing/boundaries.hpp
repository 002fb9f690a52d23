#pragma once

#include <vector>

#include "fishing/instance.hpp"

namespace bycatch::fishing {

/// Inputs that use the last row, column, shark, speed and size together, yet are quick to solve.
std::vector<Instance> boundary_instances();

}  // namespace bycatch::fishing
