#include "checker/shrink/moves/moves.hpp"

#include <gmock/gmock.h>

#include "checker/shrink/moves/driver.hpp"
#include "tests/shrink/shapes.hpp"

namespace bycatch::shrink {
namespace {

const std::vector<Choice> kAwkwardChoices = {{0, 1, 1, 1},
                                             {0, -3, 4, 4},
                                             {0, -900, -5, -7},
                                             {0, INT64_MIN, INT64_MAX, INT64_MIN},
                                             {0, INT64_MAX - 2, INT64_MAX, INT64_MAX}};

auto is_within(const Choice& choice) {
    return testing::AllOf(testing::Ge(choice.low), testing::Le(choice.high));
}

TEST(Moves, OtherValuesAreNeverMissingOrOutOfRange) {
    Random random(1, 0);
    for (const Move* move : moves_for(Use(kSampling | kRepairing | kExplaining | kVarying))) {
        if (move->other_values == nullptr) continue;
        for (const Choice& choice : kAwkwardChoices) {
            EXPECT_THAT(
                move->other_values(choice, kAwkwardChoices, random),
                testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(is_within(choice))))
                << move->name;
        }
    }
}

TEST(Bias, EveryKindStaysWithinTheRange) {
    Random random(1, 0);
    for (int kind = 0; kind <= int(choices::Bias::Kind::magnitudes); ++kind) {
        for (int round = 0; round < 1'000; ++round) {
            const Choice choice = random.pick(kAwkwardChoices);
            ASSERT_THAT(choices::draw(random, {choices::Bias::Kind(kind), 1}, choice),
                        is_within(choice))
                << kind;
        }
    }
}

/// Shrinks an array of these numbers, and returns each best that the oracle announced.
std::vector<Recording> steps_from(const Numbers& numbers, const std::function<bool(Fields&)>& fails,
                                  std::int64_t highest = 1'000) {
    const Format format = shapes::array_of(100, 1, highest);
    const auto producer = producer_of(format, Style::listed);
    ReplayRequest request{.forced_choices = {{.site = 'n', .value = std::ssize(numbers)}}};
    for (const std::int64_t number : numbers)
        request.forced_choices.push_back({.site = 'a', .value = number});
    const auto test = [&](Lane, const Recording& candidate) {
        Fields fields = read_as(format, candidate.input).value();
        return fails(fields) ? Oracle::Answer::fails : Oracle::Answer::passes;
    };
    std::vector<Recording> steps;
    WorkerPool pool(1);
    Oracle oracle(pool, test, {1'000, 600}, [&](const Recording& best) { steps.push_back(best); });
    shrink_choices(*choices::replay(producer, Lane::main, request), producer, TextOrder(""),
                   oracle);
    return steps;
}

TEST(Driver, EveryStepCarriesTheChoicesThatMakeIt) {
    const auto steps =
        steps_from({5, 900, 7, 800}, [](Fields& in) { return shapes::sum_of(in['a']) > 1'500; });
    ASSERT_GT(steps.size(), 1U);
    for (const Recording& step : steps) {
        EXPECT_EQ(step.lists.size(), 1U);
        EXPECT_EQ(step.producer->replay(Lane::main, request_for(step)).value().input, step.input);
    }
}

TEST(Driver, FindsLowerValuesThatBisectionMisses) {
    const auto steps = steps_from({997}, [](Fields& in) { return in['a'][0] % 40 == 37; });
    ASSERT_FALSE(steps.empty());
    EXPECT_EQ(steps.back().input, "1\n37\n");
}

TEST(Driver, KeepsTheLastDigitsOfALongNumber) {
    const auto steps = steps_from(
        {987'654'321}, [](Fields& in) { return in['a'][0] % 100'000 == 54'321; }, shapes::kBillion);
    ASSERT_FALSE(steps.empty());
    EXPECT_EQ(steps.back().input, "1\n54321\n");
}

TEST(Trace, ChoicesThatAreKnownAreNotFoundAgain) {
    int replays = 0;
    const auto producer = producer_of(
        [&](FormatWalk& walk) {
            ++replays;
            walk.number('a', 1, 1'000);
        },
        Style::generator);
    const Recording made = *choices::replay(producer, Lane::main, {.seed = 5});
    EXPECT_TRUE(choices::recording_by(producer, made.input, made).value().choices == made.choices);
    EXPECT_EQ(replays, 1);

    EXPECT_TRUE(choices::recording_by(producer, made.input, {producer, 5}).value().choices ==
                made.choices);
    EXPECT_FALSE(choices::recording_by(producer, "another input", {producer, 5}));
}

}  // namespace
}  // namespace bycatch::shrink
