#pragma once

// Arrangements of a list that random values never form, and that break programs. One table serves
// numbers and words, at any length, for finding both wrong answers and slow inputs.

#include <span>
#include <string_view>

#include "base/random.hpp"
#include "generator/choices/choices.hpp"

namespace bycatch::choices {

/// The values that one site has chosen, in order, with the widest range among them.
struct Column {
    std::vector<std::int64_t> values;
    std::int64_t low = 0;
    std::int64_t high = 0;
    /// Exchanges a pattern's two symbols, so that two words can be each other's complement.
    bool is_inverted = false;
};

struct Shape {
    std::string_view name;  ///< For people.
    /// Draws the same numbers at every length, so that one seed gives one shape, small or large.
    void (*form)(Column&, Random&);
};

std::span<const Shape> shapes();

/// Gives this shape to the choices at `places`. A value may leave its own choice's range, if that
/// is narrower than the others', and a replay then takes the nearest.
void reshape(std::vector<Choice>& all, std::span<const std::size_t> places, const Shape& shape,
             Random& random, bool is_inverted);

}  // namespace bycatch::choices
