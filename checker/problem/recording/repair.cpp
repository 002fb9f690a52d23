#include "checker/problem/recording/repair.hpp"

#include "base/system/stopwatch.hpp"
#include "checker/runtime/recorders/native/wire.hpp"
#include "generator/choices/chooser.hpp"

namespace bycatch::recording {
namespace {

using choices::Choice;

/// Most conditions are about what was read just before them: one number, a pair, or a word.
void drop_last_reads(std::vector<Choice>& made, Random& random) {
    do {
        const choices::Site site = made.back().site;
        const bool whole_run = random.one_in(2);
        made.pop_back();
        while (whole_run && !made.empty() && made.back().site == site) made.pop_back();
    } while (!made.empty() && !random.one_in(3));
}

/// Others are about the whole input: a sum, a count, that a graph is connected.
void change_one(std::vector<Choice>& made, Random& random) {
    const int last = static_cast<int>(made.size()) - 1;
    Choice& choice =
        made[random.one_in(2) ? random.in({0, last}) : last - random.skewed_low({0, last})];
    constexpr int kLongestStep = 127;  // As many as there are characters.
    const std::int64_t step = random.skewed_low({1, kLongestStep});
    // Far from the ends, so that a step cannot overflow. A wish out of range is granted its end.
    const std::int64_t value = std::clamp(choice.value, INT64_MIN + step, INT64_MAX - step);
    choice.value =
        random.pick({value + step, value - step, random.pick(made).value, choice.simplest()});
}

}  // namespace

std::vector<Choice> varied(std::vector<Choice> made, Random& random) {
    if (made.empty()) return made;
    if (random.below(5) < 3) {
        drop_last_reads(made, random);
    } else {
        change_one(made, random);
    }
    return made;
}

std::optional<choices::Recording> find_valid(const Attempter& attempt, const choices::Script& start,
                                             const Effort& effort) {
    // An early choice may have made the rest impossible, so a climb that stalls starts again.
    const int patience = std::max(12, effort.attempts / 8);
    const Stopwatch stopwatch;
    Random random(start.seed, 0);
    wire::Scale scale = wire::Scale::of(start.seed);
    choices::Script script = start;
    Attempt best = attempt(script);
    int stalled = 0;
    for (int left = effort.attempts - 1; !best.is_valid; --left) {
        if (left <= 0 || stopwatch.seconds() > effort.seconds) return std::nullopt;
        const bool starts_again = best.made.choices.empty() || stalled >= patience;
        // A large count overflows the run, and a rare arrangement is likelier among few items.
        if (starts_again && random.one_in(4)) scale.has_large_numbers = false;
        if (starts_again && stalled >= patience)
            scale.size = random.in({1, static_cast<int>(scale.size) + 1});
        // Values that must differ need more room than the size gives.
        const wire::Scale redrawn{
            std::min(wire::Scale::kLargestSize,
                     scale.size + (starts_again ? 0 : random.in({0, 2 * stalled}))),
            scale.has_large_numbers};
        script.seed = redrawn.seed_from(random.next());
        script.wishes = starts_again ? start.wishes : varied(best.made.choices, random);

        Attempt next = attempt(script);
        stalled = starts_again || next.steps_passed > best.steps_passed ? 0 : stalled + 1;
        if (starts_again || next.is_valid || next.steps_passed >= best.steps_passed)
            best = std::move(next);
    }
    return std::move(best.made);
}

}  // namespace bycatch::recording
