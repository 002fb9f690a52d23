#pragma once

#include <cstdint>
#include <vector>

#include "fishing/instance.hpp"

namespace bycatch {

/// Every input with this grid, this many sharks, speeds in 0..top_speed and the sizes 1..count,
/// in every order of the lines. Indexed, so that it can be split among threads.
struct Enumeration {
    Grid grid;
    int count = 0;
    int top_speed = 0;

    /// The number of inputs, capped at 10^15.
    std::int64_t size() const;
    Instance at(std::int64_t index) const;
};

/// The grids with sides of at most these lengths, fewest cells first.
std::vector<Grid> grids_up_to(Grid largest);

}  // namespace bycatch
