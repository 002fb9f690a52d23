#pragma once

#include <array>
#include <unordered_set>

#include "generator/constraints/model/model.hpp"

namespace bycatch::constraints {

/// Thrown when the rules need more work than an input of this size is allowed.
struct TooMuchWork : std::exception {};

/// What is known of one input, part of the way through reading or writing it.
class State {
  public:
    enum class Presence : std::uint8_t {
        possible,  ///< In an `either` that is still to come.
        coming,
        known,
        absent,  ///< In another alternative, or in a loop that has ended.
    };
    enum class Phase : std::uint8_t { waiting, open, closed };

    struct Slot {
        Interval value;
        Presence presence = Presence::coming;
        std::string text;  ///< Set only for a word.
        std::vector<Number> history;
        std::vector<std::string> texts;
    };
    struct Progress {
        Phase phase = Phase::waiting;
        std::int64_t length = 0;          ///< Only a writer knows it before the loop has closed.
        std::int64_t round = 0;           ///< From 0.
        std::size_t passed = 0;           ///< Rounds in the whole input so far.
        std::vector<std::size_t> starts;  ///< `passed` at each opening.
        std::optional<std::size_t> replayed;  ///< The round that `fold` is evaluating.
    };
    struct Subtotal {
        Interval so_far;
        Interval each;  ///< Bounds the term of any later round.
        std::unordered_set<std::int64_t> seen;
    };

    struct Culprit {
        Id variable = kNone;
        std::int64_t round = 0;
        Number value = 0;
        std::string text;
    };

    explicit State(const Model& described);

    void open(Id loop, std::int64_t length);
    void begin_round(Id loop);
    void end_round(Id loop);
    /// Makes the loop's count and totals known.
    void close(Id loop);
    void take_alternative(const Node& either, std::size_t alternative);
    void set(Id variable, Number value) {
        slots[variable].value = Interval::of(value);
        slots[variable].presence = Presence::known;
    }
    void unset(Id variable);

    Interval evaluate(const Expr& expr);
    /// Bounds what all rounds but the current one add to an open loop's sum.
    Interval other_rounds(Id total) const;
    bool are_known(const std::vector<Id>& variables) const;
    bool is_any_absent(const std::vector<Id>& variables) const;
    std::int64_t rounds_after_this(Id loop) const {
        return loops[loop].length - loops[loop].round - 1;
    }

    const Model& model;
    std::vector<Slot> slots;
    std::vector<Progress> loops;
    std::vector<Subtotal> subtotals;
    /// The evaluation steps left. Counting steps instead of time keeps results reproducible.
    std::int64_t work_left = 0;
    /// Variables in future loops whose slots describe one round only, and not every round.
    std::array<Id, 2> singled_out{kNone, kNone};
    /// The value at which a condition on a whole list last failed.
    std::optional<Culprit> culprit;

  private:
    Interval previous(const Expr& expr) const;
    Interval pairs(const Expr& expr);
    Interval element(const Expr& expr);
    Interval running(Id id);
    Interval coming(const Total& total, Interval term) const;
    bool is_singled_out(Id loop) const;
    Interval fold(const Expr& expr);
    std::size_t end_of(Id loop, std::size_t opening) const;

    std::optional<std::size_t> paired_;  ///< The earlier round that `pairs` is evaluating.
};

}  // namespace bycatch::constraints
