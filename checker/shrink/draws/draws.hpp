#pragma once

// The C++ side of a Python generator's tape (run/hosts/python/site/bycatch_tape.py).

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace bycatch::shrink {

struct Draw {
    std::string site;  ///< The place in the generator that made it.
    std::int64_t low;
    std::int64_t high;
    std::int64_t value;

    /// random() is drawn as a count of its 2⁵³ steps.
    bool is_float() const { return high == (std::int64_t{1} << 53U) - 1; }
    std::int64_t simplest() const { return std::clamp<std::int64_t>(0, low, high); }
    std::int64_t distance() const { return std::abs(value - simplest()); }
    /// Moves the value, on its side of the simplest.
    void set_distance(std::int64_t steps) {
        value = simplest() + (value < simplest() ? -steps : steps);
    }
};

using Draws = std::vector<Draw>;

// Spreads with a meaning of their own.
inline constexpr std::int64_t kAnywhere = 0;
inline constexpr std::int64_t kAtTheTop = -1;
inline constexpr std::int64_t kAtEitherEnd = -2;

/// What to replay. A site whose draws run out gets new ones, from `seed`.
struct Script {
    Draws draws;
    std::int64_t seed = 0;
    /// How far from the simplest a site's new draws may lie. Anywhere, if it is not listed.
    std::map<std::string, std::int64_t> spreads;

    std::string text(std::size_t most_draws) const;
};

/// An input, and the draws from which the generator made it.
struct Drawn {
    std::string input;
    Draws draws;

    static Drawn parse(std::string_view output);
};

}  // namespace bycatch::shrink
