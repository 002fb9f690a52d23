// Other problems than the built-in one: classic ones shrink to the least length that can fail.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

std::size_t first_number(const std::string& input) { return numbers_in(input).at(0); }
std::size_t letter_count(const std::string& input) { return input.find('\n'); }
std::size_t number_count(const std::string& input) { return numbers_in(input).size(); }
std::size_t grid_cells(const std::string& input) {
    return first_number(input) * numbers_in(input).at(1);
}
std::size_t vertices_and_edges(const std::string& input) {
    return first_number(input) + numbers_in(input).at(1);
}

struct Classic {
    std::string folder;
    std::string extension;  ///< Of the wrong solution.
    std::string reference;
    std::size_t (*length_of)(const std::string& input);
    std::size_t least;  ///< Found by trying the shorter inputs. The comment gives one that fails.
};

// 2 -1 2
const Classic kMaxSubarray = {example_path("max-subarray/"), ".cpp", "brute.py", first_number, 3};
// Vertex 1 hangs from the middle of a path of five.
const Classic kTreeDiameter = {example_path("tree-diameter/"), ".cpp", "brute.cpp", first_number,
                               6};
// abba
const Classic kDistinctLetters = {program_path("problems/distinct-letters/"), ".py", "brute.py",
                                  letter_count, 4};
// A triangle whose direct edge is the longer way.
const Classic kShortestPath = {program_path("problems/shortest-path/"), ".py", "brute.py",
                               vertices_and_edges, 6};
// .# above ##
const Classic kIslands = {program_path("problems/islands/"), ".py", "brute.py", grid_cells, 4};
// Two tests, each of the same one value.
const Classic kDistinctValues = {program_path("problems/distinct-values/"), ".py", "brute.py",
                                 number_count, 5};
// 3 1 2
const Classic kIncreasing = {program_path("problems/increasing-subsequence/"), ".py", "brute.py",
                             first_number, 3};

struct Setting {
    std::string name;
    const Classic* problem;
    std::string generator;
    std::string validator;
};

void PrintTo(const Setting& setting, std::ostream* stream) { *stream << setting.name; }

class CustomShrinking : public EndToEndWithCpp {
  protected:
    void SetUp() override {
        REQUIRE_TOOL("python3");
        EndToEndWithCpp::SetUp();
    }

    static Words arguments_for(const Classic& problem, const std::string& generator,
                               const std::string& validator = "") {
        Words arguments = {problem.folder + "mine" + problem.extension, "--reference",
                           problem.folder + problem.reference};
        if (!generator.empty())
            arguments = arguments + Words{"--generator", problem.folder + generator};
        if (!validator.empty())
            arguments = arguments + Words{"--validator", problem.folder + validator};
        return arguments;
    }

    bool accepts(const Classic& problem, const std::string& input) const {
        return run({"python3", problem.folder + "validator.py"}, input).status == 0;
    }
};

const std::vector<Setting> kSettings = {
    {"Array", &kMaxSubarray, "gen.py", ""},
    {"StringUnseeded", &kDistinctLetters, "gen.py", ""},
    {"GraphWithARejectionLoop", &kShortestPath, "gen.py", ""},
    {"Grid", &kIslands, "gen.py", ""},
    {"SeveralTests", &kDistinctValues, "gen.py", ""},
    {"Shuffle", &kIncreasing, "gen_shuffle.py", ""},
    {"Sample", &kIncreasing, "gen_sample.py", ""},
    {"TreeFromCppWithAValidator", &kTreeDiameter, "gen.cpp", "validator.cpp"},
    {"StringFromCpp", &kDistinctLetters, "gen.cpp", ""},
    {"StringFromCppWithAValidator", &kDistinctLetters, "gen.cpp", "validator.py"},
    {"GraphWithAValidator", &kShortestPath, "gen.py", "validator.py"},
};

class ClassicProblem : public CustomShrinking, public testing::WithParamInterface<Setting> {};

INSTANTIATE_TEST_SUITE_P(Each, ClassicProblem, testing::ValuesIn(kSettings), ByName());

TEST_P(ClassicProblem, ShrinksToTheLeastLength) {
    const Setting& setting = GetParam();
    const Classic& problem = *setting.problem;
    const Outcome outcome = stress(arguments_for(problem, setting.generator, setting.validator));
    const Result result = require_verdict(outcome, "wrong-answer");
    EXPECT_EQ(problem.length_of(result.input), problem.least) << result.input;
    EXPECT_NE(result.actual, result.expected);
    EXPECT_THAT(result.mistake, IsEmpty());
    EXPECT_EQ(read("bycatch-out/mine" + problem.extension + "/counterexample.in"), result.input);
    if (exists(problem.folder + "validator.py")) {
        EXPECT_TRUE(accepts(problem, result.input)) << result.input;
    }
}

TEST_F(CustomShrinking, EveryCandidateIsTheGeneratorsOwnOutput) {
    // Nothing but the generator says that the values are a permutation.
    const Outcome outcome = stress(arguments_for(kIncreasing, "gen_shuffle.py"));
    const Result result = require_verdict(outcome, "wrong-answer");
    EXPECT_EQ(result.input, "3\n3 1 2\n");
    EXPECT_THAT(run_as_printed(result.replay), ExitsWith(1));
}

TEST_F(CustomShrinking, AnUnseededGeneratorRepeatsWhateverTheJobs) {
    for (const std::string jobs : {"1", "3"}) {
        const Words options = {"--jobs", jobs, "--out", jobs};
        require_verdict(stress(arguments_for(kDistinctLetters, "gen.py") + options),
                        "wrong-answer");
    }
    EXPECT_EQ(read("1/mine.py/original.in"), read("3/mine.py/original.in"));
    EXPECT_EQ(read("1/mine.py/counterexample.in"), read("3/mine.py/counterexample.in"));
}

TEST_F(CustomShrinking, AGivenInputShrinksWithAValidatorAlone) {
    write("big.in", run({"python3", kDistinctValues.folder + "gen.py", "5"}).out);
    const Outcome outcome = bycatch(Words{"shrink", "--json", "--input", "big.in"} +
                                    arguments_for(kDistinctValues, "", "validator.py"));
    const Result result = require_verdict(outcome, "wrong-answer");
    EXPECT_EQ(number_count(result.input), kDistinctValues.least) << result.input;
    EXPECT_TRUE(accepts(kDistinctValues, result.input)) << result.input;
}

TEST_F(CustomShrinking, WithNeitherTheShortestOfManyFailuresComesWithAdvice) {
    const Outcome outcome = stress(arguments_for(kDistinctLetters, "gen_private.cpp"));
    const Result result = require_verdict(outcome, "wrong-answer");
    // Lengths are uniform up to 200, and nearly every word of 20 letters fails.
    EXPECT_LT(letter_count(result.input), 40);
    EXPECT_TRUE(accepts(kDistinctLetters, result.input)) << result.input;
    EXPECT_THAT(result.minimality, Contains(HasSubstr("add --validator or --constraints")));
}

}  // namespace
}  // namespace bycatch::e2e
