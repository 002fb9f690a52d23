// Each language's recorder, in a real program.

#include <bit>
#include <map>
#include <set>

#include "base/strings.hpp"
#include "checker/exec/protocol.hpp"
#include "checker/problem/recording/choice_logs.hpp"
#include "tests/recording/built.hpp"

namespace bycatch::recording {
namespace {

using choices::Bias;
using choices::Choice;
using choices::ReplayRequest;

struct Sample {
    std::string name;
    std::string file;
    std::string tool;
    std::string language;
};

void PrintTo(const Sample& sample, std::ostream* stream) { *stream << sample.name; }
std::string name_of(const testing::TestParamInfo<Sample>& info) { return info.param.name; }

class Recorder : public testing::TestWithParam<Sample> {
  protected:
    void SetUp() override {
        if (find_executable(GetParam().tool)) return;
        if (std::getenv("BYCATCH_REQUIRE_TOOLCHAINS") != nullptr) FAIL() << GetParam().tool;
        GTEST_SKIP() << GetParam().tool << " is not installed";
    }

    static exec::ProcessRunner sample_built_by(Builder build) {
        return built(build, GetParam().file, {std::string(exec::protocol::kArgumentSlot)},
                     {.language = GetParam().language});
    }

    LoggedRun follow(exec::Runner& runner, const ReplayRequest& request) const {
        return logs_.run(runner, Lane::main, {.argument = std::to_string(request.seed)},
                         wire::Task::produce, request, 0);
    }

  private:
    ChoiceLogs logs_{1};
};

using ArrayGenerator = Recorder;
INSTANTIATE_TEST_SUITE_P(In, ArrayGenerator,
                         testing::Values(Sample{"C", "arrays/gen.c", "gcc"},
                                         Sample{"Cpp", "arrays/gen.cpp", "g++"},
                                         Sample{"Java", "arrays/Gen.java", "javac"},
                                         Sample{"JavaScript", "arrays/gen.js", "node"},
                                         Sample{"Python", "arrays/gen.py", "python3"}),
                         name_of);

TEST_P(ArrayGenerator, FollowsAScriptAsTheChooserDoes) {
    exec::ProcessRunner runner = sample_built_by(build_recordable);
    const LoggedRun own = follow(runner, {.seed = 7});
    EXPECT_EQ(follow(runner, {.seed = 7}).outcome.out, own.outcome.out);
    EXPECT_NE(follow(runner, {.seed = 8}).outcome.out, own.outcome.out);

    // Though a helper makes the draws, each caller is a site, and has its true range.
    std::map<choices::Site, std::int64_t> widths;
    for (const Choice& choice : own.choices) widths[choice.site] = choice.high - choice.low + 1;
    EXPECT_THAT(widths, testing::UnorderedElementsAre(testing::Pair(testing::_, 30),
                                                      testing::Pair(testing::_, 20),
                                                      testing::Pair(testing::_, 1'000'000)));
    ASSERT_EQ(own.choices.size(), text::tokens(own.outcome.out).size());

    const Choice tests = own.choices[0];
    const Choice length = own.choices[1];
    const auto output_of = [&](Bias::Kind values) {
        return follow(runner, {.seed = 7,
                               .forced_choices = {{.site = tests.site, .value = -5},
                                                  {.site = length.site, .value = length.low + 1}},
                               .biases = {{own.choices[2].site, {values}}}})
            .outcome.out;
    };
    EXPECT_EQ(output_of(Bias::Kind::lowest), "1\n2\n1 1\n");
    EXPECT_EQ(output_of(Bias::Kind::simplest), "1\n2\n1 1\n");
    EXPECT_EQ(output_of(Bias::Kind::highest), "1\n2\n1000000 1000000\n");
    EXPECT_THAT(output_of(Bias::Kind::either_end),
                testing::MatchesRegex("1\n2\n1(000000)? 1(000000)?\n"));
    const std::string repeated = output_of(Bias::Kind::repeated);
    EXPECT_EQ(text::tokens(repeated).at(2), text::tokens(repeated).at(3));

    const auto values_of = [&](Bias::Kind kind) {
        std::set<std::int64_t> values;
        const LoggedRun run =
            follow(runner, {.seed = 7,
                            .forced_choices = {tests, {.site = length.site, .value = length.high}},
                            .biases = {{own.choices[2].site, {kind}}}});
        for (const Choice& choice : run.choices) {
            if (choice.site == own.choices[2].site && choice.value != choice.high)
                values.insert(choice.value);
        }
        return values;
    };
    const auto is_power = [](std::uint64_t value) { return std::has_single_bit(value); };
    EXPECT_THAT(
        values_of(Bias::Kind::powers),
        testing::AllOf(testing::SizeIs(testing::Gt(5)), testing::Each(testing::Truly(is_power))));
    EXPECT_THAT(
        values_of(Bias::Kind::magnitudes),
        testing::AllOf(testing::Contains(testing::Lt(100)), testing::Contains(testing::Gt(1'000))));

    EXPECT_FALSE(follow(runner, {.seed = 7, .most_choices = 2}).outcome.succeeded());
    EXPECT_TRUE(runner.is_warm()) << runner.cold_because();
}

using SeededGenerator = Recorder;
INSTANTIATE_TEST_SUITE_P(With, SeededGenerator,
                         testing::Values(Sample{"ModuliInC", "idioms/moduli.c", "gcc"},
                                         Sample{"ModuliInCpp", "idioms/moduli.c", "g++", "cpp"},
                                         Sample{"Engines", "idioms/engines.cpp", "g++"},
                                         Sample{"Testlib", "idioms/with_testlib.cpp", "g++"},
                                         Sample{"Java", "idioms/Kin.java", "javac"},
                                         Sample{"Python", "idioms/module.py", "python3"}),
                         name_of);

TEST_P(SeededGenerator, PrintsWhatItDoesInAShellAndRecordsAllThatDecidesIt) {
    exec::ProcessRunner plain = sample_built_by(toolchain::build);
    exec::ProcessRunner recorded = sample_built_by(build_recordable);
    for (std::int64_t seed = 1; seed <= 5; ++seed) {
        const std::string order = plain_instructions(seed);
        const exec::Outcome wanted = plain.run(Lane::main, {.argument = std::to_string(seed)});
        ASSERT_TRUE(wanted.succeeded()) << wanted.err;
        EXPECT_EQ(
            recorded.run(Lane::main, {.argument = std::to_string(seed), .attachments = {order}})
                .out,
            wanted.out);
        const LoggedRun own = follow(recorded, {.seed = seed});
        EXPECT_EQ(own.outcome.out, wanted.out);
        EXPECT_EQ(follow(recorded, {.seed = seed + 100, .forced_choices = own.choices}).outcome.out,
                  wanted.out);
    }
}

}  // namespace
}  // namespace bycatch::recording
