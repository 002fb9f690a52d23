#pragma once

#include "generator/constraints/model/model.hpp"

namespace bycatch::constraints {

Expr constant(Number value, int decimals = 0);
/// Builds an operator node: checks the types, aligns the decimals and folds constants.
Expr combine(Op op, Expr left, Expr right);
Expr combine(Op op, Expr operand);
/// `left - right`, if both are sums of multiples of variables and differ only by a constant.
std::optional<Number> constant_difference(const Expr& left, const Expr& right);

}  // namespace bycatch::constraints
