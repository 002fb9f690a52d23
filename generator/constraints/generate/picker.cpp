#include "generator/constraints/generate/picker.hpp"

namespace bycatch::constraints {
namespace {

/// An attempt at an input may take this much work, and more for each value that it gets through.
/// A plain value takes about ten steps, and a 64-bit prime or a search for a range some hundreds.
constexpr std::int64_t kWritingWork = 1'000'000;
constexpr std::int64_t kWritingWorkPerValue = 2'000;
/// A round's share of a total is 0 to 2 times the even share, in steps of 1 / kShareParts.
constexpr int kShareParts = 1024;

}  // namespace

Picker::Picker(const Model& described, const InputPlan& plan, const choices::ReplayRequest* request)
    : model(described),
      state(model),
      groups(state),
      solver(state, groups),
      defaults(plan, state),
      plan_(plan),
      request_(request),
      rooms_(model.loops.size()),
      shares_(model.totals.size()),
      ranks_(model.groups.size()) {
    state.work_left = kWritingWork;
    groups.knows_lengths = true;
    rooms_[kRoot] =
        plan.room + Interval{0, kMostValues}.clamp(state.evaluate(model.loops[kRoot].volume).low);
    is_sharing_ = plan.is_largest || plan.focus || !defaults.random.one_in(4);
    if (request != nullptr) {
        chooser.emplace(*request);
        forced_taken_.resize(model.variables.size());
        choice_of_.assign(model.variables.size(), kNone);
        past_choices_.resize(model.variables.size());
    }
    is_focused_ = plan.focus.has_value();
    for (Id id = is_focused_ ? plan.focus->variable : kRoot; id != kRoot;
         id = model.loops[model.variables[id].loop].rounds)
        focus_path_.push_back({.op = Op::variable, .id = id});
}

/// Lists the aims by priority: the size budget, the limit in focus, and the shares of totals.
std::vector<Solver::Aim> Picker::aims_for(Id variable) {
    const Variable& subject = model.variables[variable];
    std::vector<Solver::Aim> aims;
    const Expr& volume = model.loops[subject.loop].volume;
    if (subject.is_size && state.evaluate(volume).high > rooms_[subject.loop])
        aims.push_back({&volume, {0, rooms_[subject.loop]}});
    if (is_focused_) {
        const State::Slot& slot = state.slots[plan_.focus->variable];
        const bool is_known = slot.presence == State::Presence::known;
        is_focused_ = !is_known || slot.value.low != plan_.focus->value;
        for (const Expr& step : focus_path_) {
            if (is_known || slot.presence == State::Presence::absent) break;
            aims.push_back({&step, &step == focus_path_.data() ? Interval::of(plan_.focus->value)
                                                               : Interval{1, kInfinite}});
        }
    }
    for (Id id = 0; id < shares_.size(); ++id) {
        const Total& total = model.totals[id];
        if (shares_[id].goal && state.loops[total.loop].phase == State::Phase::open &&
            has(subject.related, total.definition) && !state.is_any_absent(total.needs)) {
            aims.push_back({&total.term, shares_[id].this_round});
        }
    }
    return aims;
}

std::optional<Number> Picker::default_value(Id variable, Interval range,
                                            std::optional<Number> wanted) {
    std::optional<Number> value;
    solver.aims = range.is_point() ? std::vector<Solver::Aim>() : aims_for(variable);
    const bool lacks_room =
        !solver.aims.empty() &&
        solver.aims.front().expr == &model.loops[model.variables[variable].loop].volume;
    solver.aimed_at = is_focused_ ? plan_.focus->variable : kNone;
    if (!solver.aims.empty()) {  // The first proposal usually fits, which saves a search.
        value = range.clamp(wanted ? *wanted : defaults.value(variable, range));
        if (!solver.allows(variable, *value)) value.reset();
    }
    for (; !value && !solver.aims.empty(); solver.aims.pop_back()) {
        const Interval aimed = solver.range(variable).within(range);
        if (!aimed.empty())
            value =
                solver.nearest(variable, wanted ? *wanted : defaults.value(variable, aimed), aimed);
    }
    solver.aims.clear();
    solver.aimed_at = kNone;
    if (!value)
        value = solver.nearest(variable,
                               wanted       ? *wanted
                               : lacks_room ? range.low
                                            : defaults.value(variable, range),
                               range);
    if (value && is_focused_ && variable == plan_.focus->variable)
        is_focused_ = *value != plan_.focus->value;
    return value;
}

bool Picker::holds_focus(const Node& either, std::size_t alternative) const {
    if (!is_focused_) return false;
    const Variable& focus = model.variables[plan_.focus->variable];
    return focus.either == either.id && (focus.alternatives >> alternative & 1U) != 0;
}

std::optional<std::int64_t> Picker::forced_choice(Id site, Interval range) {
    if (!chooser) return std::nullopt;
    if (site < forced_taken_.size()) ++forced_taken_[site];
    return chooser->wanted(site, static_cast<std::int64_t>(range.low),
                           static_cast<std::int64_t>(range.high));
}

Id Picker::note(Id site, Interval range, Number value) {
    if (!chooser) return kNone;
    chooser->note({site, static_cast<std::int64_t>(range.low),
                   static_cast<std::int64_t>(range.high), static_cast<std::int64_t>(value)});
    return chooser->made().size() - 1;
}

void Picker::note_choice_of(Id variable, Id choice) {
    if (!chooser) return;
    choice_of_[variable] = choice;
    const Variable& subject = model.variables[variable];
    if (!subject.keeps_history || !subject.is_size) return;
    past_choices_[variable].resize(state.loops[subject.loop].passed + 1, kNone);
    past_choices_[variable].back() = choice;
}

bool Picker::spend() {
    state.work_left += kWritingWorkPerValue;
    ++spent_;
    return ++values <= kMostValues && !(chooser && chooser->is_spent());
}

std::int64_t Picker::effort() const {
    constexpr std::int64_t kWorkOfPrinting = 10;
    return kWritingWork + spent_ * (kWritingWorkPerValue + kWorkOfPrinting) - state.work_left;
}

bool Picker::pick(Id variable) {
    const Interval range = solver.range(variable).within(kChoosable);
    if (range.empty()) return false;
    const auto forced = forced_choice(variable, range);
    const auto value =
        forced ? solver.nearest(variable, *forced, range) : default_value(variable, range);
    if (!value) return false;
    state.set(variable, *value);
    groups.add(variable);
    note_choice_of(variable, note(variable, range, *value));
    return spend();
}

void Picker::plan_totals(const Loop& loop, std::int64_t length) {
    for (const Id id : loop.totals) {
        const Total& total = model.totals[id];
        Interval& each = state.subtotals[id].each;
        each = total.skips_repeats
                   ? kUndecided
                   : solver.reach(total.term, model.variables[total.variable].related);
        const auto is_optional = [&](Id need) {
            return state.slots[need].presence == State::Presence::possible;
        };
        if (total.op == Op::add && std::ranges::any_of(total.needs, is_optional))
            each = each.joined(Interval::of(0));
        shares_[id].goal.reset();
        if (total.op != Op::add || total.skips_repeats || !is_sharing_ || each.empty()) continue;
        solver.aims = aims_for(total.variable);
        Interval goal = solver.range(total.variable);
        solver.aims.clear();
        if (goal.empty()) goal = solver.range(total.variable);
        const Interval free = apply(Op::multiply, Interval::of(length), each);
        if (!goal.empty() && goal.within(free) != free) shares_[id].goal = goal;
    }
}

/// Sorts the loop's forced edges topologically, so that forced acyclic edges are all kept.
std::vector<std::uint32_t> Picker::forced_ranks(const Group& group, Interval vertices,
                                                std::int64_t length) {
    if (forced_vertices_.empty()) {
        forced_vertices_.resize(model.variables.size());
        for (const choices::Choice& choice : request_->forced_choices) {
            if (choice.site < forced_vertices_.size() &&
                !model.variables[choice.site].groups.empty())
                forced_vertices_[choice.site].push_back(choice.value);
        }
    }
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    const auto vertex = [&](Id member, std::size_t round) -> std::optional<std::uint32_t> {
        const std::size_t at = forced_taken_[member] + round;
        if (at >= forced_vertices_[member].size()) return std::nullopt;
        return vertices.clamp(forced_vertices_[member][at]) - vertices.low;
    };
    for (std::int64_t round = 0; round < length; ++round) {
        const auto from = vertex(group.members[0], round);
        const auto to = vertex(group.members[1], round);
        if (from && to && from != to) edges.emplace_back(*from, *to);
    }
    if (edges.empty()) return {};
    return topological_ranks(vertices.high - vertices.low + 1, edges);
}

void Picker::plan_groups(Id loop, std::int64_t length) {
    for (Id id = 0; id < model.groups.size(); ++id) {
        const Group& group = model.groups[id];
        const Variable& first = model.variables[*std::ranges::min_element(group.members)];
        if (first.loop != loop || model.variables[group.members.front()].word) continue;
        if (!group.is_graph()) {
            const Interval range = solver.range(group.members.front()).within(kChoosable);
            if (range.empty()) continue;
            if (group.kind == Group::Kind::distinct) defaults.plan_distinct(group, range, length);
            if (group.kind != Group::Kind::distinct) defaults.plan_order(group, range, length);
            continue;
        }
        const Interval vertices{state.evaluate(group.first_vertex).high,
                                state.evaluate(group.last_vertex).low};
        ranks_[id].clear();
        if (vertices.empty() || vertices.within(kChoosable) != vertices ||
            !state.evaluate(group.last_vertex).is_point())
            continue;
        std::vector<std::uint32_t> ranks = defaults.plan_graph(group, vertices, length);
        if (group.kind != Group::Kind::acyclic || ranks.empty()) continue;
        if (request_ != nullptr) ranks_[id] = forced_ranks(group, vertices, length);
        if (ranks_[id].empty()) ranks_[id] = std::move(ranks);
    }
}

void Picker::open(Id loop, std::int64_t length) {
    const Loop& layout = model.loops[loop];
    state.set(layout.rounds, length);
    rooms_[loop] = rooms_[layout.parent] / std::max<std::int64_t>(length, 1);
    if (length > 0) {
        defaults.restyle(loop);
        plan_totals(layout, length);
        plan_groups(loop, length);
    }
    state.open(loop, length);
    groups.open(loop);
    for (const Id group : layout.groups) groups.set_ranks(group, std::move(ranks_[group]));
}

void Picker::begin_round(Id loop) {
    state.begin_round(loop);
    for (const Id id : model.loops[loop].borrowed) {
        const std::size_t round = state.loops[loop].passed;
        if (chooser)
            choice_of_[id] = round < past_choices_[id].size() ? past_choices_[id][round] : kNone;
    }
    // Taking all that is allowed would leave the later rounds nothing, so each gets a share.
    for (const Id id : model.loops[loop].totals) {
        if (!shares_[id].goal) continue;
        const State::Subtotal& subtotal = state.subtotals[id];
        const Number rounds = state.rounds_after_this(loop) + 1;
        const Number parts = plan_.is_largest || rounds == 1
                                 ? kShareParts
                                 : defaults.random.in({0, 2 * kShareParts});
        const Number rounding = choices::uniform(defaults.random, 0, rounds * kShareParts - 1);
        const auto share = [&](Number goal) {
            const Number spare = std::max<Number>(
                0, plus(plus(goal, -subtotal.so_far.low), -times(rounds, subtotal.each.low)));
            return subtotal.each.clamp(plus(
                subtotal.each.low, plus(times(spare, parts), rounding) / (rounds * kShareParts)));
        };
        const Interval goal = *shares_[id].goal;
        const bool is_held_back =
            goal.high < plus(subtotal.so_far.low, times(rounds, subtotal.each.high));
        shares_[id].this_round = {share(goal.low),
                                  is_held_back ? share(goal.high) : subtotal.each.high};
    }
}

void Picker::collect_counts(const Expr& count, std::vector<std::uint32_t>& indices) const {
    if (count.op == Op::variable && choice_of_[count.id] != kNone)
        add_once(indices, choice_of_[count.id]);
    if (count.op == Op::index) return;
    for (const Expr& operand : count.operands) collect_counts(operand, indices);
}

std::size_t Picker::begin_list(const Expr& count, Id own_choice) {
    if (!chooser) return 0;
    lists.emplace_back();
    if (own_choice != kNone) lists.back().counts.push_back(own_choice);
    if (own_choice == kNone) collect_counts(count, lists.back().counts);
    return lists.size() - 1;
}

void Picker::mark_item(std::size_t list) {
    if (chooser) lists[list].bounds.push_back(chooser->made().size());
}

}  // namespace bycatch::constraints
