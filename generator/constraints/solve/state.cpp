#include "generator/constraints/solve/state.hpp"

namespace bycatch::constraints {
namespace {

/// Marks a round of a history in which the chosen alternative lacks the variable.
constexpr Number kSkipped = -kInfinite;

Interval before_any_round(Op op) {
    return op == Op::add ? Interval::of(0) : op == Op::both ? kTrue : kEmpty;
}

Interval with_round(Op op, Interval so_far, Interval term) {
    return so_far.empty() && op != Op::add ? term : apply(op, so_far, term);
}

Interval character_at(std::string_view word, Number position) {
    if (position < 1 || position > std::ssize(word)) return kEmpty;
    return Interval::of(word_value(word.substr(position - 1, 1)));
}

}  // namespace

State::State(const Model& described)
    : model(described),
      slots(model.variables.size()),
      loops(model.loops.size()),
      subtotals(model.totals.size()) {
    open(kRoot, 1);
    begin_round(kRoot);
}

void State::unset(Id variable) {
    slots[variable].value = model.variables[variable].range;
    slots[variable].presence = Presence::coming;
}

void State::open(Id loop, std::int64_t length) {
    Progress& progress = loops[loop];
    progress.phase = Phase::open;
    progress.length = length;
    progress.round = 0;
    progress.starts.push_back(progress.passed);
    for (const Id total : model.loops[loop].totals) {
        subtotals[total].so_far = before_any_round(model.totals[total].op);
        if (model.totals[total].skips_repeats) subtotals[total].seen = decltype(Subtotal::seen)();
    }
}

void State::begin_round(Id loop) {
    const Loop& layout = model.loops[loop];
    for (const Id inner : layout.inner_loops) loops[inner].phase = Phase::waiting;
    for (const Id id : layout.variables) {
        unset(id);
        // An array within an alternative begins its rounds once that alternative is taken.
        if (model.variables[id].either != kNone &&
            (loop == kRoot || model.variables[layout.rounds].either == kNone)) {
            slots[id].presence = Presence::possible;
        }
    }
    for (const Id id : layout.borrowed) {
        const Number value = slots[id].history[loops[loop].passed];
        set(id, value);
        if (value == kSkipped) slots[id].presence = Presence::absent;
        if (model.variables[id].word) slots[id].text = slots[id].texts[loops[loop].passed];
    }
}

void State::end_round(Id loop) {
    const Loop& layout = model.loops[loop];
    for (const Id id : layout.totals) {
        const Total& total = model.totals[id];
        if (!are_known(total.needs)) continue;
        Interval term = evaluate(total.term);
        if (total.skips_repeats)
            term = subtotals[id].seen.insert(static_cast<std::int64_t>(term.low)).second ? kTrue
                                                                                         : kFalse;
        subtotals[id].so_far = with_round(total.op, subtotals[id].so_far, term);
    }
    for (const Id id : layout.variables) {
        const Variable& variable = model.variables[id];
        if (!variable.keeps_history || variable.loop != loop) continue;
        Slot& slot = slots[id];
        slot.history.push_back(slot.presence == Presence::known ? slot.value.low : kSkipped);
        if (variable.word) slot.texts.push_back(slot.text);
    }
    ++loops[loop].round;
    ++loops[loop].passed;
}

void State::close(Id loop) {
    const Loop& layout = model.loops[loop];
    loops[loop].phase = Phase::closed;
    loops[loop].length = loops[loop].round;
    for (const auto* ids : {&layout.variables, &layout.borrowed}) {
        for (const Id id : *ids) {
            unset(id);
            slots[id].presence = Presence::absent;
        }
    }
    set(layout.rounds, loops[loop].length);
    for (const Id total : layout.totals) {
        Slot& slot = slots[model.totals[total].variable];
        slot.value = subtotals[total].so_far;
        slot.presence = Presence::known;
    }
}

void State::take_alternative(const Node& either, std::size_t alternative) {
    for (Id id = 0; id < slots.size(); ++id) {
        const Variable& variable = model.variables[id];
        if (variable.either != either.id) continue;
        const bool is_there = (variable.alternatives >> alternative & 1U) != 0;
        slots[id].presence = is_there ? Presence::coming : Presence::absent;
    }
}

bool State::are_known(const std::vector<Id>& variables) const {
    for (const Id id : variables) {
        if (slots[id].presence != Presence::known) return false;
    }
    return true;
}

bool State::is_any_absent(const std::vector<Id>& variables) const {
    for (const Id id : variables) {
        if (slots[id].presence == Presence::absent) return true;
    }
    return false;
}

Interval State::evaluate(const Expr& expr) {
    if (--work_left < 0) throw TooMuchWork();
    switch (expr.op) {
        case Op::constant:
            return Interval::of(expr.number);
        case Op::variable:
            return slots[expr.id].value;
        case Op::index:
            if (loops[expr.id].phase == Phase::waiting)
                return {1, std::max<Number>(1, slots[model.loops[expr.id].rounds].value.high)};
            return Interval::of(loops[expr.id].round + 1);
        case Op::previous:
            return previous(expr);
        case Op::element:
            return element(expr);
        case Op::width: {
            if (loops[model.variables[expr.id].loop].phase != Phase::waiting) return {0, kInfinite};
            const Variable& variable = model.variables[expr.id];
            const Interval values =
                is_singled_out(variable.loop) ? variable.range : slots[expr.id].value;
            return {0, plus(plus(values.high, -values.low), 1)};
        }
        case Op::running:
            return running(expr.id);
        case Op::fold:
            return fold(expr);
        case Op::pairs:
            return pairs(expr);
        case Op::missing: {
            const Interval value = evaluate(expr.operands[0]);
            return value.empty() ? kTrue : value.is_point() ? kFalse : kUndecided;
        }
        default: {
            const Interval left = evaluate(expr.operands[0]);
            return apply(expr.op, left,
                         expr.operands.size() > 1 ? evaluate(expr.operands[1]) : left);
        }
    }
}

Interval State::previous(const Expr& expr) const {
    const Progress& loop = loops[model.variables[expr.id].loop];
    if (loop.phase != Phase::open) return {};
    const std::vector<Number>& history = slots[expr.id].history;
    if (paired_) return Interval::of(history[*paired_]);
    Number steps = expr.number;
    for (std::size_t round = loop.passed; round > loop.starts.back(); --round) {
        if (history[round - 1] != kSkipped && --steps == 0) return Interval::of(history[round - 1]);
    }
    return kEmpty;
}

Interval State::pairs(const Expr& expr) {
    const Progress& loop = loops[expr.id];
    if (loop.phase != Phase::open) return kUndecided;
    Interval result = kTrue;
    for (paired_ = loop.starts.back(); *paired_ < loop.passed && result != kFalse; ++*paired_)
        result = apply(Op::both, result, evaluate(expr.operands[0]));
    paired_.reset();
    return result;
}

/// The index, among all the loop's rounds in the input, just past the end of this opening.
std::size_t State::end_of(Id loop, std::size_t opening) const {
    const Progress& progress = loops[loop];
    if (opening + 1 < progress.starts.size()) return progress.starts[opening + 1];
    return progress.starts[opening] + progress.length;
}

Interval State::element(const Expr& expr) {
    const Variable& variable = model.variables[expr.id];
    const Slot& slot = slots[expr.id];
    const std::size_t depth = expr.operands.size() - (variable.word ? 1 : 0);
    std::optional<std::size_t> round;
    for (std::size_t level = 0; level < depth; ++level) {
        Id loop = variable.loop;
        for (std::size_t up = level + 1; up < depth; ++up) loop = model.loops[loop].parent;
        const Interval index = evaluate(expr.operands[level]);
        if (index.empty()) return kEmpty;
        const std::vector<std::size_t>& starts = loops[loop].starts;
        const bool is_to_come =
            round ? *round >= starts.size() : loops[loop].phase == Phase::waiting;
        if (is_to_come || !index.is_point()) return variable.range;
        const std::size_t opening = round.value_or(starts.size() - 1);
        if (index.low < 1 || index.low > end_of(loop, opening) - starts[opening]) return kEmpty;
        round = starts[opening] + index.low - 1;
    }
    if (round && *round > slot.history.size()) return variable.range;
    const bool is_past = round && *round < slot.history.size();
    if (!variable.word) return is_past ? Interval::of(slot.history[*round]) : slot.value;

    const Interval position = evaluate(expr.operands.back());
    if (!position.is_point() || (!is_past && slot.presence != Presence::known)) return {};
    return character_at(is_past ? slot.texts[*round] : slot.text, position.low);
}

Interval State::other_rounds(Id total) const {
    const Interval later = Interval::of(rounds_after_this(model.totals[total].loop));
    return apply(Op::add, subtotals[total].so_far,
                 apply(Op::multiply, later, subtotals[total].each));
}

Interval State::running(Id id) {
    const Total& total = model.totals[id];
    const Subtotal& subtotal = subtotals[id];
    const Phase phase = loops[total.loop].phase;
    if (phase == Phase::closed) return subtotal.so_far;

    Interval term = evaluate(total.term);
    bool is_optional = false;
    for (const Id need : total.needs) {
        is_optional |= phase == Phase::waiting ? model.variables[need].either != kNone
                                               : slots[need].presence == Presence::possible;
    }
    if (total.op != Op::add) {
        if (is_optional || is_any_absent(total.needs)) return {};
        if (phase == Phase::waiting) return coming(total, term);
        const Interval now = with_round(total.op, subtotal.so_far, term);
        return rounds_after_this(total.loop) == 0 ? now
                                                  : now.joined(apply(total.op, now, subtotal.each));
    }
    if (total.skips_repeats) {
        const bool is_decided = phase == Phase::open && term.is_point();
        term = !is_decided                                                   ? kUndecided
               : subtotal.seen.contains(static_cast<std::int64_t>(term.low)) ? kFalse
                                                                             : kTrue;
    }
    if (is_optional) term = term.joined(Interval::of(0));
    if (is_any_absent(total.needs)) term = Interval::of(0);
    if (phase == Phase::open) return apply(Op::add, other_rounds(id), term);
    return coming(total, term);
}

bool State::is_singled_out(Id loop) const {
    return std::ranges::any_of(singled_out, [&](Id id) {
        return id != kNone && model.twin_around(loop, model.variables[id].loop) != kNone;
    });
}

/// Bounds a total whose loop has not begun.
Interval State::coming(const Total& total, Interval term) const {
    const Interval rounds = slots[model.loops[total.loop].rounds].value;
    if (!is_singled_out(total.loop))
        return total.op == Op::add ? apply(Op::multiply, rounds, term) : term;
    if (total.op != Op::add) return term.joined(apply(total.op, term, total.each));
    const Interval others{std::max<Number>(rounds.low - 1, 0),
                          std::max<Number>(rounds.high - 1, 0)};
    return apply(Op::add, term, apply(Op::multiply, others, total.each));
}

Interval State::fold(const Expr& expr) {
    Progress& loop = loops[expr.id];
    const std::optional<std::size_t> outer = loops[model.loops[expr.id].parent].replayed;
    if (!outer && loop.phase != Phase::closed)
        return expr.folded == Op::both ? kUndecided : Interval{};
    const std::size_t opening = outer.value_or(loop.starts.size() - 1);
    if (opening >= loop.starts.size()) return kEmpty;

    // After the term, the operands name the variables that change from round to round.
    std::vector<Slot> bound(expr.operands.size());
    const auto swap_values = [&] {
        for (std::size_t i = 1; i < bound.size(); ++i) {
            Slot& slot = slots[expr.operands[i].id];
            std::swap(slot.value, bound[i].value);
            std::swap(slot.presence, bound[i].presence);
            std::swap(slot.text, bound[i].text);
        }
    };
    swap_values();
    Interval result = before_any_round(expr.folded);
    for (std::size_t round = loop.starts[opening]; round < end_of(expr.id, opening); ++round) {
        loop.replayed = round;
        loop.round = static_cast<std::int64_t>(round - loop.starts[opening]);
        bool is_skipped = false;
        for (std::size_t i = 1; i < expr.operands.size(); ++i) {
            Slot& slot = slots[expr.operands[i].id];
            set(expr.operands[i].id, slot.history[round]);
            if (!slot.texts.empty()) slot.text = slot.texts[round];
            is_skipped |= slot.history[round] == kSkipped;
        }
        if (!is_skipped) result = with_round(expr.folded, result, evaluate(expr.operands[0]));
        if (expr.folded != Op::both || result != kFalse) continue;
        if (const Id id = expr.operands.back().id; expr.operands.size() > 1 && !culprit)
            culprit = {id, loop.round, slots[id].value.low, slots[id].text};
        break;
    }
    loop.replayed.reset();
    swap_values();
    return result;
}

}  // namespace bycatch::constraints
