#include "generator/constraints/solve/groups.hpp"

#include <numeric>

#include "base/random.hpp"

namespace bycatch::constraints {
namespace {

/// Rounds are told apart by 64-bit hashes, which takes a fraction of the memory of their values.
std::uint64_t hashed(std::uint64_t key, Number value) {
    const auto upper = static_cast<std::uint64_t>(value >> 64U);
    return Random(key + upper, static_cast<std::uint64_t>(value)).next();
}

std::uint64_t edge_key(Number from, Number to) {
    return hashed(hashed(0, std::min(from, to)), std::max(from, to));
}

}  // namespace

std::vector<std::uint32_t> topological_ranks(
    std::size_t vertices, const std::vector<std::pair<std::uint32_t, std::uint32_t>>& edges) {
    std::vector<std::vector<std::uint32_t>> targets(vertices);
    std::vector<std::int64_t> waiting(vertices);
    for (const auto& [from, to] : edges) {
        targets[from].push_back(to);
        ++waiting[to];
    }
    std::vector<std::uint32_t> order;
    for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) {
        if (waiting[vertex] == 0) order.push_back(vertex);
    }
    std::vector<std::uint32_t> ranks(vertices);
    auto stuck = edges.begin();
    for (std::uint32_t rank = 0; rank < vertices; ++rank) {
        if (rank == order.size()) {  // Break a cycle at the earliest remaining edge.
            while (waiting[stuck->first] <= 0) ++stuck;
            waiting[stuck->first] = 0;
            order.push_back(stuck->first);
        }
        ranks[order[rank]] = rank;
        for (const std::uint32_t to : targets[order[rank]]) {
            if (--waiting[to] == 0) order.push_back(to);
        }
    }
    return ranks;
}

void Groups::open(Id loop) {
    for (const Id id : state_.model.loops[loop].groups) {
        const Group& group = state_.model.groups[id];
        Tracker& tracker = trackers_[id] = Tracker();
        if (!group.is_graph()) continue;
        tracker.vertices = {state_.evaluate(group.first_vertex).low,
                            state_.evaluate(group.last_vertex).low};
        if (group.kind == Group::Kind::simple || tracker.vertices.empty()) continue;
        if (plus(tracker.vertices.high, -tracker.vertices.low) >= kMostValues) throw TooMuchWork();
        tracker.components = tracker.vertices.high - tracker.vertices.low + 1;
        if (!group.joins_all()) continue;
        tracker.leaders.resize(tracker.components);
        std::iota(tracker.leaders.begin(), tracker.leaders.end(), 0);
    }
}

std::uint32_t Groups::leader_of(Tracker& tracker, Number vertex) {
    auto at = static_cast<std::uint32_t>(vertex - tracker.vertices.low);
    while (tracker.leaders[at] != at)
        at = tracker.leaders[at] = tracker.leaders[tracker.leaders[at]];
    return at;
}

bool Groups::completes_round(const Group& group, Id variable) const {
    for (const Id id : group.members) {
        if (id != variable && state_.slots[id].presence != State::Presence::known) return false;
    }
    return true;
}

Number Groups::member(const Group& group, std::size_t position, Id variable, Number value) const {
    const Id id = group.members[position];
    return id == variable ? value : state_.slots[id].value.low;
}

/// Hashes the members that are known so far, taking `variable` to be `value`.
std::uint64_t Groups::key_of(const Group& group, Id variable, Number value) const {
    std::uint64_t key = 0;
    for (std::size_t i = 0; i < group.members.size(); ++i) {
        const Id id = group.members[i];
        if (id == variable || state_.slots[id].presence == State::Presence::known)
            key = hashed(key + i, member(group, i, variable, value));
    }
    return key;
}

bool Groups::rules_out_edge(Id id, Number from, Number to) {
    const Group& group = state_.model.groups[id];
    Tracker& tracker = trackers_[id];
    if (!tracker.vertices.holds(from) || !tracker.vertices.holds(to)) return true;
    if (group.kind == Group::Kind::simple)
        return from == to || tracker.taken.contains(edge_key(from, to));
    if (group.kind == Group::Kind::acyclic) {
        if (tracker.ranks.empty()) return from == to;
        return tracker.ranks[from - tracker.vertices.low] >=
               tracker.ranks[to - tracker.vertices.low];
    }
    const Id loop = state_.model.variables[group.last].loop;
    const bool must_join =
        group.kind == Group::Kind::tree ||
        (knows_lengths && state_.rounds_after_this(loop) < tracker.components - 1);
    return must_join && leader_of(tracker, from) == leader_of(tracker, to);
}

bool Groups::rules_out(Id id, Id variable, Number value) {
    const Group& group = state_.model.groups[id];
    Tracker& tracker = trackers_[id];
    if (group.kind == Group::Kind::distinct)
        return tracker.taken.contains(key_of(group, variable, value));
    if (group.kind == Group::Kind::ordered) {  // Words only; numbers have a condition.
        if (!tracker.last_word) return false;
        const int order = state_.slots[variable].text.compare(*tracker.last_word) * group.direction;
        return order < 0 || (order == 0 && group.is_strict);
    }
    const Number first = member(group, 0, variable, value);
    const Number second = member(group, 1, variable, value);
    if (group.is_graph()) return rules_out_edge(id, first, second);
    const auto after = tracker.spans.upper_bound(second);
    return after != tracker.spans.begin() && std::prev(after)->second >= first;
}

const Group* Groups::broken_by(Id variable, Number value) {
    for (const Id id : state_.model.variables[variable].groups) {
        const Group& group = state_.model.groups[id];
        if (completes_round(group, variable) && rules_out(id, variable, value)) return &group;
    }
    return nullptr;
}

void Groups::add(Id variable) {
    const Number value = state_.slots[variable].value.low;
    for (const Id id : state_.model.variables[variable].groups) {
        const Group& group = state_.model.groups[id];
        if (!completes_round(group, variable)) continue;
        Tracker& tracker = trackers_[id];
        const Number from = member(group, 0, variable, value);
        const Number to = member(group, group.members.size() - 1, variable, value);
        if (group.kind == Group::Kind::distinct)
            tracker.taken.insert(key_of(group, variable, value));
        if (group.kind == Group::Kind::disjoint) tracker.spans.emplace(from, to);
        if (group.kind == Group::Kind::simple) tracker.taken.insert(edge_key(from, to));
        if (group.kind == Group::Kind::acyclic && !knows_lengths)
            tracker.edges.emplace_back(from - tracker.vertices.low, to - tracker.vertices.low);
        if (group.kind == Group::Kind::ordered && state_.model.variables[variable].word)
            tracker.last_word = state_.slots[variable].text;
        if (group.joins_all() && leader_of(tracker, from) != leader_of(tracker, to)) {
            tracker.leaders[leader_of(tracker, from)] = leader_of(tracker, to);
            --tracker.components;
        }
    }
}

const Group* Groups::broken_at_end(Id loop) {
    for (const Id id : state_.model.loops[loop].groups) {
        const Group& group = state_.model.groups[id];
        const Tracker& tracker = trackers_[id];
        if (group.joins_all() && tracker.components > 1) return &group;
        if (tracker.edges.empty()) continue;
        const auto ranks = topological_ranks(tracker.components, tracker.edges);
        for (const auto& [from, to] : tracker.edges) {
            if (ranks[from] > ranks[to]) return &group;
        }
    }
    return nullptr;
}

void Groups::rule_out(Id variable, Number value) {
    for (const Id id : state_.model.variables[variable].groups) {
        const Group& group = state_.model.groups[id];
        if (!completes_round(group, variable))
            trackers_[id].taken.insert(key_of(group, variable, value));
    }
}

Number Groups::next_free_in(Id id, Id variable, Number value, int direction, Interval range) {
    const Group& group = state_.model.groups[id];
    Tracker& tracker = trackers_[id];
    const bool is_last = completes_round(group, variable);
    // Joined vertices stay joined, so all start vertices share one set of skip pointers.
    const bool is_shared = is_last && group.joins_all();
    std::vector<std::uint64_t> passed;
    while (range.holds(value)) {
        const std::uint64_t key = is_shared ? hashed(0, value) : key_of(group, variable, value);
        if (!(is_last ? rules_out(id, variable, value) : tracker.taken.contains(key))) break;
        if (--state_.work_left < 0) throw TooMuchWork();
        if (is_last && group.kind == Group::Kind::disjoint) {
            // A span can only be mended by ending it before the next one starts.
            const auto next = tracker.spans.upper_bound(member(group, 0, variable, value));
            if (direction > 0 || next == tracker.spans.end() || next->first > value)
                return -kInfinite;
            return next->first - 1;
        }
        passed.push_back(key + direction);
        const auto jump = tracker.jumps.find(passed.back());
        value = jump == tracker.jumps.end() ? value + direction : jump->second;
    }
    // A single step is not worth the memory of a jump.
    if (!passed.empty()) passed.pop_back();
    for (const std::uint64_t key : passed) tracker.jumps[key] = value;
    return value;
}

Number Groups::next_free(Id variable, Number value, int direction, Interval range) {
    for (const Id id : state_.model.variables[variable].groups)
        value = next_free_in(id, variable, value, direction, range);
    return value;
}

}  // namespace bycatch::constraints
