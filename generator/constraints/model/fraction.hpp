#pragma once

#include "generator/constraints/model/expression.hpp"

namespace bycatch::constraints {

/// A quotient that is not rounded, as a statement means it. Its divisor is taken to be positive.
struct Fraction {
    Expr top;
    Expr bottom = constant(1);

    bool is_whole() const { return bottom == constant(1); }
    bool is_constant() const { return top.op == Op::constant && bottom.op == Op::constant; }
    bool operator==(const Fraction&) const = default;
};

/// `op` is `add`, `subtract`, `multiply`, `divide` or `power`.
Fraction combine(Op op, const Fraction& left, const Fraction& right);
/// Compares exactly, by multiplying the divisors out.
Expr compare(Op op, const Fraction& left, const Fraction& right);
Expr rounded_down(const Fraction& fraction);
Expr rounded_up(const Fraction& fraction);

}  // namespace bycatch::constraints
