#pragma once

#include <vector>

#include "generator/fishing/plan.hpp"

namespace bycatch {

/// A speed within `plan.speed` for a shark with this period.
int draw_speed(const SeaPlan& plan, int period, Random& random);

/// `count` different sizes in random order.
std::vector<int> draw_sizes(Sizes kind, int count, Random& random);

}  // namespace bycatch
