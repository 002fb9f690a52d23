#include "generator/constraints/solve/solver.hpp"

#include <utility>

namespace bycatch::constraints {
namespace {

/// Enough to cross the widest gap between 64-bit primes, at two steps a number.
constexpr int kMostSearchSteps = 4000;

}  // namespace

Interval Solver::range(Id variable) {
    const Variable& subject = model_.variables[variable];
    Interval result = subject.range;
    if (!subject.related.empty() || !aims.empty()) result = narrowed(variable, result);
    for (const Id id : subject.groups) {
        const Group& group = model_.groups[id];
        const bool leaves_room = group.kind == Group::Kind::ordered && group.is_strict &&
                                 !subject.word && subject.either == kNone &&
                                 state_.loops[subject.loop].phase == State::Phase::open;
        if (!leaves_room || result.empty()) continue;
        const std::int64_t later = state_.rounds_after_this(subject.loop);
        (group.direction > 0 ? result.high : result.low) -= later * group.direction;
    }
    if (result.empty() || (subject.difficulty != Variable::Difficulty::search && aims.empty()))
        return result;
    result.low = first_allowed(variable, result.low, 1, result, false).stopped_at;
    if (!result.empty())
        result.high = first_allowed(variable, result.high, -1, result, false).stopped_at;
    return result;
}

bool Solver::has_no_holes(Id variable) const {
    return model_.variables[variable].difficulty == Variable::Difficulty::range && aims.empty();
}

bool Solver::allows(Id variable, Number value) {
    return (has_no_holes(variable) || !narrowed(variable, Interval::of(value)).empty()) &&
           fits_groups(variable, value);
}

bool Solver::fits_groups(Id variable, Number value) {
    const Variable& subject = model_.variables[variable];
    if (const Group* broken = groups_.broken_by(variable, value)) {
        obstacle = &broken->rule;
        return false;
    }
    // The value must leave a value for the group's next member, such as an edge's other end.
    Id next = kNone;
    for (const Id id : subject.groups) {
        // Until the graph is connected, every vertex has a partner in another component.
        if (model_.groups[id].joins_all() && model_.groups[id].direction == 0) continue;
        for (const Id member : model_.groups[id].members) {
            const Variable& other = model_.variables[member];
            if (member != variable && other.loop == subject.loop &&
                other.kind == Variable::Kind::number &&
                state_.slots[member].presence == State::Presence::coming) {
                next = std::min(next, member);
            }
        }
    }
    if (next == kNone) return true;
    const State::Presence presence = state_.slots[variable].presence;
    state_.set(variable, value);
    std::vector<Aim> own_aims = std::exchange(aims, {});
    const Interval left = range(next);
    const bool can_go_on =
        !left.empty() && left.holds(first_allowed(next, left.low, 1, left, true).stopped_at);
    aims = std::move(own_aims);
    if (presence != State::Presence::known) state_.unset(variable);
    if (!can_go_on) groups_.rule_out(variable, value);
    return can_go_on;
}

/// A galloping search: a span that the conditions rule out is skipped, and the next span doubles.
Solver::Scan Solver::first_allowed(Id variable, Number from, int direction, Interval range,
                                   bool keeps_groups) {
    Number at = from;
    Number reach = 0;
    for (int step = 0; step < kMostSearchSteps; ++step) {
        if (keeps_groups) at = groups_.next_free(variable, at, direction, range);
        if (!range.holds(at)) break;
        const Number end = range.clamp(plus(at, reach * direction));
        Interval span{std::min(at, end), std::max(at, end)};
        if (!has_no_holes(variable)) span = narrowed(variable, span);
        if (span.empty()) {
            if (end == kInfinite * direction) return {std::nullopt, end};
            at = end + direction;
            reach = plus(times(reach, 2), 1);
        } else if (reach > 0) {
            at = direction > 0 ? span.low : span.high;
            reach /= 4;
        } else if (!keeps_groups || fits_groups(variable, at)) {
            return {at, at};
        } else {
            at += direction;
        }
    }
    return {std::nullopt, at};
}

std::optional<Number> Solver::nearest(Id variable, Number wanted, Interval range) {
    wanted = range.clamp(wanted);
    if (allows(variable, wanted)) return wanted;
    const auto below = first_allowed(variable, wanted - 1, -1, range, true).found;
    if (below) range.high = std::min(range.high, wanted + (wanted - *below) - 1);
    const auto above = first_allowed(variable, wanted + 1, 1, range, true).found;
    return above ? above : below;
}

}  // namespace bycatch::constraints
