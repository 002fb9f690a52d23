#include "checker/problem/recording/backwards.hpp"

#include <cmath>

#include "base/strings.hpp"

namespace bycatch::recording {
namespace {

using choices::Recording;
using choices::ReplayRequest;

/// The effort for one input. An attempt takes a fraction of a millisecond.
constexpr Effort kUsualEffort{.attempts = 100, .cpu_seconds = 1};
/// The effort for each of the first examples, and the time for all of them.
constexpr Effort kSurveyEffort{.attempts = 300, .cpu_seconds = 2};
constexpr double kSurveySeconds = 6;
/// A validator may solve the problem, which large values can make slow.
constexpr double kSecondsARun = 1;

}  // namespace

BackwardsValidator::BackwardsValidator(RunnerSource runner, std::string title, std::size_t lanes,
                                       std::int64_t seed)
    : runner_(std::move(runner)), title_(std::move(title)), seed_(seed), logs_(lanes) {}

ValidatorRun BackwardsValidator::attempt(Lane lane, const ReplayRequest& request) {
    exec::Runner* runner = runner_();
    if (runner == nullptr) return {};
    LoggedRun run = logs_.run(*runner, lane, {}, wire::Task::produce, request, kSecondsARun);
    cpu_seconds_ += run.outcome.cpu_seconds;
    ValidatorRun made{.made = Recording("", {.choices = std::move(run.choices)}),
                      .cpu_seconds = run.outcome.cpu_seconds};
    if (!run.outcome.succeeded()) {
        made.steps_passed = text::parse(run.outcome.out).value_or(0);
        return made;
    }
    // The text is validated again, since two reads with no separator print as one token.
    const std::string instructions = plain_instructions(0);
    made.made.input = std::move(run.outcome.out);
    made.is_valid =
        runner->run(lane, {.input = made.made.input, .attachments = {instructions}}).succeeded();
    return made;
}

std::optional<Recording> BackwardsValidator::replay(Lane lane, const ReplayRequest& request) {
    // A request with forced choices is not repaired, since the caller wants exactly those choices.
    return find_valid([&](const ReplayRequest& tried) { return attempt(lane, tried); }, request,
                      request.forced_choices.empty() ? kUsualEffort : Effort{});
}

std::optional<Recording> BackwardsValidator::read(Lane lane, std::string_view input) {
    exec::Runner* runner = runner_();
    if (runner == nullptr) return std::nullopt;
    LoggedRun run = logs_.run(*runner, lane, {.input = input}, wire::Task::read, {}, 0);
    if (!run.outcome.succeeded()) return std::nullopt;
    return Recording(std::string(input), {.choices = std::move(run.choices)});
}

std::optional<Recording> BackwardsValidator::search(Lane lane, const ReplayRequest& request,
                                                    const Effort& effort,
                                                    std::int64_t most_choices) {
    const auto bounded = [&](ReplayRequest tried) {
        tried.most_choices = 3 * most_choices;  // Choices turn uniform at a third of this limit.
        ValidatorRun made = attempt(lane, tried);
        return std::ssize(made.made.choices) > most_choices
                   ? ValidatorRun{.cpu_seconds = made.cpu_seconds}
                   : made;
    };
    return find_valid(bounded, request, effort);
}

bool BackwardsValidator::can_generate() {
    std::call_once(surveyed_, [&] {
        constexpr int kSearches = 16;
        constexpr std::size_t kEnoughExamples = 4;
        constexpr std::int64_t kMostChoices = 50'000;  // Room for a grid whose size is fixed.
        Random random(seed_, 0);
        for (int index = 0; index < kSearches && examples_.size() < kEnoughExamples &&
                            cpu_seconds_ < kSurveySeconds && runner_() != nullptr;
             ++index) {
            const wire::SizeHint size_hint{.size = 2 + index / 2,
                                           .has_large_numbers = index % 4 == 3};
            auto found = search(Lane::main, {.seed = size_hint.seed_from(random.next())},
                                kSurveyEffort, std::min(kMostChoices, 100 + 4 * fewest_choices_));
            if (!found) continue;
            fewest_choices_ = std::min(fewest_choices_, std::ssize(found->choices));
            examples_.push_back(std::move(*found));
        }
    });
    return !examples_.empty();
}

std::optional<Recording> BackwardsValidator::generate(Lane lane, std::int64_t number) {
    // Sizes reach 7 by case 100 and 17 by case 1,000. The first cases have only small numbers.
    constexpr std::int64_t kFirstWithLargeNumbers = 20;
    const int largest =
        std::min<int>(wire::SizeHint::kLargestSize, 2 + static_cast<int>(std::sqrt(number) / 2));
    Random random(seed_, number);
    const wire::SizeHint size_hint{random.in({1, largest}),
                                   number >= kFirstWithLargeNumbers && random.one_in(2)};
    // The limit allows a few grids of this size, but ends a run that has drawn a large count.
    const std::int64_t most_choices =
        2 * fewest_choices_ + 8 * (size_hint.size + 1) * (size_hint.size + 1);

    ReplayRequest request{.seed = size_hint.seed_from(random.next())};
    if (auto found = search(lane, request, kUsualEffort, most_choices)) return found;
    const Recording& example = examples_[random.below(examples_.size())];
    const auto vary_example = [&](ReplayRequest tried) {
        if (tried.forced_choices.empty())
            tried.forced_choices = varied(varied(example.choices, random), random);
        return attempt(lane, {.seed = tried.seed,
                              .forced_choices = std::move(tried.forced_choices),
                              .most_choices = 3 * (most_choices + std::ssize(example.choices))});
    };
    return find_valid(vary_example, request, kUsualEffort);
}

std::optional<Recording> BackwardsValidator::stretch(Lane lane, std::size_t nth,
                                                     std::int64_t size) {
    // A rule may be hard to meet in a long input, so the usual effort at every size would not pay.
    constexpr Effort kBriefEffort{.attempts = 10, .cpu_seconds = 0.25};
    constexpr std::int64_t kChoicesAnItem = 8;
    const std::vector<choices::Choice>& example = examples_.front().choices;
    if (nth >= example.size() || example[nth].high <= size / 2) return std::nullopt;
    choices::Choice stretched = example[nth];
    stretched.value = std::clamp(size, stretched.low, stretched.high);
    Random random(seed_, size + nth);
    const wire::SizeHint size_hint{.size = 3, .has_large_numbers = random.one_in(2)};
    return search(lane, {.seed = size_hint.seed_from(random.next()), .forced_choices = {stretched}},
                  kBriefEffort, 2 * fewest_choices_ + kChoicesAnItem * size);
}

}  // namespace bycatch::recording
