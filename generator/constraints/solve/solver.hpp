#pragma once

#include "generator/constraints/solve/groups.hpp"

namespace bycatch::constraints {

/// Finds the values that the rules leave a variable, given what is known. It never rules out a
/// value that a valid input could have there, but may allow one that later proves a dead end.
class Solver {
  public:
    /// A temporary constraint on top of the rules: `expr` must lie in `range`.
    struct Aim {
        const Expr* expr = nullptr;
        Interval range;
    };

    Solver(State& state, Groups& groups) : state_(state), model_(state.model), groups_(groups) {}

    /// The lowest and the highest value that the conditions allow, or an empty interval.
    Interval range(Id variable);
    /// Whether all rules allow this value, which must be within `range`.
    bool allows(Id variable, Number value);
    /// The allowed value nearest to `wanted`.
    std::optional<Number> nearest(Id variable, Number wanted, Interval range);
    /// Bounds an expression of variables that are not yet known, under these conditions.
    Interval reach(const Expr& expr, const std::vector<Id>& conditions);
    /// Narrows the state's ranges by these conditions permanently. False if they cannot hold.
    bool settle(const std::vector<Id>& conditions);

    std::vector<Aim> aims;
    /// A variable that is taken to occur, though its loop may be empty or its line left out.
    Id aimed_at = kNone;
    /// The rule that last ruled something out, for a message.
    const Rule* obstacle = nullptr;

  private:
    struct Scan {
        std::optional<Number> found;
        Number stopped_at = 0;  ///< Every value that the scan passed before this one is ruled out.
    };

    Scan first_allowed(Id variable, Number from, int direction, Interval range, bool keeps_groups);
    bool has_no_holes(Id variable) const;
    bool fits_groups(Id variable, Number value);
    Interval narrowed(Id variable, Interval span);
    bool propagate(const std::vector<Id>& conditions);
    bool impose(const Condition& condition);
    bool is_uncertain(Id variable) const;
    bool implies(Id variable, Id other) const;
    bool require(const Expr& test, bool truth);
    bool narrow(const Expr& expr, Interval target);
    bool narrow_variable(Id variable, Interval target);
    void undo();

    State& state_;
    const Model& model_;
    Groups& groups_;
    Id subject_ = kNone;
    std::vector<Id> uncertain_;  ///< Variables of the current condition that may not occur.
    std::vector<std::pair<Id, Interval>> trail_;  ///< The ranges that `undo` restores.
};

}  // namespace bycatch::constraints
