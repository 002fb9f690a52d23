#include "tests/shrink/shapes.hpp"

#include <gmock/gmock.h>

#include "checker/shrink/moves/driver.hpp"

namespace bycatch::shrink {
namespace {

constexpr Budget kUsualBudget = {.runs = 5'000, .seconds = 600, .attempts = 40'000};
/// A fifth of that, which is quicker and the harder test.
constexpr Budget kSmallBudget = {.runs = 1'000, .seconds = 600, .attempts = 8'000};

Oracle::Test test_of(const Shape& shape) {
    return [&shape](Lane, const Recording& candidate) {
        std::optional<Fields> fields = read_as(shape.format, candidate.input);
        if (!fields) return Oracle::Answer::invalid;
        return shape.fails(*fields) ? Oracle::Answer::fails : Oracle::Answer::passes;
    };
}

/// The producer's first own case that fails, from this seed on.
choices::Recording first_failure(const Shape& shape,
                                 const std::shared_ptr<choices::Producer>& producer,
                                 std::int64_t seed) {
    for (;; ++seed) {
        const auto made = choices::replay(producer, Lane::main, {.seed = seed});
        if (made && test_of(shape)(Lane::main, *made) == Oracle::Answer::fails) return *made;
    }
}

struct Outcome {
    ShrunkChoices shrunk;
    std::int64_t runs;
    std::int64_t attempts;
};

Outcome shrunk_by_choices(const Shape& shape, Style style, std::int64_t seed = 0, int lanes = 1,
                          const Budget& budget = kUsualBudget) {
    const auto producer = producer_of(shape.format, style);
    const Recording failing = first_failure(shape, producer, seed);
    WorkerPool pool(lanes);
    Oracle oracle(pool, test_of(shape), budget);
    return {*shrink_choices(failing, producer, TextOrder(failing.input), oracle), oracle.runs(),
            oracle.attempts()};
}

class EveryShape : public testing::TestWithParam<std::size_t> {
  protected:
    void expect_least(const std::string& input) const {
        EXPECT_EQ(test_of(shape)(Lane::main, Recording(input)), Oracle::Answer::fails) << input;
        EXPECT_EQ(TextOrder(input).length(input), shape.least) << input;
    }

    Shape shape = shapes::all()[GetParam()];
};

INSTANTIATE_TEST_SUITE_P(Of, EveryShape, testing::Range<std::size_t>(0, shapes::all().size()),
                         [](const auto& each) { return shapes::all()[each.param].name; });

TEST_P(EveryShape, ShrinksToTheLeastLengthThroughEveryKindOfProducer) {
    for (const Style style :
         {Style::listed, Style::generator, Style::remainder, Style::proportion, Style::validator}) {
        SCOPED_TRACE(testing::Message() << "style " << int(style));
        const std::int64_t seed = 10'000 * static_cast<std::int64_t>(style);
        expect_least(shrunk_by_choices(shape, style, seed, 1, kSmallBudget).shrunk.best.input);
    }
}

TEST_P(EveryShape, ShrinksToTheLeastLengthAsText) {
    const auto producer = producer_of(shape.format, Style::listed);
    for (const std::int64_t seed : {0, 10'000}) {
        const std::string failing = first_failure(shape, producer, seed).input;
        WorkerPool pool(1);
        Oracle oracle(pool, test_of(shape), kSmallBudget);
        expect_least(shrink_text(failing, TextOrder(failing), oracle));
    }
}

TEST(ChoiceShrinker, GivesTheSameResultOnAnyLanesWithinItsBudget) {
    for (const Budget budget : {Budget{30, 600}, Budget{5'000, 600, 150}, kSmallBudget}) {
        const Outcome alone = shrunk_by_choices(shapes::graph(), Style::generator, 0, 1, budget);
        const Outcome parallel = shrunk_by_choices(shapes::graph(), Style::generator, 0, 3, budget);
        EXPECT_EQ(parallel.shrunk.best.input, alone.shrunk.best.input);
        EXPECT_EQ(parallel.runs, alone.runs);
        EXPECT_EQ(parallel.attempts, alone.attempts);
        EXPECT_LE(alone.runs, budget.runs);
        EXPECT_LE(alone.attempts, budget.attempts);
    }
}

TEST(ChoiceShrinker, StopsOnceEnumerationHasTriedEveryShorterInput) {
    const Shape three_values = {"", shapes::array_of(1'000, 1, 3), [](Fields& in) {
                                    return std::set(in['a'].begin(), in['a'].end()).size() == 3;
                                }};
    const Outcome outcome = shrunk_by_choices(three_values, Style::listed);
    EXPECT_EQ(outcome.shrunk.best.input, "3\n1 2 3\n");
    EXPECT_TRUE(outcome.shrunk.enumerated.is_everything);
    EXPECT_EQ(outcome.shrunk.enumerated.inputs, 3 + 3 * 3);
    EXPECT_LT(outcome.runs, 100);
}

TEST(ChoiceShrinker, ClaimsNoMoreThanABoxWhereRangesAreWide) {
    const Outcome outcome = shrunk_by_choices(shapes::overflow(), Style::listed);
    const Enumerated& box = outcome.shrunk.enumerated;
    EXPECT_FALSE(box.is_everything);
    EXPECT_GT(box.values, 2);
    EXPECT_EQ(box.inputs, box.values + box.values * box.values);
}

TEST(ChoiceShrinker, LowersValuesThatMustFallTogether) {
    const Shape close_pair = {"", shapes::array_of(100, 0, 20'000), [](Fields& in) {
                                  return std::ranges::adjacent_find(in['a'], [](auto a, auto b) {
                                             return b == a + 123;
                                         }) != in['a'].end();
                              }};
    EXPECT_EQ(shrunk_by_choices(close_pair, Style::generator).shrunk.best.input, "2\n0 123\n");
}

TEST(ChoiceShrinker, DoesNotWearDownAHugeBoundOneByOne) {
    const Format days = [](FormatWalk& walk) {
        const auto last = walk.number('m', shapes::kBillion, shapes::kBillion * shapes::kBillion);
        const auto count = walk.number('k', 1, 5);
        walk.end_line();
        walk.array('k', count, 'a', 1, last);
    };
    const Shape late = {"", days, [](Fields& in) { return in['m'][0] > 9 * shapes::kBillion; }};
    for (const Style style : {Style::listed, Style::generator}) {
        const auto producer = producer_of(days, style);
        const ReplayRequest start{.forced_choices = {{.site = 'm', .value = INT64_MAX},
                                                     {.site = 'k', .value = 1},
                                                     {.site = 'a', .value = 1}}};
        WorkerPool pool(1);
        Oracle oracle(pool, test_of(late), kUsualBudget);
        const auto shrunk = shrink_choices(*choices::replay(producer, Lane::main, start), producer,
                                           TextOrder(""), oracle);
        EXPECT_EQ(shrunk.value().best.input, "9000000001 1\n1\n");
        EXPECT_LT(oracle.runs(), 2'000);
    }
    const std::string failing = "1000000000000000000 1\n1\n";
    WorkerPool pool(1);
    Oracle oracle(pool, test_of(late), kUsualBudget);
    EXPECT_EQ(shrink_text(failing, TextOrder(failing), oracle), "9000000001 1\n1\n");
}

TEST(LongInput, OneCulpritAmongManyValuesTakesFewRuns) {
    const Shape needle = {"", shapes::array_of(100'000, 1, 100'000),
                          [](Fields& in) { return std::ranges::count(in['a'], 54'321) > 0; }};
    const Budget few = {.runs = 400, .seconds = 600};
    EXPECT_EQ(shrunk_by_choices(needle, Style::generator, 0, 1, few).shrunk.best.input,
              "1\n54321\n");

    const auto producer = producer_of(needle.format, Style::listed);
    const std::string failing = first_failure(needle, producer, 0).input;
    WorkerPool pool(1);
    Oracle oracle(pool, test_of(needle), few);
    EXPECT_EQ(shrink_text(failing, TextOrder(failing), oracle), "1\n54321\n");
}

TEST(LongInput, OneThatMustStayLongIsCutToTheThresholdAndMadePlain) {
    const Shape small_array = {"", shapes::array_of(5'000, 1, 1'000),
                               [](Fields& in) { return in['a'].size() > 1'000; }};
    const std::string plain =
        "1001\n" + text::join(std::vector<std::string>(1'001, "1"), " ") + "\n";
    const Budget few = {.runs = 500, .seconds = 600, .attempts = 2'000};
    EXPECT_EQ(shrunk_by_choices(small_array, Style::listed, 0, 1, few).shrunk.best.input, plain);

    const auto producer = producer_of(small_array.format, Style::listed);
    const std::string failing = first_failure(small_array, producer, 0).input;
    WorkerPool pool(1);
    Oracle oracle(pool, test_of(small_array), few);
    EXPECT_EQ(shrink_text(failing, TextOrder(failing), oracle), plain);
}

}  // namespace
}  // namespace bycatch::shrink
