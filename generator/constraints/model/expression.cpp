#include "generator/constraints/model/expression.hpp"

#include <map>

#include "generator/constraints/syntax/tokens.hpp"

namespace bycatch::constraints {
namespace {

/// Chains and lists copy their operands, so a short rule can grow large.
constexpr std::size_t kMostExpressionParts = 2000;
/// A quotient of real numbers is rounded down to this many decimals.
constexpr int kQuotientDecimals = 9;

std::size_t parts_of(const Expr& expr) {
    std::size_t parts = 1;
    for (const Expr& operand : expr.operands) parts += parts_of(operand);
    return parts;
}

Expr joined(Op op, std::vector<Expr> operands, int decimals) {
    if (decimals > 2 * kMostDecimals)
        throw Mistake("this needs more than 36 decimals; simplify it");
    Expr result{op,
                0,
                kNone,
                std::move(operands),
                op >= Op::less ? Expr::Type::truth : Expr::Type::number,
                decimals};
    if (parts_of(result) > kMostExpressionParts) throw Mistake("the rule is too long; split it");
    const Expr& first = result.operands.front();
    const Expr& last = result.operands.back();
    if (first.op != Op::constant || last.op != Op::constant) return result;
    const Interval value = apply(op, Interval::of(first.number), Interval::of(last.number));
    if (value.empty()) throw Mistake("this divides by zero, or has a negative power");
    if (!value.is_point() || value.low == kInfinite || value.low == -kInfinite) {
        throw Mistake(
            "a number here does not fit 128 bits; describe a longer one as a word: "
            "x matches [1-9][0-9]{0,99}");
    }
    return {Op::constant, value.low, kNone, {}, result.type, decimals};
}

Expr with_decimals(Expr expr, int decimals) {
    if (expr.decimals >= decimals) return expr;
    const Expr scale = constant(raised(10, decimals - expr.decimals));
    return joined(Op::multiply, {std::move(expr), scale}, decimals);
}

void check_type(Op op, const Expr& operand) {
    const bool is_logical = op == Op::both || op == Op::either || op == Op::negation;
    if (is_logical && operand.type != Expr::Type::truth)
        throw Mistake("'and', 'or' and 'not' join comparisons, as in x = 1 or x = 2");
    if (operand.type == Expr::Type::word && op != Op::equal && op != Op::unequal)
        throw Mistake("a word can only be compared with = or !=; its length is len(s)");
    if ((op == Op::prime || op == Op::gcd) && operand.decimals > 0)
        throw Mistake("prime and gcd are for integers");
}

Expr power(Expr base, Expr exponent) {
    const bool is_fixed = exponent.op == Op::constant;
    if (is_fixed && exponent.number < 0 && exponent.number >= -kMostDecimals &&
        base == constant(10))
        return constant(1, static_cast<int>(-exponent.number));
    if (exponent.decimals > 0 ||
        (base.decimals > 0 && (!is_fixed || !Interval{0, kMostDecimals}.holds(exponent.number))))
        throw Mistake("a power must be a whole number, and a small fixed one for a real number");
    const int decimals = base.decimals == 0 ? 0 : base.decimals * static_cast<int>(exponent.number);
    return joined(Op::power, {std::move(base), std::move(exponent)}, decimals);
}

/// Adds `factor` times the expression to a sum, whose constant term is at `kNone`.
bool add_terms(const Expr& expr, Number factor, std::map<Id, Number>& sum) {
    if (expr.op == Op::constant || expr.op == Op::variable) {
        Number& term = sum[expr.op == Op::constant ? kNone : expr.id];
        term = plus(term, times(factor, expr.op == Op::constant ? expr.number : 1));
        return expr.decimals == 0;
    }
    if (expr.op == Op::add || expr.op == Op::subtract)
        return add_terms(expr.operands[0], factor, sum) &&
               add_terms(expr.operands[1], expr.op == Op::add ? factor : -factor, sum);
    if (expr.op != Op::multiply) return false;
    const bool is_first = expr.operands[0].op == Op::constant;
    const Expr& scale = expr.operands[is_first ? 0 : 1];
    return scale.op == Op::constant &&
           add_terms(expr.operands[is_first ? 1 : 0], times(factor, scale.number), sum);
}

}  // namespace

std::optional<Number> constant_difference(const Expr& left, const Expr& right) {
    if (left == right) return 0;
    std::map<Id, Number> sum;
    if (!add_terms(left, 1, sum) || !add_terms(right, -1, sum)) return std::nullopt;
    for (const auto& [id, factor] : sum) {
        if (id != kNone && factor != 0) return std::nullopt;
    }
    return sum[kNone];
}

Expr constant(Number value, int decimals) { return {.number = value, .decimals = decimals}; }

Expr combine(Op op, Expr operand) {
    check_type(op, operand);
    const int decimals = op == Op::absolute ? operand.decimals : 0;
    return joined(op, {std::move(operand)}, decimals);
}

Expr combine(Op op, Expr left, Expr right) {
    check_type(op, left);
    check_type(op, right);
    if ((left.type == Expr::Type::word) != (right.type == Expr::Type::word)) {
        throw Mistake(
            "this compares a word with a number; put text in quotes, and give each "
            "word a rule such as s matches [a-z]{1,10}");
    }
    if (op == Op::power) return power(std::move(left), std::move(right));
    int decimals = std::max(left.decimals, right.decimals);
    if (op == Op::multiply) {
        decimals = left.decimals + right.decimals;
    } else if (op == Op::divide && decimals > 0) {
        decimals = std::max(left.decimals, kQuotientDecimals);
        left = with_decimals(std::move(left), decimals + right.decimals);
    } else {
        left = with_decimals(std::move(left), decimals);
        right = with_decimals(std::move(right), decimals);
    }
    return joined(op, {std::move(left), std::move(right)}, op >= Op::less ? 0 : decimals);
}

}  // namespace bycatch::constraints
