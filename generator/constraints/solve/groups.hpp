#pragma once

#include <map>
#include <unordered_map>

#include "generator/constraints/solve/state.hpp"

namespace bycatch::constraints {

/// Checks the rules on whole lists incrementally, by tracking used values and joined vertices.
class Groups {
  public:
    explicit Groups(State& state) : state_(state), trackers_(state.model.groups.size()) {}

    void open(Id loop);
    /// The group that this value would break, if any.
    const Group* broken_by(Id variable, Number value);
    /// Records the variable's current value in each of its groups.
    void add(Id variable);
    /// The group that the finished loop breaks, if any.
    const Group* broken_at_end(Id loop);

    /// Steps from `value` in `direction` (1 or -1) to the first value not known to be ruled out.
    Number next_free(Id variable, Number value, int direction, Interval range);
    /// Notes that no round can be finished once the variable has this value.
    void rule_out(Id variable, Number value);
    /// Fixes the order of an acyclic graph being written: edges must lead to a higher rank.
    void set_ranks(Id group, std::vector<std::uint32_t> ranks) {
        trackers_[group].ranks = std::move(ranks);
    }

    /// A writer knows each loop's length, and so can make the last edges connect a graph.
    bool knows_lengths = false;

  private:
    struct Tracker {
        std::unordered_set<std::uint64_t> taken;
        /// Skip pointers over runs of ruled-out values, which keep `next_free` linear overall.
        std::unordered_map<std::uint64_t, Number> jumps;
        std::map<Number, Number> spans;
        Interval vertices;
        std::vector<std::uint32_t> leaders;  ///< Union-find parents.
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

/// Each vertex's position in a topological order. Cycles are broken, so some edges may lead back.
std::vector<std::uint32_t> topological_ranks(
    std::size_t vertices, const std::vector<std::pair<std::uint32_t, std::uint32_t>>& edges);

}  // namespace bycatch::constraints
