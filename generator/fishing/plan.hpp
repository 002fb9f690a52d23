#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "fishing/instance.hpp"
#include "fishing/limits.hpp"

namespace bycatch {

inline constexpr Range kAnySide{kMinSide, kStatement.side};
inline constexpr Range kAnyCount{0, kStatement.side* kStatement.side};
inline constexpr Range kAnySpeed{0, kStatement.speed};

enum class Layout : std::uint8_t {
    scattered,
    walls,     ///< On the wall that they face or have at their back.
    meetings,  ///< Groups of two to five that reach one cell in one second.
    ambush,    ///< Each is in the fisher's column at some second, so it can affect the sum.
    convoy,    ///< One axis and one speed: nobody ever meets.
};

enum class Speeds : std::uint8_t {
    uniform,
    slow,     ///< Up to a little over one period, with many at 0 and 1.
    periods,  ///< At and beside multiples of the half period.
    edges,    ///< At and beside the limits and the powers of two.
};

enum class Sizes : std::uint8_t {
    uniform,
    ranks,  ///< 1..M.
    edges,  ///< At and beside the limits and the powers of two.
    heavy,  ///< The M largest, for a total that overflows a narrow type.
};

/// The kind of case that a profile wants.
struct SeaPlan {
    Range rows;
    Range cols;
    Range sharks = kAnyCount;  ///< Both ends are capped at the number of cells.
    Range speed = kAnySpeed;
    Layout layout = Layout::scattered;
    Speeds speeds = Speeds::uniform;
    Sizes sizes = Sizes::uniform;
};

/// Generates a valid instance from the plan, with its lines shuffled.
Instance realise(const SeaPlan& plan, Random& random);

}  // namespace bycatch
