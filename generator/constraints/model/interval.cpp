#include "generator/constraints/model/interval.hpp"

#include <array>
#include <charconv>
#include <utility>

#include "base/primes.hpp"

namespace bycatch::constraints {
namespace {

Number magnitude(Number value) { return value < 0 ? -value : value; }
bool is_finite(Interval range) { return range.low > -kInfinite && range.high < kInfinite; }

Interval sum_of(Interval left, Interval right) {
    const auto end = [](Number one, Number other, Number outwards) {
        return one == outwards || other == outwards ? outwards : plus(one, other);
    };
    return {end(left.low, right.low, -kInfinite), end(left.high, right.high, kInfinite)};
}

template <class Function>
Interval at_corners(Interval left, Interval right, Function function) {
    const Number first = function(left.low, right.low);
    if (left.is_point() && right.is_point()) return Interval::of(first);
    const auto [low, high] =
        std::minmax({first, function(left.low, right.high), function(left.high, right.low),
                     function(left.high, right.high)});
    return {low, high};
}

Interval absolute_of(Interval range) {
    return {magnitude(range.clamp(0)), std::max(magnitude(range.low), magnitude(range.high))};
}

Interval quotient_of(Interval left, Interval right) {
    if (right == Interval::of(0)) return kEmpty;
    if (right.holds(0)) return {-absolute_of(left).high, absolute_of(left).high};
    return at_corners(left, right, floor_divided);
}

Interval remainder_of(Interval left, Interval right) {
    if (right == Interval::of(0)) return kEmpty;
    const Number divisor = absolute_of(right).high;
    if (right.is_point() && is_finite(left)) {
        const Number first = left.low % divisor + (left.low % divisor < 0 ? divisor : 0);
        const Number last = plus(first, plus(left.high, -left.low));
        if (last < divisor) return {first, last};
    }
    return {0, divisor - 1};
}

Interval power_of(Interval base, Interval exponent) {
    exponent.low = std::max<Number>(exponent.low, 0);
    if (exponent.empty()) return kEmpty;
    if (exponent.is_point() && exponent.low % 2 == 0) base = absolute_of(base);
    if (exponent.is_point() || base.low > 0) return at_corners(base, exponent, raised);
    const Number most = std::max<Number>(1, raised(absolute_of(base).high, exponent.high));
    return {base.low == 0 ? 0 : -most, most};
}

Interval gcd_of(Interval left, Interval right) {
    left = absolute_of(left);
    right = absolute_of(right);
    if (!left.is_point() || !right.is_point()) return {0, std::max(left.high, right.high)};
    while (right.low != 0) left.low = std::exchange(right.low, left.low % right.low);
    return Interval::of(left.low);
}

Interval truth(bool is_certain, bool is_possible) {
    return {is_certain ? 1 : 0, is_possible ? 1 : 0};
}

Interval primality_of(Interval range) {
    if (range.high < 2) return kFalse;
    if (!range.is_point() || range.low > UINT64_MAX) return kUndecided;
    return is_prime(static_cast<std::uint64_t>(range.low)) ? kTrue : kFalse;
}

}  // namespace

Number plus(Number left, Number right) {
    Number sum = 0;
    if (__builtin_add_overflow(left, right, &sum)) return left < 0 ? -kInfinite : kInfinite;
    return std::max(sum, -kInfinite);
}

Number times(Number left, Number right) {
    if (kChoosable.holds(left) && kChoosable.holds(right)) return left * right;
    if (right == 0 || magnitude(left) <= kInfinite / magnitude(right)) return left * right;
    return (left < 0) == (right < 0) ? kInfinite : -kInfinite;
}

Number raised(Number base, Number exponent) {
    Number result = 1;
    for (; exponent > 0; exponent /= 2, base = times(base, base)) {
        if (exponent % 2 == 1) result = times(result, base);
    }
    return result;
}

Number floor_divided(Number left, Number right) {
    if (magnitude(left) == kInfinite) return right < 0 ? -left : left;
    return left / right - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
}

Interval apply(Op op, Interval left, Interval right) {
    if (left.empty() || right.empty()) return op >= Op::less ? kFalse : kEmpty;
    switch (op) {
        case Op::add:
            return sum_of(left, right);
        case Op::subtract:
            return sum_of(left, {-right.high, -right.low});
        case Op::multiply:
            return at_corners(left, right, times);
        case Op::divide:
            return quotient_of(left, right);
        case Op::modulo:
            return remainder_of(left, right);
        case Op::power:
            return power_of(left, right);
        case Op::absolute:
            return absolute_of(left);
        case Op::minimum:
        case Op::both:
            return {std::min(left.low, right.low), std::min(left.high, right.high)};
        case Op::maximum:
        case Op::either:
            return {std::max(left.low, right.low), std::max(left.high, right.high)};
        case Op::gcd:
            return gcd_of(left, right);
        case Op::less:
            return truth(left.high < right.low, left.low < right.high);
        case Op::at_most:
            return truth(left.high <= right.low, left.low <= right.high);
        case Op::equal:
            return truth(left.is_point() && left == right, !left.within(right).empty());
        case Op::unequal:
            return truth(left.within(right).empty(), !left.is_point() || left != right);
        case Op::negation:
            return truth(left.high == 0, left.low == 0);
        case Op::prime:
            return primality_of(left);
        default:
            return {};
    }
}

void append_number(std::string& text, Number value, int decimals) {
    if (decimals == 0 && kChoosable.holds(value)) {
        std::array<char, sizeof "-9223372036854775808"> digits{};
        text.append(
            digits.data(),
            std::to_chars(digits.begin(), digits.end(), static_cast<std::int64_t>(value)).ptr);
        return;
    }
    if (value < 0) text += '-';
    const auto start = std::ssize(text);
    int place = 0;
    for (Number rest = magnitude(value); rest != 0 || place <= decimals; rest /= 10) {
        text += static_cast<char>('0' + rest % 10);
        if (++place == decimals) text += '.';
    }
    std::reverse(text.begin() + start, text.end());
}

std::string number_text(Number value, int decimals) {
    std::string text;
    append_number(text, value, decimals);
    return text;
}

}  // namespace bycatch::constraints
