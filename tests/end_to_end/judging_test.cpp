// Who is blamed on another problem, and that a failure that was seen is kept.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

/// The answer is the input, a number from 1 to 9.
class Judging : public EndToEnd {
  protected:
    void SetUp() override {
        REQUIRE_TOOL("python3");
        write("gen.py",
              "import random, sys\nrandom.seed(int(sys.argv[1]))\nprint(random.randint(1, 9))\n");
        write("ref.py", "print(int(input()))\n");
    }

    Outcome stress_script(const std::string& code, const Words& options = {}) const {
        return stress(Words{write("mine.py", code), "--reference", "ref.py", "--generator",
                            "gen.py", "--cases", "12"} +
                      options);
    }
};

TEST_F(Judging, AReferenceWithUndefinedBehaviourIsNamedAndNobodyIsBlamed) {
    REQUIRE_TOOL("gcc");
    write(
        "ref.c",
        "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n * n); }\n");
    const Outcome outcome =
        bycatch({"check", write("ok.py", "print(int(input()) ** 2)\n"), "--reference", "ref.c",
                 "--input", write("big.in", "100000\n"), "--json"});
    EXPECT_THAT(require_verdict(outcome, "inconclusive").detail, HasSubstr("ref.c:2"));
    EXPECT_EQ(read("bycatch-out/ok.py/counterexample.in"), "100000\n");
}

TEST_F(Judging, AGeneratorThatCrashesLaterLosesNoCounterexample) {
    write("gen.py", "import sys\nassert int(sys.argv[1]) == 2071421296\nprint(7)\n");
    EXPECT_EQ(require_verdict(stress_script("print(0)\n"), "wrong-answer").input, "7\n");
    EXPECT_EQ(read("bycatch-out/mine.py/counterexample.in"), "7\n");
}

TEST_F(Judging, AProgramThatFinishesNoCaseHasATimeoutAfterTwoSeconds) {
    REQUIRE_TOOL("gcc");
    const Outcome outcome =
        check({program_path("misbehaving/endless_loop.c"), "--reference", "ref.py"},
              "7\n" + std::string(10'000, '\n'));
    EXPECT_THAT(require_verdict(outcome, "timeout").detail,
                AllOf(HasSubstr("2 s"), HasSubstr("--time-limit")));
}

TEST_F(Judging, AToolIsRetriedWithTheUsersFlagsOrGetsItsOwn) {
    REQUIRE_TOOL("gcc");
    write("ref.c",
          "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n + ZERO); "
          "}\n");
    const Words tools = {"--reference", "ref.c", "--generator", "gen.py", "--cases", "5"};
    EXPECT_THAT(require_error(stress(Words{"ref.py"} + tools)), HasSubstr("--tool-flags"));
    require_verdict(stress(Words{"ref.py", "--tool-flags", "-DZERO=0"} + tools), "agrees");
    require_verdict(stress(Words{"ref.c", "--flags", "-DZERO=0"} + tools), "agrees");
}

TEST_F(Judging, AToolThatDoesNotStartIsRetriedWithTheUsersFlags) {
    write("ref.py", "assert False\nprint(int(input()))\n");
    require_verdict(stress_script("print(input())\n", {"--flags", "-O"}), "agrees");
}

TEST_F(Judging, TheWayOfComparingCanBeChosen) {
    write("ref.py", "print('YES')\nprint('NO')\n");
    EXPECT_THAT(require_verdict(stress_script("print('Yes No')\n"), "wrong-answer").detail,
                HasSubstr("--ignore-case"));
    EXPECT_THAT(
        require_verdict(stress_script("print('Yes No')\n", {"--ignore-case"}), "agrees").warnings,
        Contains(HasSubstr("layout")));
    require_verdict(stress_script("print('YES NO')\n", {"--exact"}), "wrong-answer");
}

TEST_F(Judging, AToleranceOfOneOrMoreIsWarnedOf) {
    EXPECT_THAT(
        require_verdict(stress_script("print(0.5)\n", {"--tolerance", "1e6"}), "agrees").warnings,
        Contains(HasSubstr("tolerance")));
}

TEST_F(Judging, AnIcpcCheckerIsRecognisedAndItsFeedbackShown) {
    const Words checker = {"--output-checker", write("check.py", R"(import sys
if sys.stdin.read().split() == open(sys.argv[2]).read().split():
    sys.exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write("not the same")
sys.exit(43)
)")};
    require_verdict(stress_script("print(input())\n", checker), "agrees");
    EXPECT_THAT(require_verdict(stress_script("pass\n", checker), "wrong-answer").detail,
                HasSubstr("not the same"));
}

TEST_F(Judging, ACheckerRejectsByAnAssertionOrByZeroPoints) {
    for (const std::string rejection :
         {"assert False", "print('partially correct (0)', file=sys.stderr)",
          "print('points 0', file=sys.stderr); sys.exit(7)"}) {
        write("check.py",
              "import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read():\n    " +
                  rejection + "\n");
        require_verdict(stress_script("print(0)\n", {"--output-checker", "check.py", "--no-saved"}),
                        "wrong-answer");
    }
}

TEST_F(Judging, ACheckerThatAcceptsRubbishPassesNobody) {
    const Outcome outcome =
        stress_script("print(0)\n", {"--output-checker", write("check.py", "print('WA')\n")});
    EXPECT_THAT(require_verdict(outcome, "inconclusive").reservations,
                ElementsAre(HasSubstr("accepts rubbish")));
}

TEST_F(Judging, ACheckerThatNeedsAnAnswerBlamesNobodyWithoutAReference) {
    write("check.py",
          "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
    const Outcome outcome = stress({write("mine.py", "print(input())\n"), "--output-checker",
                                    "check.py", "--generator", "gen.py", "--cases", "5"});
    EXPECT_THAT(require_verdict(outcome, "inconclusive").reservations,
                ElementsAre(HasSubstr("needs an answer")));
}

TEST_F(Judging, ACheckerThatOnlyPrintsItsRulingOrTakesAMissingAnswerForZeroPassesNobody) {
    const std::string reads =
        "import sys\nout, ans = (int(open(name).read() or 0) for name in sys.argv[2:])\n";
    write("check.py", reads + "print('OK' if out == ans else 'WA')\n");
    require_verdict(stress_script("print(0)\n", {"--output-checker", "check.py"}), "inconclusive");

    write("check.py", reads + "sys.exit(not ans <= out <= 9)\n");
    require_verdict(stress({"mine.py", "--output-checker", "check.py", "--generator", "gen.py",
                            "--cases", "5"}),
                    "inconclusive");
}

TEST_F(Judging, EmptyOutputsAndEmptyInputsPassNobody) {
    write("ref.py", "def main():\n    print(input())\n");
    EXPECT_THAT(require_verdict(stress_script("pass\n"), "inconclusive").reservations,
                ElementsAre("every output was empty"));
    write("gen.py", "def main():\n    print(1)\n");
    EXPECT_THAT(require_verdict(stress_script("pass\n"), "inconclusive").reservations,
                ElementsAre(HasSubstr("gen.py prints nothing")));
}

TEST_F(Judging, SamplesThatLookLikeAnEmptySeaGoByTheirAnswersAndOtherFilesAreNamed) {
    write("mine.py", "print(sum(map(int, input().split())))\n");
    write("s/1.in", "5 7 0\n");
    write("s/1.out", "12\n");
    write("s/2.inp", "1 1 1\n");
    write("s/more/3.in", "1 1 1\n");
    const Outcome outcome = bycatch({"check", "mine.py", "--input", "s", "--json"});
    EXPECT_THAT(require_verdict(outcome, "agrees").warnings,
                ElementsAre(testing::EndsWith("Not taken: 2.inp, more/")));
}

TEST_F(Judging, TheRerunLeavesTheReportInPlace) {
    const Result result = require_verdict(stress_script("print(0)\n"), "wrong-answer");
    const std::string page = read("bycatch-out/mine.py/report.html");
    EXPECT_THAT(run_as_printed(result.replay), ExitsWith(1));
    EXPECT_TRUE(read("bycatch-out/mine.py/report.html") == page);
    EXPECT_FALSE(exists("bycatch-out/mine.py/earlier"));
}

TEST_F(Judging, TwoFilesOfOneNameKeepTheirOwnHistories) {
    const auto stress_in = [&](const std::string& name, const std::string& code) {
        return require_verdict(
            stress({write(name, code), "--reference", "ref.py", "--generator", "gen.py"}),
            "wrong-answer");
    };
    stress_in("mine.py", "print(min(int(input()), 5))\n");
    stress_in("b/mine.py", "print(0)\n");
    EXPECT_EQ(read("bycatch-out/mine.py/counterexample.in"), "6\n");
    EXPECT_THAT(stress_in("b/mine.py", "print(0)\n").replay,
                HasSubstr("mine.py-2/counterexample.in"));
}

TEST_F(Judging, SamplesNeedOnlyTheirAnswers) {
    write("samples/1.in", "1 2 3\n");
    write("samples/1.out", "6\n");
    const Words arguments = {"check", "mine.py", "--input", "samples", "--json"};
    write("mine.py", "print(sum(map(int, input().split())))\n");
    require_verdict(bycatch(arguments), "agrees");
    write("mine.py", "print(5)\n");
    EXPECT_THAT(run_as_printed(require_verdict(bycatch(arguments), "wrong-answer").replay),
                ExitsWith(1));
}

TEST_F(Judging, ToolsGivenAsProgramsAreTakenAsTools) {
    const Outcome outcome = stress({write("sol.py", "print(-int(input()))\n"), "ref.py", "gen.py"});
    EXPECT_THAT(require_report(outcome, 1).programs(), ElementsAre("sol.py"));
}

TEST_F(Judging, SeveralGeneratorsTakeTurnsAndTheValidatorGetsItsArguments) {
    write("large.py", "import sys\nassert sys.argv[1].startswith('seed=')\nprint(50)\n");
    write("val.py", "import sys\nassert 1 <= int(input()) <= int(sys.argv[1])\n");
    const Outcome outcome =
        stress_script("print(min(int(input()), 20))\n",
                      {"--generator", "large.py", "--generator-args", "", "--generator-args",
                       "seed={seed}", "--validator", "val.py", "--validator-args", "60"});
    EXPECT_EQ(require_verdict(outcome, "wrong-answer").input, "21\n");
}

/// tests/cases/format-1 holds what releases have saved, but for the pages: several.py is from
/// ccd9716, and the others are from d0974f7.
TEST_F(Judging, WhatFormatOneSavedIsStillTried) {
    std::filesystem::copy(BYCATCH_SOURCE_DIR "/tests/cases/format-1", path("bycatch-out"),
                          std::filesystem::copy_options::recursive);
    const Outcome own = stress_script("print(min(int(input()), 5))\n");
    EXPECT_EQ(require_verdict(own, "wrong-answer").input, "6\n");
    EXPECT_EQ(require_report(own, 1).cases, 0);

    for (const std::string failing : {"2", "6"}) {
        write("several.py", "n = int(input())\nprint(n + (n == " + failing + "))\n");
        const Outcome several =
            stress({"several.py", "--reference", "ref.py", "--generator", "gen.py"});
        EXPECT_EQ(require_verdict(several, "wrong-answer").input, failing + "\n");
        EXPECT_EQ(require_report(several, 1).cases, 0);
    }

    std::filesystem::copy_file(BYCATCH_WRONG_SOLVER, path("solver"));
    EXPECT_EQ(require_report(stress({"solver", "--cases", "1", "--sharks", "0"}), 1).cases, 0);
}

}  // namespace
}  // namespace bycatch::e2e
