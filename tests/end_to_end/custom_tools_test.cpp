// The conventions of a user's generator, reference, validator and checker, and their failures.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

/// The position of any largest value: the reference prints the first, the solution the last.
class CustomTools : public EndToEnd {
  protected:
    void SetUp() override { REQUIRE_TOOL("python3"); }

    static Source first_maximum() { return Source::program("problems/any-maximum/first.py"); }
    static Source array_generator() {
        return Source(read_file(example_path("max-subarray/gen.py")));
    }

    void use(const std::string& option, const std::string& value) { options_[option] = value; }
    void leave_out(const std::string& option) { options_.erase(option); }

    Words arguments_for(const Source& solution) const {
        Words arguments = {write("mine.py", solution)};
        for (const auto& [option, value] : options_) arguments = arguments + Words{option, value};
        return arguments;
    }
    Outcome stress_solution(const Source& solution) const {
        return stress(arguments_for(solution) + Words{"--cases", "40"});
    }
    Outcome stress_last_maximum() const {
        return stress_solution(first_maximum().with("[0]", "[-1]"));
    }

    /// The error of a run in which a tool failed, which must not count against the solution.
    static std::string tool_error(const Outcome& outcome) {
        EXPECT_THAT(require_report(outcome, 2).verdicts(),
                    Not(Contains(AnyOf("wrong-answer", "crash", "timeout", "flaky"))));
        return require_error(outcome);
    }

  private:
    std::map<std::string, std::string> options_ = {
        {"--generator", example_path("max-subarray/gen.py")},
        {"--reference", program_path("problems/any-maximum/first.py")},
        {"--output-checker", program_path("problems/any-maximum/checker.py")}};
};

TEST_F(CustomTools, TheCheckerAcceptsAnotherRightAnswer) {
    const Result result = require_verdict(stress_last_maximum(), "agrees");
    EXPECT_EQ(result.cases, 40);
    EXPECT_THAT(result.warnings, IsEmpty());
    leave_out("--output-checker");
    EXPECT_EQ(numbers_in(require_verdict(stress_last_maximum(), "wrong-answer").input).at(0), 2);
}

TEST_F(CustomTools, TheCheckersRejectionIsAWrongAnswerWithItsMessage) {
    const Result result =
        require_verdict(stress_solution(first_maximum().with("max(", "min(")), "wrong-answer");
    EXPECT_EQ(numbers_in(result.input).at(0), 2);
    EXPECT_THAT(result.detail, HasSubstr("not a largest value"));
}

TEST_F(CustomTools, APresentationErrorIsAWrongAnswer) {
    require_verdict(stress_solution(first_maximum().with("[0]", "[0], 0")), "wrong-answer");
}

TEST_F(CustomTools, ACheckerThatRejectsTheReferenceIsAnError) {
    use("--reference", write("smallest.py", first_maximum().with("max(", "min(")));
    EXPECT_THAT(tool_error(stress_last_maximum()), HasSubstr("checker"));
}

TEST_F(CustomTools, AReferenceThatNeverPrintsIsAnError) {
    leave_out("--output-checker");
    use("--reference", write("silent.py", "def main():\n    print(1)\n"));
    EXPECT_THAT(tool_error(stress_last_maximum()), HasSubstr("prints nothing"));
    EXPECT_FALSE(exists("bycatch-out/mine.py/counterexample.in"));
}

TEST_F(CustomTools, ASavedCaseOutlivesAChangeToOneToolAtATimeButNotToAll) {
    leave_out("--output-checker");
    use("--generator", write("gen.py", "from sizes import N\nprint(N)\nprint(*[7] * N)\n"));
    write("sizes.py", "N = 2\n");
    require_verdict(stress_last_maximum(), "wrong-answer");
    write("sizes.py", "N = 1\n");
    require_verdict(stress_last_maximum(), "wrong-answer");
    use("--reference", write("ref.py", first_maximum().text() + "# edited\n"));
    require_verdict(stress_last_maximum(), "wrong-answer");

    write("sizes.py", "N = 1  # of another problem\n");
    write("ref.py", first_maximum().text() + "# of another problem\n");
    EXPECT_THAT(require_verdict(stress_last_maximum(), "agrees").notes,
                Contains(HasSubstr("saved case")));
}

TEST_F(CustomTools, CheckTakesTheSameOptions) {
    leave_out("--generator");
    const Words arguments = arguments_for(first_maximum().with("[0]", "[-1]"));
    require_verdict(check(arguments, "3\n7 1 7\n"), "agrees");
    leave_out("--output-checker");
    const Outcome outcome = check(arguments_for(first_maximum().with("[0]", "[-1]")), "3\n7 1 7\n");
    EXPECT_EQ(require_verdict(outcome, "wrong-answer").expected, "1");
}

TEST_F(CustomTools, ToleranceForgivesRoundingButNotErrors) {
    const Source mean = Source::program("problems/mean/mean.py");
    leave_out("--output-checker");
    use("--reference", write("mean.py", mean));
    require_verdict(stress_solution(mean.with(".12f", ".8f")), "wrong-answer");
    use("--tolerance", "1e-6");
    require_verdict(stress_solution(mean.with(".12f", ".8f")), "agrees");
    require_verdict(stress_solution(mean.with(".12f", ".2f")), "wrong-answer");
    require_verdict(stress_solution(mean.with("/ n", "* float('nan')")), "wrong-answer");
}

TEST_F(CustomTools, ALongOutputIsShownAtItsFirstDifference) {
    const Source counting = first_maximum().with("positions[0]", "*range(5000), sep='\\n'");
    leave_out("--output-checker");
    use("--reference", write("counting.py", counting));
    const Words arguments =
        arguments_for(counting.with("range(5000)", "range(4321), 'odd', *range(4322, 5000)"));
    const Outcome outcome = bycatch(Words{"stress", "--seed", "1"} + arguments);
    EXPECT_THAT(outcome, ExitsWith(1));
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("4321"), HasSubstr("odd"), Not(HasSubstr("2345"))));
}

TEST_F(CustomTools, GeneratorArgumentsFollowTheSeed) {
    // No two values of a permutation of at most 2 can mislead the greedy solution.
    const std::string folder = program_path("problems/increasing-subsequence/");
    const Outcome outcome =
        stress({folder + "mine.py", "--reference", folder + "brute.py", "--generator",
                folder + "gen_shuffle.py", "--generator-args", "2", "--cases", "40"});
    EXPECT_THAT(require_verdict(outcome, "agrees").warnings,
                ElementsAre(HasSubstr("gen_shuffle.py repeats itself: 40 seeds gave only")));
}

TEST_F(CustomTools, SeedsFitASignedInt) {
    use("--generator",
        write("gen.py", array_generator().with(
                            "random.seed(", "assert 0 <= int(sys.argv[1]) < 2**31; random.seed(")));
    const Outcome outcome =
        bycatch(Words{"stress", "--json", "--seed", "2147483647", "--cases", "20"} +
                arguments_for(first_maximum()));
    EXPECT_EQ(require_verdict(outcome, "agrees").cases, 20);
}

TEST_F(CustomTools, AGeneratorThatIgnoresItsSeedGetsAWarning) {
    REQUIRE_TOOL("g++");
    const std::string folder = program_path("problems/distinct-letters/");
    write("gen.cpp", Source(read_file(folder + "gen.cpp")).with("atoi(argv[1])", "42"));
    const Outcome outcome =
        stress({write("mine.py", read_file(folder + "brute.py")), "--reference",
                folder + "brute.py", "--generator", "gen.cpp", "--cases", "40"});
    EXPECT_THAT(require_verdict(outcome, "agrees").warnings,
                ElementsAre(HasSubstr("gen.cpp ignores its seed: it printed the same input")));
}

TEST_F(CustomTools, OneInputOverAndOverIsNoPass) {
    std::filesystem::permissions(path(write("gen", "#!/bin/sh\necho 7\n")),
                                 std::filesystem::perms::owner_all);
    require_verdict(
        stress({write("mine.py", "print(7)\n"), "--reference",
                write("brute.py", "print(input())\n"), "--generator", "gen", "--cases", "40"}),
        "inconclusive");
}

TEST_F(CustomTools, AGeneratorAloneFeedsTheBuiltInProblem) {
    const Outcome outcome =
        stress({BYCATCH_WRONG_SOLVER, "--generator", program_path("python/generator.py")});
    const Result result = require_verdict(outcome, "wrong-answer");
    EXPECT_EQ(shape_of(result.input).sharks, 2);
    EXPECT_EQ(result.mistake, "never-eats");
}

TEST_F(CustomTools, AGeneratorOfInvalidFishingCasesIsAnError) {
    const Outcome outcome = stress(
        {solver_path("reflect"), "--generator", write("gen.py", "print('2 2 1\\n3 1 0 1 1')\n")});
    EXPECT_THAT(tool_error(outcome), AllOf(HasSubstr("generator"), HasSubstr("seed")));
}

TEST_F(CustomTools, AGeneratorOfAnotherProblemFindsACrashThatTheRerunShowsUntilItIsMended) {
    write("mine.py", "n = int(input())\nprint(1 // (n - 3))\n");
    write("gen.py", "import random\nprint(random.randint(1, 5))\n");
    const Result result = require_verdict(stress({"mine.py", "--generator", "gen.py"}), "crash");
    EXPECT_EQ(result.input, "3\n");
    EXPECT_THAT(run_as_printed(result.replay), ExitsWith(1));
    write("mine.py", "print(input())\n");
    EXPECT_THAT(run_as_printed(result.replay), ExitsWith(3));
}

TEST_F(CustomTools, ASavedCaseIsSetAsideOnlyIfTheEditedGeneratorCannotMakeIt) {
    write("ref.py", "input()\nprint(len(input().split()))\n");
    write("mine.py", "input()\nprint(len(set(input().split())))\n");
    const auto stress_with = [&](const std::string& list, const std::string& cases) {
        write("gen.py",
              "from random import *\nn = randint(2, 9)\nprint(n)\nprint(*" + list + ")\n");
        return stress(
            {"mine.py", "--reference", "ref.py", "--generator", "gen.py", "--cases", cases});
    };
    const Result first =
        require_verdict(stress_with("choices(range(1, 9), k=n)", "30"), "wrong-answer");
    EXPECT_EQ(first.input, "2\n1 1\n");

    const Outcome widened = stress_with("[randint(1, 10**9) for _ in range(n)]", "1");
    EXPECT_EQ(require_report(widened, 1).cases, 0);

    const Result mended = require_verdict(stress_with("sample(range(1, 99), n)", "10"), "agrees");
    EXPECT_THAT(mended.notes, Contains(HasSubstr("set aside")));
    EXPECT_EQ(read("bycatch-out/mine.py/counterexample.in"), first.input);
}

TEST_F(CustomTools, AValidatorThatRejectsTheGeneratorsOutputIsAnError) {
    use("--validator", program_path("problems/distinct-letters/validator.py"));
    EXPECT_THAT(tool_error(stress_last_maximum()),
                AllOf(HasSubstr("validator"), HasSubstr("seed")));
}

TEST_F(CustomTools, AReferenceThatCrashesOnSomeCasesIsNotSkipped) {
    use("--generator",
        write("gen.py",
              array_generator().with("(1, 200)", "(1, 3)").with("(-100, 100)", "(777, 777)")));
    use("--reference",
        write("fragile.py", first_maximum().with("[0]", "[0] + 0 // (len(values) - 2)")));
    const Outcome outcome = stress_last_maximum();
    EXPECT_THAT(tool_error(outcome), AllOf(HasSubstr("reference"), HasSubstr("seed")));
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("ZeroDivisionError"), HasSubstr("777 777")));
}

TEST_F(CustomTools, AToolThatDoesNotBuildIsNamed) {
    use("--reference", write("broken.py", first_maximum().with("print(", "print((")));
    EXPECT_THAT(tool_error(stress_last_maximum()), HasSubstr("broken.py"));
}

using RoleAndProgram = std::tuple<std::string, std::string>;

class FailingTool : public CustomTools, public testing::WithParamInterface<RoleAndProgram> {};

INSTANTIATE_TEST_SUITE_P(
    Each, FailingTool,
    testing::Combine(testing::Values("generator", "reference", "validator", "checker"),
                     testing::Values("null_pointer", "endless_loop")),
    [](const auto& tool) { return std::get<0>(tool.param) + "_" + std::get<1>(tool.param); });

TEST_P(FailingTool, IsReportedAsThatWithTheSeed) {
    REQUIRE_TOOL("gcc");
    const auto& [role, program] = GetParam();
    use(role == "checker" ? "--output-checker" : "--" + role,
        program_path("misbehaving/" + program + ".c"));
    use("--time-limit", "0.3");
    EXPECT_THAT(tool_error(stress_last_maximum()), AllOf(HasSubstr(role), HasSubstr("seed")));
}

}  // namespace
}  // namespace bycatch::e2e
