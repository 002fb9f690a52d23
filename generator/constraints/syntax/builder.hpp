#pragma once

#include "generator/constraints/model/expression.hpp"

namespace bycatch::constraints {

/// Adds to a model, and settles in which loop each part of a rule is to be worked out. Faults are
/// thrown as `Mistake`.
class Builder {
  public:
    Id add(Variable variable);
    /// A printed name.
    Id find(std::string_view name) const;
    Expr read(Id variable) const;
    /// The variables that must be known before the expression is.
    std::vector<Id> needs_of(const Expr& expr) const;
    /// The deepest loop of these variables.
    Id loop_of(const std::vector<Id>& variables) const;
    /// Checks that a count can be worked out in `loop` from what is printed before `order`.
    void place_count(const Expr& count, Id loop, int order);

    /// The sum, minimum or maximum of a term over that loop's rounds.
    Expr total(Total wanted, const std::string& name);
    /// How many of a word's characters are among these.
    Expr tally(Id word, std::string letters);
    Expr element(Id variable, std::vector<Expr> subscripts);

    void require(Expr test);
    /// For what follows from the rules, and helps to meet them.
    void imply(Expr test);
    void add_group(Group group);

    Model model;
    Rule rule;  ///< The one being added.

  private:
    void collect_needs(const Expr& expr, std::vector<Id>& needs) const;
    /// Whether the variable has one value in each round of the loop.
    bool make_readable_in(Id loop, Id variable);
    Expr fold(Op op, Expr term, Id loop);
    void add_condition(Expr test, bool is_implied);
    [[noreturn]] void refuse_lists(Id one, Id other) const;
};

}  // namespace bycatch::constraints
