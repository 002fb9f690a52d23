#pragma once

#include "generator/choices/choices.hpp"
#include "generator/constraints/solve/state.hpp"

namespace bycatch::constraints {

/// Matches a word against a pattern. Backtracking uses an explicit stack, since a word with a
/// million parts would overflow the call stack.
class Matcher {
  public:
    explicit Matcher(State& state) : state_(state) {}

    bool matches(const Piece& pattern, std::string_view word);
    /// After a match, appends the choices that make a writer spell `word`. Letters use `site`.
    void append_choices(const Piece& pattern, std::string_view word, Id site,
                        std::vector<choices::Choice>& list) const;

  private:
    /// A position in the pattern: before a piece, or between two of its repetitions.
    struct Place {
        const Piece* piece = nullptr;
        const Piece* end = nullptr;
        std::int64_t rounds = 0;
        std::size_t round_start = 0;
        Id parent = kNone;  ///< The enclosing group, as an index into `parents_`.
    };
    struct Branch {
        Place place;
        std::size_t at = 0;
        std::size_t decisions = 0;
        std::optional<std::int64_t> decision;  ///< The option or count to try after backtracking.
    };

    bool pursue(Branch branch, std::string_view word);
    bool take_letters(Branch& branch, Interval counts, std::string_view word);
    bool take_round(Branch& branch, Interval counts);

    State& state_;
    std::vector<Place> parents_;
    std::vector<Branch> untried_;
    /// The match so far: a count for a class; for a group, each round's option and `kNoMoreRounds`.
    std::vector<std::int64_t> decisions_;
};

}  // namespace bycatch::constraints
