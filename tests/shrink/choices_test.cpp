#include <gmock/gmock.h>

#include "base/system/worker_pool.hpp"
#include "generator/choices/enumeration.hpp"
#include "generator/choices/narrowing.hpp"
#include "generator/choices/steering.hpp"
#include "tests/shrink/shapes.hpp"

namespace bycatch::shrink {
namespace {

choices::Box box_of(std::size_t values, std::size_t most_tokens) {
    return {values,
            [=](const choices::Recording& made) {
                return text::tokens(made.input).size() <= most_tokens;
            },
            10'000};
}

std::set<std::string> inputs_of(choices::Enumeration& box) {
    std::set<std::string> inputs;
    for (std::size_t index = 0; index < box.steps_after(Lane::main, index); ++index) {
        if (const auto made = box.at(Lane::main, index)) inputs.insert(made->input);
    }
    return inputs;
}

TEST(Enumeration, GoesOutwardsFromZero) {
    const auto producer = producer_of(shapes::array_of(1'000, -1, 50), Style::generator);
    choices::Enumeration box(producer, box_of(4, 2));
    EXPECT_THAT(inputs_of(box), testing::ElementsAre("1\n-1\n", "1\n0\n", "1\n1\n", "1\n2\n"));
    EXPECT_TRUE(box.is_complete());
    EXPECT_TRUE(box.left_out_values());
}

TEST(Enumeration, MeetsEveryInputOfAProducerThatAdjustsForcedChoices) {
    const auto trees = producer_of(shapes::tree().format, Style::listed);
    choices::Enumeration box(trees, box_of(5, 7));
    // By Cayley's formula, times the orders and the directions of the edges.
    EXPECT_EQ(inputs_of(box).size(), 1 * 1 * 2 + 3 * 2 * 4 + 16 * 6 * 8);
    EXPECT_TRUE(box.is_complete());
    EXPECT_FALSE(box.left_out_values());
}

TEST(Enumeration, AdmitsGapsWhereTheProducerGivesUp) {
    const auto permutations = producer_of(shapes::permutation().format, Style::validator);
    choices::Enumeration box(permutations, box_of(3, 4));
    EXPECT_THAT(inputs_of(box), testing::Contains("2\n2 1\n"));
    EXPECT_FALSE(box.is_complete());
}

TEST(Enumeration, AnIndexMeansTheSameOnAnyLanes) {
    const auto producer = producer_of(shapes::queries().format, Style::listed);
    const auto walk = [&](int lanes) {
        choices::Enumeration box(producer, box_of(3, 9));
        std::vector<std::string> inputs(300);
        WorkerPool(lanes).find_first(inputs.size(), [&](Lane lane, std::size_t index) {
            inputs[index] = box.at(lane, index).value_or(choices::Recording()).input;
            return false;
        });
        return inputs;
    };
    EXPECT_EQ(walk(1).front(), "1 1\n1\n1 1\n");
    EXPECT_EQ(walk(4), walk(1));
}

TEST(Narrowed, FindsTheRangesThatRawNumbersAreCutDownTo) {
    for (const Style style : {Style::remainder, Style::proportion}) {
        const auto producer = producer_of(shapes::array_of(50, -7, 1'000'000), style);
        choices::Narrowed narrowed(producer);
        const choices::Recording raw = *producer->replay(Lane::main, {.seed = 1});
        const choices::Recording learned = narrowed.learn(Lane::main, raw, [] { return true; });
        EXPECT_EQ(learned.choices.front().high, 50);
        EXPECT_EQ(learned.choices.back().low, -7);
        EXPECT_EQ(learned.choices.back().high, 1'000'000);
        EXPECT_EQ(narrowed.replay(Lane::main, {.forced_choices = learned.choices})->input,
                  raw.input);

        const choices::ReplayRequest top = {.forced_choices = {{.site = 'n', .value = 2}},
                                            .otherwise = {choices::Bias::Kind::highest}};
        EXPECT_EQ(narrowed.replay(Lane::main, top)->input, "2\n1000000 1000000\n");
    }
}

TEST(Steering, VariesSizesAndValuesApart) {
    const auto producer = producer_of(shapes::array_of(100, 1, shapes::kBillion), Style::generator);
    choices::Steering steering;
    for (const int seed : {1, 2, 3}) steering.watch(*producer->replay(Lane::main, {.seed = seed}));
    std::set<std::string> seen;
    for (int index = 0; index < 200; ++index) {
        const auto made = producer->replay(Lane::main, steering.request(1, index));
        ASSERT_TRUE(made);
        Fields in = *read_as(shapes::array_of(100, 1, shapes::kBillion), made->input);
        const auto [least, most] = std::ranges::minmax(in['a']);
        const std::string size = in['n'][0] == 100 ? "most " : in['n'][0] < 10 ? "few " : "some ";
        if (in['n'][0] > 1 && least == most)
            seen.insert(size + (most == 1                  ? "lowest"
                                : most == shapes::kBillion ? "highest"
                                                           : "equal"));
        if (least < most && most <= 3) seen.insert(size + "tied");
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({"few lowest", "few highest", "few equal", "few tied",
                                             "most highest", "most tied", "some equal"}));
}

}  // namespace
}  // namespace bycatch::shrink
