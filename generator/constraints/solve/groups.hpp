#pragma once

#include <map>
#include <unordered_map>

#include "generator/constraints/solve/state.hpp"

namespace bycatch::constraints {

/// Keeps the rules on whole lists, as the rounds come: which values are taken, which vertices are
/// joined.
class Groups {
  public:
    explicit Groups(State& state) : state_(state), trackers_(state.model.groups.size()) {}

    void open(Id loop);
    /// The group that this value would break, if any.
    const Group* broken_by(Id variable, Number value);
    /// Takes note of the variable's value.
    void add(Id variable);
    /// The group that the finished loop breaks, if any.
    const Group* broken_at_end(Id loop);

    /// From `value` on in that direction, the first that is not known to be ruled out.
    Number next_free(Id variable, Number value, int direction, Interval range);
    /// Notes that no round can be finished once the variable has this value.
    void rule_out(Id variable, Number value);
    /// For a writer of an acyclic graph: edges must lead to a higher rank.
    void set_ranks(Id group, std::vector<std::uint32_t> ranks) {
        trackers_[group].ranks = std::move(ranks);
    }

    /// Whether the loops' lengths are known ahead, so that a graph can be connected just in time.
    bool knows_lengths = false;

  private:
    struct Tracker {
        std::unordered_set<std::uint64_t> taken;
        /// Everything from a value up to its entry is ruled out too, which keeps searches linear.
        std::unordered_map<std::uint64_t, Number> jumps;
        std::map<Number, Number> spans;
        Interval vertices;
        std::vector<std::uint32_t> leaders;
        std::int64_t components = 0;
        std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
        std::vector<std::uint32_t> ranks;
        std::optional<std::string> last_word;
    };

    bool completes_round(const Group& group, Id variable) const;
    bool rules_out(Id id, Id variable, Number value);
    Number next_free_in(Id id, Id variable, Number value, int direction, Interval range);
    bool rules_out_edge(Id id, Number from, Number to);
    std::uint64_t key_of(const Group& group, Id variable, Number value) const;
    Number member(const Group& group, std::size_t position, Id variable, Number value) const;
    static std::uint32_t leader_of(Tracker& tracker, Number vertex);

    State& state_;
    std::vector<Tracker> trackers_;
};

/// The position of each vertex in an order in which edges lead forwards, as far as there is one.
std::vector<std::uint32_t> topological_ranks(
    std::size_t vertices, const std::vector<std::pair<std::uint32_t, std::uint32_t>>& edges);

}  // namespace bycatch::constraints
