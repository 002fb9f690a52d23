#pragma once

// Interval arithmetic. An interval of one number is exact, so the same code checks a given input
// and bounds what an unfinished input may still become.

#include <algorithm>
#include <cstdint>
#include <string>

namespace bycatch::constraints {

__extension__ using Number = __int128;

/// Arithmetic saturates at plus or minus this value, which stands for any larger magnitude.
inline constexpr Number kInfinite = ((Number{1} << 126U) - 1) * 2 + 1;

/// Both ends are included. An empty interval also stands for an undefined value, such as 1 / 0.
struct Interval {
    Number low = -kInfinite;
    Number high = kInfinite;

    static constexpr Interval of(Number value) { return {value, value}; }
    bool empty() const { return low > high; }
    bool is_point() const { return low == high; }
    bool holds(Number value) const { return low <= value && value <= high; }
    Number clamp(Number value) const { return std::clamp(value, low, high); }
    Interval within(Interval other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
    Interval joined(Interval other) const {
        return {std::min(low, other.low), std::max(high, other.high)};
    }
    bool operator==(const Interval&) const = default;
};

inline constexpr Interval kEmpty{kInfinite, -kInfinite};
inline constexpr Interval kTrue{1, 1};
inline constexpr Interval kFalse{0, 0};
inline constexpr Interval kUndecided{0, 1};
/// The range of a `choices::Choice`, and therefore of every generated number.
inline constexpr Interval kChoosable{INT64_MIN, INT64_MAX};

enum class Op : std::uint8_t {
    // These read the input.
    constant,
    variable,
    index,     ///< The round of a loop, from 1.
    previous,  ///< A variable's value `Expr::number` rounds ago.
    element,   ///< A variable in the rounds that the operands name; for a word, one character.
    width,     ///< An upper bound on a variable's distinct values in a loop that has not begun.
    running,   ///< The range of a total's final value, given the rounds so far.
    fold,      ///< A total that needs later values, so is computed from its loop's history.
    pairs,     ///< Whether the operand holds with `previous` standing for each earlier round.
    missing,   ///< Whether the operand is undefined.
    // These depend on their operands alone.
    add,
    subtract,
    multiply,
    divide,  ///< Rounds down.
    modulo,
    power,
    absolute,
    minimum,
    maximum,
    gcd,
    less,
    at_most,
    equal,
    unequal,
    both,
    either,
    negation,
    prime,
};

/// Returns an interval that holds every possible result. A unary operator ignores `right`.
Interval apply(Op op, Interval left, Interval right);

Number plus(Number left, Number right);
Number times(Number left, Number right);
Number raised(Number base, Number exponent);
Number floor_divided(Number left, Number right);

/// Prints a fixed-point number: 1500 with 3 decimals is "1.500".
void append_number(std::string& text, Number value, int decimals = 0);
std::string number_text(Number value, int decimals = 0);

}  // namespace bycatch::constraints
