#pragma once

#include "generator/choices/chooser.hpp"
#include "generator/constraints/generate/default_values.hpp"
#include "generator/constraints/solve/solver.hpp"

namespace bycatch::constraints {

/// Decides each value of an input being written. It takes the forced choice or else the default,
/// and moves it to the nearest allowed value. Choices are recorded only if there is a request.
class Picker {
  public:
    Picker(const Model& described, const InputPlan& plan, const choices::ReplayRequest* request);

    /// Chooses, records and sets a variable. False at a dead end.
    bool pick(Id variable);
    /// The allowed value nearest to `wanted`, or else to the default, that best serves the plan.
    std::optional<Number> default_value(Id variable, Interval range,
                                        std::optional<Number> wanted = {});
    std::optional<std::int64_t> forced_choice(Id site, Interval range);
    /// Records a choice and returns its index, or `kNone` if there is no request.
    Id note(Id site, Interval range, Number value);
    /// Counts a printed value. False once there are too many.
    bool spend();
    /// The work done so far, in evaluation steps.
    std::int64_t effort() const;

    /// Plans the loop's totals and groups, and then opens it.
    void open(Id loop, std::int64_t length);
    void begin_round(Id loop);
    /// Whether this alternative prints the plan's focus variable, and its limit is not yet reached.
    bool holds_focus(const Node& either, std::size_t alternative) const;

    /// Starts a list and returns its index. `own_choice`, or else `count`, decides its length.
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
        std::optional<Interval> goal;  ///< Set if a rule on the total constrains its rounds.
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
    std::int64_t spent_ = 0;  ///< As `values`, but including dropped drafts of words.
    bool is_sharing_ = true;
    bool is_focused_ = false;
    std::vector<Expr> focus_path_;     ///< The variable in focus, then the lengths of its loops.
    std::vector<std::int64_t> rooms_;  ///< For each loop, how many values one round may print.
    std::vector<Share> shares_;
    std::vector<std::vector<std::uint32_t>> ranks_;
    std::vector<std::size_t> forced_taken_;  ///< For each variable, the forced choices consumed.
    std::vector<std::vector<std::int64_t>> forced_vertices_;
    std::vector<Id> choice_of_;
    std::vector<std::vector<Id>> past_choices_;
};

}  // namespace bycatch::constraints
