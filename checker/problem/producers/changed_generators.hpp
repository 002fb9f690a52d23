#pragma once

// Without a validator, an input counts as valid only because a generator printed it. After the
// generator is edited, a saved case may be an invalid input that the edit was meant to prevent.

#include <string_view>

#include "checker/problem/problem.hpp"

namespace bycatch {

/// Whether the current generators can still print an input that an earlier version printed.
enum class Remake : std::uint8_t {
    still_made,
    larger,  ///< Larger than all their cases. People lower a generator's bounds while debugging.
    no_longer_made,
};

/// Throws ToolError.
Remake compare_with_generators(const Problem& problem, std::string_view input);

}  // namespace bycatch
