// Each verdict, on programs that really misbehave, started warm and cold.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

struct Misbehaviour {
    std::string name;  ///< Of the file in misbehaving/.
    std::string verdict;
    std::string detail;  ///< A regular expression.
    Words options;
};

void PrintTo(const Misbehaviour& program, std::ostream* stream) { *stream << program.name; }

const std::vector<Misbehaviour> kMisbehaviours = {
    {"endless_loop", "timeout", ".*", {"--time-limit", "0.3"}},
    {"sleeper", "timeout", ".*", {"--time-limit", "0.3"}},
    {"output_flood", "output-limit", ".*", {}},
    {"memory_hog", "memory-limit", ".*", {"--memory-limit", "32"}},
    {"null_pointer", "crash", "SEGV|[Ss]egmentation", {}},
    {"exit_status", "crash", "37", {}},
    {"no_output", "wrong-answer", ".*", {}},
    {"binary_output", "wrong-answer", ".*", {}},
    {"random_answer", "flaky", ".*", {}},
};

class Misbehaving : public EndToEnd, public testing::WithParamInterface<Misbehaviour> {
  protected:
    void SetUp() override { REQUIRE_TOOL("gcc"); }

    static Words arguments() {
        return Words{program_path("misbehaving/" + GetParam().name + ".c")} + GetParam().options;
    }
};

INSTANTIATE_TEST_SUITE_P(Each, Misbehaving, testing::ValuesIn(kMisbehaviours), ByName());

TEST_P(Misbehaving, GetsItsVerdictFromStress) {
    const Result result = require_verdict(stress(arguments()), GetParam().verdict);
    EXPECT_THAT(result.detail, ContainsRegex(GetParam().detail));
    EXPECT_THAT(result.mistake, IsEmpty());
    // All of them fail on any input. A flaky failure cannot be shrunk.
    if (GetParam().verdict != "flaky") {
        EXPECT_EQ(result.input, "2 2 0\n");
    }
}

TEST_P(Misbehaving, GetsTheSameVerdictWhenCold) {
    const Outcome outcome = check(arguments() + Words{"--cold"}, "2 2 0\n");
    EXPECT_THAT(require_verdict(outcome, GetParam().verdict).detail,
                ContainsRegex(GetParam().detail));
}

using Verdicts = EndToEndWithCpp;

TEST_F(Verdicts, AChildLeftBehindIsKilledAndDoesNotDelayTheAnswer) {
    write("mine.cpp", correct_cpp().at_start("if (fork() == 0) for (;;) pause();"));
    EXPECT_EQ(require_verdict(stress_briefly({"mine.cpp"}), "agrees").cases, kBriefCases);
    require_verdict(check({"mine.cpp", "--cold"}), "agrees");
    EXPECT_THAT(leftover_processes(), IsEmpty());
}

TEST_F(Verdicts, AnAbortIsACrashAndIsShrunk) {
    write("mine.cpp", correct_cpp().after_each_shark("if (s.speed >= 5 && count >= 2) abort();"));
    const Result result = require_verdict(stress({"mine.cpp"}), "crash");
    EXPECT_THAT(result.detail, ContainsRegex("ABRT|[Aa]bort"));
    EXPECT_EQ(shape_of(result.input), (Shape{2, 4, 5}));
}

TEST_F(Verdicts, TheRightAnswerWithANonZeroExitIsACrash) {
    write("mine.cpp", correct_cpp().with("solve(stdin));", "solve(stdin)); return 1;"));
    require_verdict(check({"mine.cpp"}), "crash");
}

TEST_F(Verdicts, ALargeStackIsAllowedAsOnTheJudge) {
    write("mine.cpp", correct_cpp().at_start("volatile char deep[32 << 20]; deep[0] = 1;"));
    require_verdict(check({"mine.cpp"}), "agrees");
}

TEST_F(Verdicts, OutputThatIsNotTextDoesNotReachTheTerminal) {
    const Outcome outcome = bycatch(
        {"stress", program_path("misbehaving/binary_output.c"), "--seed", "1", "--no-sanitize"});
    EXPECT_THAT(outcome, ExitsWith(1));
    EXPECT_EQ(outcome.out.find_first_of(std::string("\x1b\xff\0", 3)), std::string::npos);
}

TEST_F(Verdicts, AgreementComesWithEvidence) {
    const Result result =
        require_verdict(stress_briefly({write("mine.cpp", correct_cpp())}), "agrees");
    EXPECT_THAT(result.evidence, Contains(HasSubstr("bounce")));
    EXPECT_THAT(result.warnings, IsEmpty());
    EXPECT_EQ(result.unfinished, 0);
}

// The warm hosts of Python and Java enforce the limits in their own ways.
struct HostedMisbehaviour {
    std::string name;
    std::string tool;
    std::string code;
    std::string verdict;
    Words options;
};

void PrintTo(const HostedMisbehaviour& program, std::ostream* stream) { *stream << program.name; }

const std::vector<HostedMisbehaviour> kHostedMisbehaviours = {
    {"PythonLoop", "python3", "while True: pass", "timeout", {"--time-limit", "0.3"}},
    {"PythonFlood", "python3", "while True: print('0' * 9999)", "output-limit", {}},
    {"PythonHog",
     "python3",
     "block = b'x' * (256 << 20)",
     "memory-limit",
     {"--memory-limit", "64"}},
    {"PythonExit", "python3", "sys.exit(37)", "crash", {}},
    {"JavaLoop", "javac", "while (args != null) {}", "timeout", {"--time-limit", "0.3"}},
    {"JavaFlood",
     "javac",
     "while (args != null) System.out.write(new byte[9999]);",
     "output-limit",
     {}},
    {"JavaHog",
     "javac",
     "long[][] block = new long[256][1 << 17];",
     "memory-limit",
     {"--memory-limit", "64"}},
    {"JavaExit", "javac", "System.exit(37);", "crash", {}},
};

class MisbehavingInAHost : public EndToEnd,
                           public testing::WithParamInterface<HostedMisbehaviour> {};

INSTANTIATE_TEST_SUITE_P(Each, MisbehavingInAHost, testing::ValuesIn(kHostedMisbehaviours),
                         ByName());

TEST_P(MisbehavingInAHost, GetsItsVerdict) {
    const HostedMisbehaviour& program = GetParam();
    REQUIRE_TOOL(program.tool);
    const std::string file = program.tool == "javac"
                                 ? write("Main.java", correct_java().at_start(program.code))
                                 : write("mine.py", correct_python().at_start(program.code));
    const Outcome outcome =
        stress(Words{file, "--sharks", "0..0", "--profile", "tiny"} + program.options);
    EXPECT_EQ(shape_of(require_verdict(outcome, program.verdict).input).sharks, 0);
}

}  // namespace
}  // namespace bycatch::e2e
