#pragma once

// Without a validator, only a generator vouches for an input. So when the generator is edited, a
// saved case may be one of the invalid inputs that the edit was meant to end.

#include <string_view>

#include "checker/problem/problem.hpp"

namespace bycatch {

/// What the problem's generators now make of an input that an earlier version made.
enum class Remake : std::uint8_t {
    still_made,
    larger,  ///< Than all that they make. People lower a generator's bounds while they debug.
    no_longer_made,
};

/// Throws ToolError.
Remake compare_with_generators(const Problem& problem, std::string_view input);

}  // namespace bycatch
