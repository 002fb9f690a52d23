#include <set>

#include <gtest/gtest.h>

#include "tests/constraints/support/files.hpp"
#include "tests/constraints/support/properties.hpp"

namespace bycatch::constraints {
namespace {

std::vector<std::string> problem_names() {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(kProblemsFolder))
        names.insert(entry.path().stem());
    return {names.begin(), names.end()};
}

class EveryProblem : public testing::TestWithParam<std::string> {
  protected:
    Generator generator = problem_named(GetParam());
};

TEST_P(EveryProblem, GeneratesVariedValidInputsThatParseBackToThemselves) {
    std::set<std::string> inputs;
    for (int number = 1; number <= 3000; number += 15) {
        const Generated made = generator.generate(7, number);
        const std::string& input = made.input;
        ASSERT_TRUE(made.trace.choices == generator.read(Lane::main, input).value().choices)
            << input;
        ASSERT_EQ(round_trip_fault(generator, input), "") << "case " << number << ":\n" << input;
        inputs.insert(input);
    }
    EXPECT_GT(inputs.size(), 120U);
}

TEST_P(EveryProblem, MendsMostForcedChoicesThatBreakARule) {
    Random random(3, 0);
    int mended = 0;
    constexpr int kRequests = 100;
    for (int number = 0; number < kRequests; ++number) {
        auto forced =
            generator.read(Lane::main, generator.generate(1, 100 + number).input).value().choices;
        forced[random.below(forced.size())].value = random.in({-1, 6});
        forced.erase(forced.begin() + random.below(forced.size()));
        const auto kind = static_cast<choices::Bias::Kind>(number % 9);
        const auto made = generator.replay(
            Lane::main,
            {.seed = number, .forced_choices = forced, .otherwise = {kind}, .most_choices = 3000});
        if (!made) continue;
        ++mended;
        ASSERT_EQ(round_trip_fault(generator, made->input), "") << made->input;
    }
    EXPECT_GT(mended, kRequests * 2 / 3);
}

TEST_P(EveryProblem, ReachesEveryLimit) {
    for (const Limit& limit : generator.limits()) {
        const auto input = generator.at_limit({limit}, 1);
        EXPECT_TRUE(input && input->is_at(limit)) << generator.name_of(limit);
    }
}

TEST_P(EveryProblem, WithSlipsOfThePenIsRefusedOrStillWorks) {
    const std::string source = read_file(kProblemsFolder / (GetParam() + ".txt"));
    const std::vector<std::string_view> words = text::tokens(source);
    Random random(source.size(), 0);
    for (int attempt = 0; attempt < 30; ++attempt) {
        const std::string_view old = random.pick(words);
        std::string slipped = source;
        slipped.replace(old.data() - source.data(), random.below(old.size() + 1),
                        random.pick(words).substr(0, random.in({0, 8})));
        ASSERT_EQ(file_fault(slipped + "\n---\n" + generator.generate(1, 30).input), "") << slipped;
    }
}

INSTANTIATE_TEST_SUITE_P(Constraints, EveryProblem, testing::ValuesIn(problem_names()),
                         [](const auto& test) {
                             std::string name = test.param;
                             std::replace(name.begin(), name.end(), '-', '_');
                             return name;
                         });

}  // namespace
}  // namespace bycatch::constraints
