// Constraint propagation for `Solver`: each condition narrows the intervals of its variables.

#include "generator/constraints/solve/solver.hpp"

namespace bycatch::constraints {
namespace {

/// Limits propagation, since rules such as a < b, b < a would tighten bounds almost for ever.
constexpr int kMostPasses = 16;

/// Bounds x, given that x * factor is in `product` and that neither x nor factor is negative.
Interval cofactor(Interval product, Interval factor) {
    Interval result;
    if (factor.low > 0) result.high = floor_divided(product.high, factor.low);
    if (product.low > 0 && factor.high > 0) result.low = (product.low - 1) / factor.high + 1;
    return result;
}

}  // namespace

void Solver::undo() {
    for (; !trail_.empty(); trail_.pop_back())
        state_.slots[trail_.back().first].value = trail_.back().second;
}

Interval Solver::narrowed(Id variable, Interval span) {
    subject_ = variable;
    uncertain_.clear();
    const bool holds =
        narrow_variable(variable, span) && propagate(model_.variables[variable].related);
    const Interval result = holds ? state_.slots[variable].value : kEmpty;
    undo();
    return result;
}

Interval Solver::reach(const Expr& expr, const std::vector<Id>& conditions) {
    subject_ = kNone;
    const Interval result = propagate(conditions) ? state_.evaluate(expr) : kEmpty;
    undo();
    return result;
}

bool Solver::settle(const std::vector<Id>& conditions) {
    subject_ = kNone;
    const bool holds = propagate(conditions);
    trail_.clear();
    return holds;
}

bool Solver::propagate(const std::vector<Id>& conditions) {
    state_.singled_out = {subject_, aimed_at};
    for (int pass = 0; pass < kMostPasses; ++pass) {
        const std::size_t changes = trail_.size();
        uncertain_.clear();
        for (const Aim& aim : aims) {
            if (!narrow(*aim.expr, aim.range)) return false;
        }
        for (const Id id : conditions) {
            if (impose(model_.conditions[id])) continue;
            obstacle = &model_.conditions[id].rule;
            return false;
        }
        if (trail_.size() == changes) break;
    }
    return true;
}

/// Whether `other` is sure to occur in the rest of the input if `variable` does.
bool Solver::implies(Id variable, Id other) const {
    const Variable& wanted = model_.variables[other];
    const Variable* given = variable == kNone ? nullptr : &model_.variables[variable];
    if (state_.slots[other].presence == State::Presence::possible &&
        (given == nullptr || given->either != wanted.either ||
         (given->alternatives & ~wanted.alternatives) != 0)) {
        return false;
    }
    for (Id loop = wanted.loop; state_.loops[loop].phase == State::Phase::waiting;
         loop = model_.loops[loop].parent) {
        if (state_.slots[model_.loops[loop].rounds].value.low > 0) continue;
        if (given == nullptr || model_.twin_around(loop, given->loop) == kNone) return false;
    }
    return true;
}

bool Solver::is_uncertain(Id variable) const {
    return state_.slots[variable].presence != State::Presence::known &&
           !implies(subject_, variable) && (aimed_at == kNone || !implies(aimed_at, variable));
}

bool Solver::impose(const Condition& condition) {
    if (state_.is_any_absent(condition.needs)) return true;
    uncertain_.clear();
    for (const Id need : condition.needs) {
        if (is_uncertain(need)) uncertain_.push_back(need);
    }
    if (require(condition.test, true)) return true;
    if (uncertain_.empty()) return false;

    // The condition cannot hold, so the loop of its uncertain variables must have no rounds.
    const Id loop = model_.variables[uncertain_.front()].loop;
    for (const Id uncertain : uncertain_) {
        const Variable& variable = model_.variables[uncertain];
        if (variable.loop != loop || variable.either != kNone) return true;
    }
    const Id rounds = model_.loops[loop].rounds;
    uncertain_.clear();
    return is_uncertain(rounds) || narrow_variable(rounds, Interval::of(0));
}

bool Solver::narrow_variable(Id variable, Interval target) {
    Interval& value = state_.slots[variable].value;
    const Interval smaller = value.within(target);
    if (smaller.empty()) return false;
    if (smaller == value) return true;
    // A condition that may never apply must not narrow a variable that can occur without it.
    for (const Id uncertain : uncertain_) {
        if (!implies(variable, uncertain)) return true;
    }
    trail_.emplace_back(variable, value);
    value = smaller;
    return true;
}

bool Solver::require(const Expr& test, bool truth) {
    const Interval wanted = truth ? kTrue : kFalse;
    const Expr* left = test.operands.data();
    if (test.op == Op::negation) return require(*left, !truth);
    if (test.op == (truth ? Op::both : Op::either))
        return require(left[0], truth) && require(left[1], truth);
    if (test.op == Op::both || test.op == Op::either) {
        if (state_.evaluate(left[0]).within(wanted).empty()) return require(left[1], truth);
        return !state_.evaluate(left[1]).within(wanted).empty() || require(left[0], truth);
    }
    if (!truth || test.op < Op::less || test.op > Op::equal)
        return !state_.evaluate(test).within(wanted).empty();

    const Interval first = state_.evaluate(left[0]);
    const Interval second = state_.evaluate(left[1]);
    const Interval result = apply(test.op, first, second);
    if (result.is_point()) return result == kTrue;
    if (test.op == Op::equal) return narrow(left[0], second) && narrow(left[1], first);
    const Interval gap{test.op == Op::less ? 1 : 0, kInfinite};
    return narrow(left[0], apply(Op::subtract, second, gap)) &&
           narrow(left[1], apply(Op::add, first, gap));
}

bool Solver::narrow(const Expr& expr, Interval target) {
    if (expr.op == Op::variable) return narrow_variable(expr.id, target);
    const Interval value = state_.evaluate(expr);
    target = target.within(value);
    if (target.empty()) return false;
    if (target == value) return true;
    if (expr.type == Expr::Type::truth) return expr.op < Op::less || require(expr, target == kTrue);
    if (expr.op == Op::running) {
        const Total& total = model_.totals[expr.id];
        bool is_certain = total.op == Op::add && !total.skips_repeats &&
                          state_.loops[total.loop].phase == State::Phase::open &&
                          !state_.is_any_absent(total.needs);
        for (const Id need : total.needs)
            is_certain &= state_.slots[need].presence != State::Presence::possible;
        return !is_certain ||
               narrow(total.term, apply(Op::subtract, target, state_.other_rounds(expr.id)));
    }
    if (expr.op == Op::absolute) return narrow(expr.operands[0], {-target.high, target.high});
    // Other operators are not inverted. `first_allowed` handles them by testing spans of values.
    if (expr.op < Op::add || expr.op > Op::multiply) return true;

    const Expr& left = expr.operands[0];
    const Expr& right = expr.operands[1];
    const Interval first = state_.evaluate(left);
    const Interval second = state_.evaluate(right);
    if (expr.op == Op::add) {
        return narrow(left, apply(Op::subtract, target, second)) &&
               narrow(right, apply(Op::subtract, target, first));
    }
    if (expr.op == Op::subtract) {
        return narrow(left, apply(Op::add, target, second)) &&
               narrow(right, apply(Op::subtract, first, target));
    }
    return first.low < 0 || second.low < 0 ||
           (narrow(left, cofactor(target, second)) && narrow(right, cofactor(target, first)));
}

}  // namespace bycatch::constraints
