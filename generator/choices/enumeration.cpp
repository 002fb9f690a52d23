#include "generator/choices/enumeration.hpp"

#include <utility>

namespace bycatch::choices {
namespace {

/// Only this many choices are varied, since a longer input has too many variants for any budget.
constexpr std::size_t kMostBranchingChoices = 48;
/// This leaves room for a loop that rejects the simplest values to get random ones, and to end.
constexpr std::int64_t kMostChoicesOfAStep = 900;
/// A choice among this few options may pick a kind of line, so a later option may be shorter.
constexpr std::size_t kFewOptions = 8;
/// A producer may refuse the simplest values, say if they must differ, so retries widen the spread.
constexpr int kRetries = 3;

/// The values of a choice, outwards from the simplest: 0, 1, -1, 2, -2 and so on.
std::optional<std::int64_t> option_of(const Choice& choice, std::size_t option) {
    const std::int64_t centre = choice.simplest();
    const std::uint64_t above = static_cast<std::uint64_t>(choice.high) - centre;
    const std::uint64_t below = centre - static_cast<std::uint64_t>(choice.low);
    const std::uint64_t both = std::min(above, below);
    const bool alternates = (option + 1) / 2 <= both;
    const auto steps = static_cast<std::int64_t>(alternates ? (option + 1) / 2 : option - both);
    const bool upwards = alternates ? option % 2 == 1 : above > below;
    if (std::cmp_greater(steps, upwards ? above : below)) return std::nullopt;
    return upwards ? centre + steps : centre - steps;
}

bool obeys(const std::vector<Choice>& choices, const std::vector<Choice>& forced_choices) {
    return choices.size() >= forced_choices.size() &&
           std::equal(forced_choices.begin(), forced_choices.end(), choices.begin(),
                      [](const Choice& forced, const Choice& choice) {
                          return forced.site == choice.site && forced.value == choice.value;
                      });
}

}  // namespace

Enumeration::Enumeration(std::shared_ptr<Producer> producer, Box box)
    : producer_(std::move(producer)), box_(std::move(box)), steps_(1) {}

std::optional<Recording> Enumeration::replay(Lane lane, const std::vector<Choice>& forced_choices) {
    ReplayRequest request{.forced_choices = forced_choices,
                          .otherwise = {Bias::Kind::simplest},
                          .most_choices = kMostChoicesOfAStep};
    std::optional<Recording> recording = choices::replay(producer_, lane, request);
    while (!recording && request.seed < kRetries) {
        request.otherwise.spread = ++request.seed;
        recording = choices::replay(producer_, lane, request);
    }
    return recording;
}

Enumeration::Result Enumeration::result_of(const std::optional<Recording>& recording) const {
    return recording ? Result{recording->choices, box_.fits(*recording)} : Result{};
}

std::optional<Recording> Enumeration::at(Lane lane, std::size_t index) {
    std::unique_lock lock(mutex_);
    while (steps_.size() <= index && expanded_ < steps_.size()) expand_next(lane);
    if (index >= steps_.size()) return std::nullopt;
    const std::vector<Choice> forced_choices = steps_[index].forced_choices;
    lock.unlock();
    std::optional<Recording> recording = replay(lane, forced_choices);
    Result result = result_of(recording);
    if (!result.fits) recording.reset();
    lock.lock();
    if (index >= expanded_) results_[index] = std::move(result);
    return recording;
}

std::size_t Enumeration::steps_after(Lane lane, std::size_t taken) {
    const std::lock_guard lock(mutex_);
    while (expanded_ < std::min(taken, steps_.size())) expand_next(lane);
    return steps_.size();
}

/// Steps are expanded in the order of their indices, whichever lane finished first.
void Enumeration::expand_next(Lane lane) {
    const Step step = steps_[expanded_];
    auto known = results_.extract(expanded_);
    const Result result =
        known ? std::move(known.mapped()) : result_of(replay(lane, step.forced_choices));
    ++expanded_;

    const bool is_overlong = result.choices && !result.fits;
    if (!step.forced_choices.empty() &&
        (!is_overlong || !option_of(step.forced_choices.back(), kFewOptions))) {
        Step sibling = step;
        sibling.option += step.option + 1 == step.skipped ? 2 : 1;
        sibling.choices_before = result.choices ? result.choices->size() : step.choices_before;
        add(std::move(sibling), result.fits && result.choices->size() > step.choices_before);
    }
    if (!result.choices) {
        has_gaps_ = true;
    } else if (result.fits || !step.is_check || result.choices->size() < step.choices_before) {
        branch(step, *result.choices, result.fits);
    }
}

/// Adds one step for each unforced choice, which varies that choice and fixes all earlier ones.
void Enumeration::branch(const Step& step, const std::vector<Choice>& choices, bool fits) {
    has_gaps_ = has_gaps_ || choices.size() > kMostBranchingChoices;
    Step child{
        .forced_choices = step.forced_choices, .choices_before = choices.size(), .is_check = !fits};
    const bool obeyed = obeys(choices, step.forced_choices);
    for (std::size_t at = step.forced_choices.size();
         at < std::min(choices.size(), kMostBranchingChoices); ++at) {
        child.forced_choices.push_back(choices[at]);
        // If the producer overrode the forced choices, it may accept them with another value here.
        // In that case no option of this choice has been covered yet.
        child.skipped = SIZE_MAX;
        for (std::size_t option = 0; obeyed && option < box_.values; ++option) {
            if (option_of(choices[at], option) == choices[at].value) child.skipped = option;
        }
        child.option = child.skipped == 0 ? 1 : 0;
        add(child, false);
        if (!obeyed) break;
        // Once a value lies outside the box, so does every input that keeps that value.
        left_out_values_ = left_out_values_ || (fits && child.skipped == SIZE_MAX);
        if (child.skipped == SIZE_MAX) break;
    }
}

void Enumeration::add(Step step, bool is_count) {
    const std::optional<std::int64_t> value = option_of(step.forced_choices.back(), step.option);
    if (!value) return;
    if (step.option >= box_.values && !is_count) {
        left_out_values_ = left_out_values_ || !step.is_check ||
                           !option_of(step.forced_choices.back(), kFewOptions);
    } else if (steps_.size() >= box_.most_steps) {
        has_gaps_ = true;
    } else {
        step.forced_choices.back().value = *value;
        steps_.push_back(std::move(step));
    }
}

}  // namespace bycatch::choices
