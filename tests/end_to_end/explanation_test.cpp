// Mistakes as real solutions have them, and what a report says beyond the counterexample.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

class Explaining : public EndToEnd {
  protected:
    void SetUp() override { REQUIRE_TOOL("python3"); }

    static std::string program(const std::string& name) {
        return BYCATCH_SOURCE_DIR "/tests/programs/explaining/" + name + ".py";
    }

    /// The terminal's report on a program that fails.
    std::string report_on(Words arguments) const {
        arguments.insert(arguments.begin(), {"stress", "--seed", "1", "--no-sanitize"});
        const Outcome outcome = bycatch(arguments);
        EXPECT_THAT(outcome, ExitsWith(1));
        return outcome.out;
    }
};

TEST_F(Explaining, NamesAScanThatMovesOneSharkOfEachCell) {
    EXPECT_EQ(require_verdict(stress({program("moves-twice")}), "wrong-answer").mistake,
              "moves-twice");
}

TEST_F(Explaining, NamesAMistakeWhateverOrderTheListIsPutInAndWhenever) {
    const std::string code = read_file(program("resorts_its_list"));
    for (const std::string key : {"f", "(f[1], f[0])", "-f[4]"}) {
        write("mine.py", std::string(code).replace(code.find("f: f)"), 4, "f: " + key));
        EXPECT_EQ(require_verdict(stress({"mine.py", "--no-saved"}), "wrong-answer").mistake,
                  "catches-first-listed")
            << key;
    }
}

TEST_F(Explaining, NamesAMistakeOfOneDirectionHoweverSharksFaceAtAWall) {
    const std::string code = read_file(program("wrong_period_downwards"));
    for (const std::string turn : {"pass", "d = turned(r, c, d)"}) {
        write("mine.py", std::string(code).replace(code.find("pass"), 4, turn));
        EXPECT_EQ(require_verdict(stress({"mine.py", "--no-saved"}), "wrong-answer").mistake,
                  "other-axis-period")
            << turn;
    }
}

TEST_F(Explaining, NamesALeftoverThatLiesStillAndExplainsThePlus) {
    EXPECT_THAT(report_on({program("three-leave-two")}),
                AllOf(HasSubstr("Likely mistake: three-leave-two"), ContainsRegex("[0-9][v^]\\+"),
                      HasSubstr("A + means")));
}

TEST_F(Explaining, NamesTheEatenThatLieStillAndMakesNoFalseClaim) {
    const Result result = require_verdict(stress({program("eaten-still-eat")}), "wrong-answer");
    EXPECT_EQ(result.mistake, "eaten-still-eat");
    EXPECT_THAT(result.depends_on, Each(Not(ContainsRegex("no shark (swims|bounces)"))));
    EXPECT_THAT(result.minimality, Each(Not(HasSubstr("0 sharks"))));
}

TEST_F(Explaining, TestsTheLastTokenBehindDebugPrints) {
    EXPECT_THAT(report_on({program("debug_prints")}),
                AllOf(HasSubstr("debug prints left in"), ContainsRegex("\n  2 2 2 +expected"),
                      HasSubstr("Likely mistake: never-eats")));
}

TEST_F(Explaining, ShowsACrashBesideTheWrongAnswerWithItsLine) {
    EXPECT_THAT(report_on({program("also_crashes")}),
                AllOf(HasSubstr("never-eats"), HasSubstr("IndexError"), HasSubstr("line 17")));
}

class ExplainingOwnProblem : public Explaining {
  protected:
    Words with_tools(const std::string& solution) const {
        return {write("mine.py", solution),
                "--reference",
                write("ref.py", "print(input())\n"),
                "--generator",
                write("gen.py", "import sys\nprint(int(sys.argv[1]) % 9 + 1)\n"),
                "--cases",
                "60"};
    }
};

TEST_F(ExplainingOwnProblem, ShowsTheProgramsStderr) {
    EXPECT_THAT(report_on(with_tools("import sys\nhalf = int(input()) // 2\n"
                                     "print('half is', half, file=sys.stderr)\nprint(2 * half)\n")),
                HasSubstr("half is"));
}

TEST_F(ExplainingOwnProblem, SavesTheSlowestInput) {
    const Result result = require_verdict(
        stress(with_tools(
            "import time\nn = int(input())\nstart = time.process_time()\n"
            "while n == 7 and time.process_time() < start + 0.15:\n    pass\nprint(n)\n")),
        "agrees");
    EXPECT_THAT(result.timing, Not(IsEmpty()));
    EXPECT_EQ(read("bycatch-out/mine.py/slowest.in"), "7\n");
}

}  // namespace
}  // namespace bycatch::e2e
