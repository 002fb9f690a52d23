#include "checker/problem/producers/changed_generators.hpp"

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "base/system/stopwatch.hpp"

namespace bycatch {
namespace {

constexpr int kSampledCases = 50;
/// Bounds the sampling of each generator, and separately the search among its choices.
constexpr double kMostSeconds = 2;

/// Scores similarity as shared tokens plus the common prefix, since choices are made in order.
std::size_t likeness(std::string_view wanted, std::string_view made) {
    std::vector<std::string_view> left = text::tokens(wanted);
    std::vector<std::string_view> right = text::tokens(made);
    std::ranges::sort(left);
    std::ranges::sort(right);
    std::vector<std::string_view> shared;
    std::ranges::set_intersection(left, right, std::back_inserter(shared));
    return shared.size() + (std::ranges::mismatch(wanted, made).in1 - wanted.begin());
}

/// All values of a short range. Otherwise the input's numbers, also as offsets from 1.
std::set<std::int64_t> values_to_try(const choices::Choice& choice, std::string_view input) {
    constexpr std::int64_t kShortRange = 26;
    std::set<std::int64_t> values;
    if (choice.low > INT64_MAX - kShortRange || choice.high <= choice.low + kShortRange) {
        for (std::int64_t offset = 0; offset <= choice.high - choice.low; ++offset)
            values.insert(choice.low + offset);
    }
    for (const std::string_view token : text::tokens(input)) {
        const std::optional<std::int64_t> number = text::parse(token);
        if (number && *number >= choice.low && *number <= choice.high) values.insert(*number);
        if (number && *number > choice.low && *number - 1 <= choice.high)
            values.insert(*number - 1);
    }
    return values;
}

/// Searches greedily, setting each choice to the value that brings the output nearest `input`.
bool can_make(choices::Producer& producer, std::string_view input) {
    const Stopwatch stopwatch;
    const auto replay = [&](std::vector<choices::Choice> forced) {
        return producer.replay(Lane::main, {.forced_choices = std::move(forced),
                                            .otherwise = {choices::Bias::Kind::simplest}});
    };
    std::optional<choices::Recording> best = replay({});
    for (std::size_t index = 0; best && index < best->choices.size(); ++index) {
        std::vector<choices::Choice> forced = best->choices;
        for (const std::int64_t value : values_to_try(forced[index], input)) {
            if (text::same_tokens(best->input, input)) return true;
            if (stopwatch.seconds() > kMostSeconds) return false;
            forced[index].value = value;
            std::optional<choices::Recording> made = replay(forced);
            if (made && likeness(input, made->input) > likeness(input, best->input))
                best = std::move(made);
        }
    }
    return best && text::same_tokens(best->input, input);
}

/// Compares the number of values, the longest word and the largest number.
bool is_clearly_larger(const InputSize& size, const InputSize& largest) {
    constexpr double kMargin = 1.1;  // A sample seldom reaches the very end of a range.
    constexpr std::size_t kOverallMeasures = 3;
    for (std::size_t i = 0; i < std::min(kOverallMeasures, largest.size()); ++i) {
        if (size[i] > kMargin * largest[i]) return true;
    }
    return false;
}

}  // namespace

Remake compare_with_generators(const Problem& problem, std::string_view input) {
    InputSize largest;
    for (const CaseSource& source : problem.open(Stage::generated)) {
        const Stopwatch stopwatch;
        std::shared_ptr<choices::Producer> producer;
        for (int number = 1; number <= kSampledCases && stopwatch.seconds() < kMostSeconds;
             ++number) {
            const std::optional<Case> made = source.make(Lane::main, number);
            if (!made) continue;
            if (text::same_tokens(made->input, input)) return Remake::still_made;
            raise_to(largest, size_of_text(made->input));
            producer = made->trace.producer;
        }
        if (producer && can_make(*producer, input)) return Remake::still_made;
    }
    return is_clearly_larger(size_of_text(input), largest) ? Remake::larger
                                                           : Remake::no_longer_made;
}

}  // namespace bycatch
