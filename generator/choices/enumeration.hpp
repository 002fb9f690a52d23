#pragma once

#include <deque>
#include <functional>
#include <mutex>

#include "generator/choices/choices.hpp"

namespace bycatch::choices {

/// A set of small inputs: those that `fits` accepts, and in which every choice but the counts takes
/// one of its `values` simplest values. A count is a choice whose next value leads to more choices.
struct Box {
    std::size_t values = 2;
    /// Rejects inputs that are too long. If raising a wide choice makes the input too long, the
    /// choice is taken for a count, and is not raised further.
    std::function<bool(const Recording&)> fits = [](const Recording&) { return true; };
    /// The walk gives up after this many steps.
    std::size_t most_steps = 0;
};

/// Walks the tree of a producer's choices breadth first, so the simplest inputs come first. Each
/// step is one replay, and its index means the same on any number of lanes. A producer that adjusts
/// forced choices may give the same input at several steps.
class Enumeration {
  public:
    Enumeration(std::shared_ptr<Producer> producer, Box box);

    /// The input of this step. Nothing if it is outside the box, or the walk has ended before it.
    /// Safe on several lanes at once.
    std::optional<Recording> at(Lane lane, std::size_t index);
    /// Expands the first `taken` steps, and returns how many steps are then known. The walk has
    /// ended if the result is no more than `taken`.
    std::size_t steps_after(Lane lane, std::size_t taken);

    // The next two answers are only valid once the walk has ended.
    /// Whether the walk has visited every input of the box.
    bool is_complete() const { return !has_gaps_; }
    /// Whether a larger `Box::values` would add inputs that fit.
    bool left_out_values() const { return left_out_values_; }

  private:
    struct Step {
        std::vector<Choice> forced_choices;  ///< All later choices are the simplest.
        std::size_t option = 0;              ///< Which of its values the last forced choice takes.
        std::size_t skipped = 0;             ///< The option that an earlier step has covered.
        std::size_t choices_before = 0;      ///< How many choices the previous step's input had.
        bool is_check = false;  ///< Only tests if another value shortens an overlong input.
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
    std::map<std::size_t, Result> results_;  ///< Kept until their steps are expanded.
    std::size_t expanded_ = 0;
    bool has_gaps_ = false;
    bool left_out_values_ = false;
};

}  // namespace bycatch::choices
