#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>

#include "generator/choices/choices.hpp"

namespace bycatch::choices {

/// The inputs that fit, and in which every choice but the counts takes one of its few simplest
/// values. A count is a choice whose next value leads to more choices.
struct Box {
    std::size_t values = 2;
    /// Leaves out inputs that are too long. A choice among many options that has made one is taken
    /// to be a count, and is not raised further.
    std::function<bool(const Recording&)> fits = [](const Recording&) { return true; };
    /// The walk ends here, whatever is left.
    std::size_t most_steps = 0;
};

/// Walks the tree of a producer's choices breadth first, so the simplest inputs come first. Each
/// step is one replay, and its index means the same on any number of lanes. A producer that mends
/// wishes gives some inputs at more than one step.
class Enumeration {
  public:
    Enumeration(std::shared_ptr<Producer> producer, Box box);

    /// The input of this step. Nothing if it is outside the box, or the walk has ended before it.
    /// Safe on several lanes at once.
    std::optional<Recording> at(Lane lane, std::size_t index);
    /// How many steps are known once those before `taken` have been taken. The walk has ended if
    /// that is no more than `taken`.
    std::size_t steps_after(Lane lane, std::size_t taken);

    // These two hold once the walk has ended.
    /// Whether it has met every input of the box.
    bool is_complete() const { return !has_gaps_; }
    /// Whether a box of more values would hold inputs that fit and that this one lacks.
    bool left_out_values() const { return left_out_values_; }

  private:
    struct Step {
        std::vector<Choice> forced_choices;  ///< For the first choices. The rest are the simplest.
        std::size_t option = 0;              ///< Which of its values the last wish takes.
        std::size_t skipped = 0;             ///< The one that an earlier step has covered.
        std::size_t choices_before = 0;      ///< In the input of the step that led to this one.
        bool is_check = false;  ///< Only of whether another value makes an overlong input shorter.
    };
    struct Result {
        std::optional<std::vector<Choice>> choices;
        bool fits = false;
    };

    std::optional<Recording> replay(Lane lane, const std::vector<Choice>& forced_choices);
    Result result_of(const std::optional<Recording>& recording) const;
    void expand_next(Lane lane);
    void branch(const Step& step, const std::vector<Choice>& choices, bool fits);
    void add(Step step, bool is_count);

    std::shared_ptr<Producer> producer_;
    Box box_;
    std::mutex mutex_;
    std::deque<Step> steps_;
    std::map<std::size_t, Result> results_;  ///< Of steps that are taken but not yet expanded.
    std::size_t expanded_ = 0;
    bool has_gaps_ = false;
    bool left_out_values_ = false;
};

}  // namespace bycatch::choices
