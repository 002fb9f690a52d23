#pragma once

#include "generator/constraints/model/expression.hpp"

namespace bycatch::constraints {

/// Builds a model, and decides in which loop each part of a rule is evaluated. Throws `Mistake`.
class Builder {
  public:
    Id add(Variable variable);
    /// The variable with this name, or `kNone`.
    Id find(std::string_view name) const;
    Expr read(Id variable) const;
    /// The variables that must be known before the expression can be evaluated, in reading order.
    std::vector<Id> needs_of(const Expr& expr) const;
    /// The innermost loop that holds any of these variables.
    Id loop_of(const std::vector<Id>& variables) const;
    /// Checks that a count can be worked out in `loop` from what is printed before `order`.
    void place_count(const Expr& count, Id loop, int order);

    /// The sum, minimum or maximum of a term over that loop's rounds.
    Expr total(Total wanted, const std::string& name);
    /// The number of the word's characters that are among `letters`.
    Expr tally(Id word, std::string letters);
    Expr element(Id variable, std::vector<Expr> subscripts);

    void require(Expr test);
    /// Adds a condition that follows from the rules. It guides the generator, and is not checked.
    void imply(Expr test);
    /// `is_flat` makes one list of the members' rounds in all rounds of the loop around them.
    void add_group(Group group, bool is_flat = false);

    Model model;
    Rule rule;  ///< The rule being parsed, which conditions and errors refer to.
    /// Each rule such as `k <= n, m <= 9`, read as a list, with the name before its comma.
    std::vector<std::pair<Rule, std::string>> doubtful_commas;

  private:
    void collect_needs(const Expr& expr, std::vector<Id>& needs) const;
    /// Gives the variable one value in each round of the loop, from a twin if needed, or fails.
    bool make_readable_in(Id loop, Id variable);
    Expr fold(Op op, Expr term, Id loop);
    void add_condition(Expr test, bool is_implied);
    [[noreturn]] void refuse_lists(Id one, Id other) const;
};

}  // namespace bycatch::constraints
