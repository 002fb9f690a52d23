// bycatch-gen and the solvers, as a shell loop uses them.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

using GeneratorBinary = EndToEnd;
constexpr const char* kGeneratorBinary = BYCATCH_BIN_DIR "/bycatch-gen";

TEST_F(GeneratorBinary, TheSeedAndTheCaseDecideTheBytes) {
    const std::string text = generate({"--seed", "7", "--case", "90"});
    EXPECT_EQ(generate({"--seed", "7", "--case", "90"}), text);
    EXPECT_NE(generate({"--seed", "8", "--case", "90"}), text);
    EXPECT_NE(generate({"--seed", "7", "--case", "91"}), text);
}

TEST_F(GeneratorBinary, EveryProfileKeepsToTheStatement) {
    Words files;
    for (const std::string profile : {"mixed", "small", "tiny", "lopsided", "crowded", "walls",
                                      "periods", "limits", "large", "full", "slowest"}) {
        for (const std::string number : {"1", "500"}) {
            const Words options = {"--seed", "2147483647", "--profile", profile, "--case", number};
            files.push_back(write(profile + number, generate(options)));
        }
    }
    EXPECT_THAT(bycatch(Words{"validate"} + files), ExitsWith(0));
}

TEST_F(GeneratorBinary, RangesOverrideTheProfile) {
    const std::string text = generate(
        {"--seed", "1", "--rows", "3..3", "--cols", "9..9", "--sharks", "5..5", "--speed", "7..7"});
    EXPECT_THAT(text, testing::StartsWith("3 9 5\n"));
    EXPECT_EQ(shape_of(text).speed_sum, 35);
}

TEST_F(GeneratorBinary, RefusesWhatCannotBeMet) {
    const std::vector<std::pair<Words, std::string>> requests = {
        {{"--rows", "2..2", "--cols", "2..2", "--sharks", "5..9"}, "cannot fit on a grid of 2x2"},
        {{"--rows", "1..1"}, "--rows 1..1: it must lie within 2..100"},
        {{"--cols", "101..200"}, "--cols 101..200: it must lie within 2..100"},
        {{"--speed", "9..3"}, "--speed 9..3: the range is empty"},
        {{"--seed", "-1"}, "--seed needs a whole number in 0..2147483647"},
        {{"--seed", "2147483648"}, "--seed needs a whole number in 0..2147483647"},
        {{"--case", "0"}, "--case needs a whole number in 1.."},
        {{"--profile", "enormous"}, "there is no profile 'enormous'"},
        {{"--no-such-option"}, "unknown argument '--no-such-option'"},
    };
    for (const auto& [request, cause] : requests) {
        const Outcome outcome = run(Words{kGeneratorBinary} + request);
        EXPECT_THAT(outcome, ExitsWith(2));
        EXPECT_THAT(outcome.out, IsEmpty());
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
}

TEST_F(GeneratorBinary, HelpNamesTheProfiles) {
    EXPECT_THAT(generate({"--help"}), AllOf(HasSubstr("--seed"), HasSubstr("slowest")));
}

class SolverBinary : public EndToEnd, public testing::WithParamInterface<std::string> {
  protected:
    Outcome solve(const std::string& input, const Words& options = {}) const {
        return run(Words{solver_path(GetParam())} + options, input);
    }
};

/// Whatever was built, so that a new solver is tested with no edit here.
Words built_solvers() {
    const std::string prefix = "bycatch-solver-";
    Words names;
    for (const auto& entry : std::filesystem::directory_iterator(BYCATCH_BIN_DIR)) {
        const std::string name = entry.path().filename();
        if (name.starts_with(prefix)) names.push_back(name.substr(prefix.size()));
    }
    std::ranges::sort(names);
    return names;
}

INSTANTIATE_TEST_SUITE_P(Each, SolverBinary, testing::ValuesIn(built_solvers()),
                         [](const auto& solver) { return replace_all(solver.param, "-", "_"); });

TEST_P(SolverBinary, AnswersOneCase) {
    const Outcome outcome = solve(kMealCase);
    EXPECT_THAT(outcome, ExitsWith(0));
    EXPECT_EQ(outcome.out, "16\n");
    EXPECT_THAT(outcome.err, IsEmpty());
}

TEST_P(SolverBinary, BatchAnswersEachCaseOnALine) {
    const Outcome outcome =
        solve(std::string(kMealCase) + "100 100 0\n" + kBounceCase + kMealCase, {"--batch"});
    EXPECT_THAT(outcome, ExitsWith(0));
    EXPECT_EQ(outcome.out, "16\n0\n0\n16\n");
}

TEST_P(SolverBinary, BatchKeepsTheAnswersBeforeABadCase) {
    const Outcome outcome = solve(std::string(kMealCase) + "1 2 0\n", {"--batch"});
    EXPECT_THAT(outcome, ExitsWith(2));
    EXPECT_EQ(outcome.out, "16\n");
    EXPECT_THAT(outcome.err, HasSubstr("stdin:5"));
}

TEST_P(SolverBinary, BadInputGetsItsLineAndExit2) {
    const Outcome outcome = solve("2 2 2\n1 1 0 1 1\n1 2 fast 1 2\n");
    EXPECT_THAT(outcome, ExitsWith(2));
    EXPECT_THAT(outcome.out, IsEmpty());
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("stdin:3"), HasSubstr("fast")));
    EXPECT_THAT(solve(""), ExitsWith(2));
}

TEST_P(SolverBinary, AnswersOutsideTheStatementWithAWarning) {
    const Outcome outcome = solve(kEqualSizesCase);
    EXPECT_THAT(outcome, ExitsWith(0));
    EXPECT_EQ(outcome.out, "10\n");
    EXPECT_THAT(outcome.err, HasSubstr("warning: stdin:3: size 5 stands twice"));
}

}  // namespace
}  // namespace bycatch::e2e
