#pragma once

#include "generator/constraints/model/model.hpp"

namespace bycatch::constraints {

Expr constant(Number value, int decimals = 0);
/// Checks the operands' types, brings them to the same decimals, and works out constants.
Expr combine(Op op, Expr left, Expr right);
Expr combine(Op op, Expr operand);

}  // namespace bycatch::constraints
