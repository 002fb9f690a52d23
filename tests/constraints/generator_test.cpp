#include <set>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "tests/constraints/support/files.hpp"

namespace bycatch::constraints {
namespace {

using choices::Choice;

std::vector<std::int64_t> numbers_in(std::string_view input) {
    std::vector<std::int64_t> numbers;
    for (const std::string_view token : text::tokens(input))
        numbers.push_back(text::parse(token).value());
    return numbers;
}

template <class Test>
bool makes_some(const Generator& generator, int cases, const Test& test) {
    for (int number = 1; number <= cases; ++number) {
        if (test(numbers_in(generator.generate(1, number).input))) return true;
    }
    return false;
}

/// What is made of the input's choices once the one at `at` is forced to be `value`.
std::string with_forced(const std::string& problem, std::string_view input, std::size_t at,
                        std::int64_t value) {
    Generator generator = problem_named(problem);
    std::vector<Choice> forced = generator.read(Lane::main, input).value().choices;
    forced.at(at).value = value;
    return generator.replay(Lane::main, {.forced_choices = forced}).value().input;
}

TEST(ConstraintsGenerator, RepeatsACaseOfASeedAndStartsTiny) {
    const Generator generator = problem_named("many-tests");
    EXPECT_EQ(generator.generate(5, 900).input, problem_named("many-tests").generate(5, 900).input);
    EXPECT_NE(generator.generate(5, 900).input, generator.generate(6, 900).input);
    for (int seed = 0; seed < 20; ++seed)
        EXPECT_EQ(numbers_in(generator.generate(seed, 1).input).size(), 4U);
}

TEST(ConstraintsGenerator, VariesValuesApartFromSizes) {
    const Generator generator = generator_of("n\na[n]\nwhere\n1 <= n <= 10^5\n-10^9 <= a <= 10^9");
    using Numbers = std::vector<std::int64_t>;
    EXPECT_TRUE(makes_some(generator, 300, [](const Numbers& all) {
        return all[0] == 3 && all[1] + all[2] + all[3] > INT32_MAX;
    }));
    EXPECT_TRUE(makes_some(generator, 300, [](const Numbers& all) {
        return all[0] > 4 && std::set(all.begin() + 1, all.end()).size() == 1;
    }));
    EXPECT_TRUE(makes_some(generator, 300, [](const Numbers& all) {
        return all[0] > 5 && all[1] < all[2] && std::is_sorted(all.begin() + 1, all.end());
    }));
    EXPECT_TRUE(makes_some(generator, 3000, [](const Numbers& all) { return all[0] > 300; }));
}

TEST(ConstraintsGenerator, MakesPathsAndStars) {
    const Generator generator =
        generator_of("n\nrepeat n-1:\n  u v\nwhere\n8 <= n <= 100\ntree(n, u, v)");
    const auto top_degree = [](const std::vector<std::int64_t>& all) {
        std::int64_t most = 0;
        for (int vertex = 1; vertex <= all[0]; ++vertex)
            most = std::max(most, std::count(all.begin() + 1, all.end(), vertex));
        return most;
    };
    EXPECT_TRUE(makes_some(generator, 50, [&](const auto& all) { return top_degree(all) == 2; }));
    EXPECT_TRUE(
        makes_some(generator, 50, [&](const auto& all) { return top_degree(all) == all[0] - 1; }));
}

TEST(ConstraintsGenerator, FillsATotalWithOneTestOrWithMany) {
    const Generator generator = generator_of(
        "t\nrepeat t:\n  n\n  a[n]\nwhere\n1 <= t <= 100\n1 <= n <= 1000\n0 <= a <= 9\nsum(n) <= "
        "1000");
    std::set<std::int64_t> counts;
    for (std::size_t kind = 0; kind < generator.largest_kinds().size(); ++kind) {
        const auto all = numbers_in(generator.largest(kind, 1).value().input);
        EXPECT_EQ(std::ssize(all), 1 + all[0] + 1000) << kind;
        counts.insert(all[0]);
    }
    EXPECT_EQ(counts, (std::set<std::int64_t>{1, 100}));
}

TEST(ConstraintsGenerator, KeepsTheEndsThatOneValueCanReachAlone) {
    const Generator generator =
        generator_of("n\na[n]\nwhere\n5 <= n <= 9\n1 <= a <= 100\ndistinct(a)\nsum(a) <= 60");
    std::vector<std::string> names;
    for (const Limit& limit : generator.limits()) names.push_back(generator.name_of(limit));
    EXPECT_THAT(names, testing::ElementsAre("n=5", "n=9", "a=1", "a=56", "sum(a)=60"));
}

TEST(ConstraintsProducer, GivesEachChoiceTheRangeThatIsLeftAndEachListItsCount) {
    const auto recording = problem_named("tree").read(Lane::main, "3\n1 2 7\n3 1 9\n").value();
    ASSERT_EQ(recording.choices.size(), 7U);
    EXPECT_EQ(recording.choices[4], (Choice{recording.choices[1].site, 1, 3, 3}));
    ASSERT_EQ(recording.lists.size(), 1U);
    EXPECT_THAT(recording.lists[0].counts, testing::ElementsAre(0));
    EXPECT_THAT(recording.lists[0].bounds, testing::ElementsAre(1, 4, 7));
}

TEST(ConstraintsProducer, MovesAForcedChoiceToTheNearestValueThatKeepsTheRules) {
    EXPECT_EQ(with_forced("tree", "3\n1 2 7\n2 3 9\n", 5, 1), "3\n1 2 7\n2 3 9\n");
    EXPECT_EQ(with_forced("orders", "3\n1 2 3\n1 1 1\n1 2 3\n1 1\n", 1, 2),
              "3\n2 1 3\n1 1 1\n1 2 3\n1 1\n");
    EXPECT_EQ(with_forced("exact-sum", "2 9\n4 5\n7\n", 2, 1), "2 9\n1 8\n7\n");
    EXPECT_EQ(with_forced("exact-sum", "2 9\n4 5\n7\n", 4, 96), "2 9\n4 5\n97\n");
    EXPECT_EQ(with_forced("dag", "3 2\n3 2\n2 1\n", 5, 3), "3 2\n3 2\n1 3\n");
}

TEST(ConstraintsProducer, ValidatesAValueBeyond64BitsButCannotReadIt) {
    Generator generator = generator_of("n\nwhere\n0 <= n <= 2^64 - 1");
    EXPECT_EQ(read_input(generator.model(), "18446744073709551615\n").fault, std::nullopt);
    EXPECT_FALSE(generator.read(Lane::main, "18446744073709551615\n"));
}

TEST(Trace, NamesTheLabelsOfEachCount) {
    const Generator generator(
        parse("n q\na[n]\nrepeat q:\n  l r x\nwhere\n  1 <= n, q, a, x <= 50\n  1 <= l <= r <= n\n",
              "f"));
    const Generated made = generator.generate(1, 1);
    std::vector<std::string> named;
    const std::vector<Variable>& variables = generator.model().variables;
    for (const choices::Labelling& known : made.trace.labels)
        named.push_back(variables.at(known.label).name + " of " + variables.at(known.count).name);
    EXPECT_THAT(named, testing::UnorderedElementsAre("l of n", "r of n"));
}

}  // namespace
}  // namespace bycatch::constraints
