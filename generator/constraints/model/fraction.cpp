#include "generator/constraints/model/fraction.hpp"

namespace bycatch::constraints {
namespace {

/// Leaves out a factor of one, so that a plain bound stays plain for the analysis.
Expr scaled(const Expr& value, const Expr& factor) {
    if (factor == constant(1)) return value;
    return combine(Op::multiply, value, factor);
}

}  // namespace

Fraction combine(Op op, const Fraction& left, const Fraction& right) {
    if (op == Op::power) {
        if (!right.is_whole()) throw Mistake("a power must be a whole number");
        return {combine(op, left.top, right.top),
                left.is_whole() ? left.bottom : combine(op, left.bottom, right.top)};
    }
    if (op == Op::divide) {
        if (right.top.op == Op::constant && right.top.number == 0)
            throw Mistake("this divides by zero");
        return {scaled(left.top, right.bottom), scaled(right.top, left.bottom)};
    }
    const Expr bottom = left.is_whole() ? right.bottom : scaled(left.bottom, right.bottom);
    if (op == Op::multiply) return {combine(op, left.top, right.top), bottom};
    return {combine(op, scaled(left.top, right.bottom), scaled(right.top, left.bottom)), bottom};
}

Expr compare(Op op, const Fraction& left, const Fraction& right) {
    // For an upper bound on an integer, rounding down is exact, and the solver prefers it.
    if (op == Op::at_most && left.is_whole() && left.top.decimals == 0)
        return combine(op, left.top, rounded_down(right));
    return combine(op, scaled(left.top, right.bottom), scaled(right.top, left.bottom));
}

Expr rounded_down(const Fraction& fraction) {
    return fraction.is_whole() ? fraction.top : combine(Op::divide, fraction.top, fraction.bottom);
}

Expr rounded_up(const Fraction& fraction) {
    const Expr almost_one = combine(Op::subtract, fraction.bottom, constant(1));
    return rounded_down({combine(Op::add, fraction.top, almost_one), fraction.bottom});
}

}  // namespace bycatch::constraints
