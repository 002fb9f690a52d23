#pragma once

#include "generator/choices/chooser.hpp"
#include "generator/constraints/generate/default_values.hpp"
#include "generator/constraints/solve/solver.hpp"

namespace bycatch::constraints {

/// Decides each value of an input that is being written: as the request wishes, or else by nature,
/// and in both cases moved to the nearest that the rules allow. Without a request nothing is
/// recorded.
class Picker {
  public:
    Picker(const Model& described, const InputPlan& plan, const choices::ReplayRequest* request);

    /// Chooses, records and sets a variable. False at a dead end.
    bool pick(Id variable);
    /// The allowed value nearest to `wanted`, or to what nature wants, that also serves the plan.
    std::optional<Number> default_value(Id variable, Interval range,
                                        std::optional<Number> wanted = {});
    std::optional<std::int64_t> forced_choice(Id site, Interval range);
    /// Returns the choice's index.
    Id note(Id site, Interval range, Number value);
    /// Counts a printed value. False once there are too many.
    bool spend();
    /// The work done so far.
    std::int64_t effort() const;

    /// Opens the loop, having planned for its rounds as a whole.
    void open(Id loop, std::int64_t length);
    void begin_round(Id loop);
    /// Whether the plan still wants a value of this line, which is an alternative.
    bool holds_focus(const Node& either, std::size_t alternative) const;

    /// Starts a list whose length is a choice of its own, or else follows from `count`. Returns its
    /// index.
    std::size_t begin_list(const Expr& count, Id own_choice);
    /// Marks where an item of the list begins, or where the last ends.
    void mark_item(std::size_t list);
    void note_choice_of(Id variable, Id choice);

    const Model& model;
    State state;
    Groups groups;
    Solver solver;
    DefaultValues defaults;
    std::optional<choices::Chooser> chooser;
    std::vector<choices::List> lists;
    std::int64_t values = 0;

  private:
    struct Share {
        std::optional<Interval>
            goal;  ///< Set if the rules on a total hold its rounds back, or push them.
        Interval this_round;
    };

    std::vector<Solver::Aim> aims_for(Id variable);
    void plan_totals(const Loop& loop, std::int64_t length);
    void plan_groups(Id loop, std::int64_t length);
    std::vector<std::uint32_t> forced_ranks(const Group& group, Interval vertices,
                                            std::int64_t length);
    void collect_counts(const Expr& count, std::vector<std::uint32_t>& indices) const;

    const InputPlan& plan_;
    const choices::ReplayRequest* request_;
    std::int64_t spent_ = 0;  ///< `values`, with those of drafts that were dropped.
    bool is_sharing_ = true;
    bool is_focused_ = false;
    std::vector<Expr> focus_path_;  ///< The variable in focus, then the lengths of its loops.
    std::vector<std::int64_t> rooms_;
    std::vector<Share> shares_;
    std::vector<std::vector<std::uint32_t>> ranks_;
    std::vector<std::size_t> forced_taken_;
    std::vector<std::vector<std::int64_t>> forced_vertices_;
    std::vector<Id> choice_of_;
    std::vector<std::vector<Id>> past_choices_;
};

}  // namespace bycatch::constraints
