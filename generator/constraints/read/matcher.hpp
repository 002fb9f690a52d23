#pragma once

#include "generator/choices/choices.hpp"
#include "generator/constraints/solve/state.hpp"

namespace bycatch::constraints {

/// Matches words against their patterns. It backtracks on a stack of its own, since a word may have
/// a million parts.
class Matcher {
  public:
    explicit Matcher(State& state) : state_(state) {}

    bool matches(const Piece& pattern, std::string_view word);
    /// After a match: the choices with which a writer spells that word. Letters have this site.
    void append_choices(const Piece& pattern, std::string_view word, Id site,
                        std::vector<choices::Choice>& list) const;

  private:
    /// Before a piece, or between two of its rounds.
    struct Place {
        const Piece* piece = nullptr;
        const Piece* end = nullptr;
        std::int64_t rounds = 0;
        std::size_t round_start = 0;
        Id parent = kNone;  ///< In `parents_`.
    };
    struct Branch {
        Place place;
        std::size_t at = 0;
        std::size_t decisions = 0;
        std::optional<std::int64_t> decision;  ///< The one to try here, having tried others.
    };

    bool pursue(Branch branch, std::string_view word);
    bool take_letters(Branch& branch, Interval counts, std::string_view word);
    bool take_round(Branch& branch, Interval counts);

    State& state_;
    std::vector<Place> parents_;
    std::vector<Branch> untried_;
    /// For letters their count; for a group each round's option, and then `kNoMoreRounds`.
    std::vector<std::int64_t> decisions_;
};

}  // namespace bycatch::constraints
