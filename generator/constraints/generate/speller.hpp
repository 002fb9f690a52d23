#pragma once

#include "generator/constraints/generate/picker.hpp"

namespace bycatch::constraints {

/// Writes words: drafts one from its pattern, and then changes letters until the rules allow it.
class Speller {
  public:
    explicit Speller(Picker& picker) : picker_(picker), state_(picker.state) {}

    /// Chooses, records and sets a word. False at a dead end.
    bool spell(Id variable);

  private:
    struct Letter {
        const std::string* options = nullptr;
        Id choice = kNone;
        bool is_pinned = false;
    };

    bool draft(const Piece& piece, Interval rest);
    void draft_letter(const Piece& piece);
    bool draft_option(const Piece& piece, Number later_rounds, Interval rest);
    std::optional<Number> count_of(const Piece& piece, Interval rest, Id& choice);
    std::optional<std::size_t> option_of(const Piece& piece, Interval rest);
    Interval lengths_of(const Piece* first, const Piece* end);
    Interval default_lengths();
    std::optional<std::int64_t> forced_choice(Id site, Interval range);

    void put(std::size_t at, std::size_t index);
    int broken_conditions();
    void mend_positions();
    bool mend_tally(std::size_t which);
    void mend_brackets();
    bool is_allowed();
    bool mend();

    Picker& picker_;
    State& state_;
    Id id_ = kNone;
    const Word* word_ = nullptr;
    std::string* text_ = nullptr;
    int attempt_ = 0;
    bool is_forced_ = false;
    Interval lengths_;
    std::optional<Number> default_length_;
    std::vector<Letter> letters_;
};

}  // namespace bycatch::constraints
