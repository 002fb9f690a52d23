// --problem on small packages of each kind. The problem is the largest of n numbers.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

class ProblemFolders : public EndToEnd {
  protected:
    static constexpr const char* kRight = "input()\nprint(max(map(int, input().split())))\n";
    static constexpr const char* kTakesTheFirst = "input()\nprint(input().split()[0])\n";
    static constexpr const char* kStartsFromZero =
        "input()\nprint(max(0, *map(int, input().split())))\n";
    static constexpr const char* kGenerator = R"(import random, sys
random.seed(sys.argv[-1])
n = random.randint(1, 6)
print(n)
print(*[random.randint(-9, 9) for _ in range(n)])
)";
    static constexpr const char* kValidator = R"(import sys
n, *values = map(int, sys.stdin.read().split())
assert 1 <= n == len(values) and all(abs(value) <= 9 for value in values)
sys.exit(42)
)";

    void SetUp() override { REQUIRE_TOOL("python3"); }

    void write_icpc_package() const {
        write("p/problem.yaml", "limits:\n  time_limit: 3\n");
        write("p/data/sample/1.in", "4\n3 1 7 2\n");
        write("p/data/sample/1.ans", "7\n");
        write("p/input_validators/check/validate.py", kValidator);
        write("p/input_validators/format.ctd", "INT(1,9)\n");
        write("p/generators/generators.yaml",
              "data:\n  secret:\n    data:\n      - a: gen.py --x {seed:2}\n");
        write("p/generators/gen.py", kGenerator);
        write("p/submissions/accepted/right.py", kRight);
        write("p/submissions/wrong_answer/first.py", kTakesTheFirst);
        write("p/submissions/wrong_answer/zero.py", kStartsFromZero);
    }

    Outcome stress_on_p(const Words& arguments) const {
        return stress(arguments + Words{"--problem", "p", "--cases", "60"});
    }
};

TEST_F(ProblemFolders, AFailingFixedTestIsShrunkAndNothingIsWrittenInTheFolder) {
    write_icpc_package();
    const Words before = files_in("p");
    const Result result =
        require_verdict(stress_on_p({write("mine.py", kTakesTheFirst)}), "wrong-answer");
    EXPECT_EQ(numbers_in(result.input).at(0), 2);
    EXPECT_EQ(read("bycatch-out/mine.py/original.in"), read("p/data/sample/1.in"));
    EXPECT_THAT(run_as_printed(result.replay), ExitsWith(1));
    EXPECT_EQ(files_in("p"), before);
}

TEST_F(ProblemFolders, ASetterGetsATableAndTheTestToAdd) {
    write_icpc_package();
    const Words arguments = {"stress", "--problem", "p", "--seed", "1", "--cases", "60"};
    const Outcome outcome = bycatch(arguments);
    EXPECT_THAT(outcome, ExitsWith(0));
    EXPECT_THAT(outcome.out,
                AllOf(HasSubstr("No fixed test catches p/submissions/wrong_answer/zero.py"),
                      HasSubstr("  1\n  -1\n"), HasSubstr("3 of 3"),
                      Not(HasSubstr("catches p/submissions/wrong_answer/first.py"))));
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("ICPC"), HasSubstr("format.ctd")));

    write("p/submissions/wrong_answer/first.py", kRight);
    const Outcome unmet = bycatch(arguments);
    EXPECT_THAT(unmet, ExitsWith(1));
    EXPECT_THAT(unmet.out, ContainsRegex("FAILED +p/submissions/wrong_answer/first.py"));
}

TEST_F(ProblemFolders, APolygonPackageFallsBackToASolutionThatBuilds) {
    write("p/problem.xml", R"(<problem><judging><testset name="tests">
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual" sample="true"/><test cmd="gen 1" method="generated"/></tests></testset></judging>
<files><executables><executable><source path="files/gen.py" type="python.3"/></executable></executables></files>
<assets><solutions><solution tag="accepted"><source path="right.py" type="python.3"/></solution>
<solution tag="main"><source path="main.py" type="python.3"/></solution></solutions></assets></problem>)");
    write("p/tests/01", "1\r\n5\r\n");
    write("p/files/gen.py", kGenerator);
    write("p/right.py", kRight);
    write("p/main.py", "print((\n");
    const Result result =
        require_verdict(stress_on_p({write("mine.py", kStartsFromZero)}), "wrong-answer");
    EXPECT_EQ(result.input, "1\n-1\n");
    EXPECT_THAT(result.warnings, Contains(HasSubstr("main.py does not build")));
}

TEST_F(ProblemFolders, AContestantsFolderIsEnoughAndAnOptionOverridesIt) {
    write("p/brute.py", kRight);
    write("p/gen.py", kGenerator);
    write("mine.py", kStartsFromZero);
    require_verdict(stress_on_p({"mine.py"}), "wrong-answer");
    require_verdict(stress_on_p({"mine.py", "--reference", write("same.py", kStartsFromZero)}),
                    "agrees");
}

TEST_F(ProblemFolders, RunFromInsideItSavesBesideIt) {
    write("p/brute.py", kRight);
    write("p/gen.py", kGenerator);
    write("p/mine.py", kStartsFromZero);
    const Words before = files_in("p");
    EXPECT_THAT(run({"env", "-C", "p", kBycatch, "stress", "mine.py", "--problem", "."}),
                ExitsWith(1));
    EXPECT_EQ(files_in("p"), before);
    EXPECT_TRUE(exists("bycatch-out/mine.py/counterexample.in"));
}

TEST_F(ProblemFolders, TheNextRightSolutionTakesOverFromOneThatCrashes) {
    write("p/gen.py", kGenerator);
    write("p/correct_a.py", std::string("import missing_here\n") + kRight);
    write("p/correct_b.py", kRight);
    const Result result =
        require_verdict(stress_on_p({write("mine.py", kStartsFromZero)}), "wrong-answer");
    EXPECT_THAT(result.warnings, Contains(HasSubstr("so p/correct_b.py is used")));
}

TEST_F(ProblemFolders, TheAnsweredTestsAreRunWhicheverToolDoesNotBuild) {
    for (const char* tool : {"p/input_validators/check/validate.py", "p/generators/gen.py",
                             "p/submissions/accepted/right.py"}) {
        write_icpc_package();
        write(tool, "print((\n");
        require_verdict(stress_on_p({write("mine.py", kTakesTheFirst), "--no-saved"}),
                        "wrong-answer");
        require_verdict(stress_on_p({write("mine.py", kRight), "--no-saved"}), "inconclusive");
    }
}

TEST_F(ProblemFolders, AShrunkCrashDoesNotKeepTheAnswerOfTheTestThatItCameFrom) {
    write("p/1.in", "4\n3 1 7 2\n");
    write("p/1.out", "7\n");
    write("p/validator.py", kValidator);
    const Result crash = require_verdict(stress_on_p({write("mine.py", "1 / 0\n")}), "crash");
    EXPECT_NE(crash.input, read("p/1.in"));
    require_verdict(stress_on_p({write("mine.py", kRight)}), "agrees");
}

TEST_F(ProblemFolders, ItsOnlyRightSolutionIsNotComparedWithItself) {
    write("p/gen.py", kGenerator);
    require_verdict(stress_on_p({write("p/correct.py", kStartsFromZero)}), "inconclusive");
}

TEST_F(ProblemFolders, WhatIsMissingIsNamed) {
    write("mine.py", kRight);
    write("p/gen.py", kGenerator);
    EXPECT_THAT(require_verdict(stress_on_p({"mine.py"}), "inconclusive").warnings,
                Contains(AllOf(HasSubstr("brute"), HasSubstr("--reference"))));
    std::filesystem::rename(path("p/gen.py"), path("p/correct.py"));
    EXPECT_THAT(require_error(stress_on_p({"mine.py"})), HasSubstr("constraints.txt"));
    write("p/metadata.yaml", "isSpecialJudge: true\n");
    EXPECT_THAT(require_error(stress_on_p({"mine.py"})), HasSubstr("checker"));
}

}  // namespace
}  // namespace bycatch::e2e
