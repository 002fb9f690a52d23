#pragma once

#include "generator/constraints/drafting/sketch.hpp"

namespace bycatch::statement {

/// A constraints file that grows rule by rule, and accepts the samples after each.
class Rulebook {
  public:
    static constexpr std::size_t kGuessed = SIZE_MAX;

    struct Rule {
        std::string text;
        std::size_t sentence = kGuessed;
    };

    /// `kinds` has for each field a rule such as `matches [a-z]+`, or nothing for an integer.
    Rulebook(const constraints::Sketch& sketch, const std::vector<std::string>& samples,
             std::vector<Rule> kinds);

    bool accepts_samples() const { return model_.has_value(); }
    /// Keeps the rule if it is understood and the samples meet it.
    bool add(const Rule& rule);
    /// As `add`, but also only if it gives the field a bound that it lacked.
    bool add_bound(const Rule& rule, std::size_t field);
    bool lacks_bound(std::size_t field) const { return open_ends(field) != Ends(); }

    /// Guesses the bounds that are still missing. Gives up the last rules while no input can be
    /// generated, and returns their sentences.
    std::vector<std::size_t> complete();

    const std::vector<Rule>& rules() const { return rules_; }
    /// The names for which something was guessed.
    std::vector<std::string> guessed_names() const;
    std::string text() const;

  private:
    struct Ends {
        bool low = false;
        bool high = false;
        bool operator==(const Ends&) const = default;
    };

    Ends open_ends(std::size_t field) const;
    bool check();
    void guess_bounds(std::size_t at);

    const constraints::Sketch& sketch_;
    const std::vector<std::string>& samples_;
    std::vector<Rule> kinds_;
    std::vector<Rule> rules_;
    std::optional<constraints::Model> model_;
};

}  // namespace bycatch::statement
