#pragma once

#include <string>
#include <vector>

#include "checker/shrink/choices/roles.hpp"

namespace bycatch::shrink {

/// Sets the ranges that a stencil assumes for the numbers of a text, whose true ranges are unknown.
struct Leeway {
    std::int64_t floor = 0;    ///< The lowest value, unless a number is lower already.
    std::int64_t ceiling = 0;  ///< The highest value of a non-label, unless one is higher already.
    bool spares_counts = true;
    bool sees_labels = true;
};

/// A text as a producer: its layout is fixed, and each number and each character of a word is a
/// choice. So the moves that change values serve text too. Unlike other producers, it leaves
/// validity to the oracle.
class Stencil : public choices::Producer {
  public:
    Stencil(std::string text, const TextOrder& order, const Leeway& leeway);

    /// Returns the original text with its choices.
    const Recording& recording() const { return recording_; }
    const Roles& roles() const { return roles_; }

    std::optional<Recording> replay(Lane lane, const ReplayRequest& request) override;
    std::string title() const override { return "the text"; }

  private:
    /// Where a choice is printed. A character is an index into its alphabet.
    struct Hole {
        std::uint32_t at;
        std::uint32_t length;
        std::string_view alphabet;
    };

    void add_word(std::string_view word, Site site);
    void settle_ranges(const std::set<Site>& sizes, const Leeway& leeway);

    Recording recording_;
    std::vector<Hole> holes_;
    std::string symbols_;  ///< The characters of words that are neither letters nor digits.
    Roles roles_;
};

}  // namespace bycatch::shrink
