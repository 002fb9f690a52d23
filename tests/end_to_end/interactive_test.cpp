#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

// The interactor sends its hidden number, and wants it back doubled.
constexpr const char* kStart = "import sys\nn = int(open(sys.argv[1]).read())\n";
constexpr const char* kAsk = "print(n, flush=True)\n";
constexpr const char* kTestlib = "sys.exit(0 if input() == str(2 * n) else 'not doubled')\n";
constexpr const char* kRight = "print(2 * int(input()), flush=True)\n";

class Interactive : public EndToEnd {
  protected:
    void SetUp() override {
        REQUIRE_TOOL("python3");
        write("constraints.txt", "n\nwhere\n  1 <= n <= 50\n");
        use_interactor(std::string(kAsk) + kTestlib);
    }

    void use_interactor(const std::string& code) const { write("interactor.py", kStart + code); }
    Outcome talk(const std::string& code, const std::string& file = "mine.py") const {
        return stress({write(file, code), "--cases", "20", "--no-saved"});
    }
};

TEST_F(Interactive, TheExampleIsShrunkAndItsDialogueShownAndSaved) {
    REQUIRE_TOOL("g++");
    const Outcome outcome =
        bycatch({"stress", BYCATCH_SOURCE_DIR "/examples/guess/mine.cpp", "--seed", "1"});
    EXPECT_THAT(outcome, ExitsWith(1));
    EXPECT_THAT(outcome.out, AllOf(ContainsRegex("interactor +yours"), HasSubstr("it is 1, not 2"),
                                   HasSubstr("0 queries")));
    EXPECT_EQ(read("bycatch-out/mine.cpp/counterexample.in"), "2 1\n");
    EXPECT_EQ(read("bycatch-out/mine.cpp/counterexample.interaction"), "<2\n>! 2\n");
}

TEST_F(Interactive, AnInteractorThatRejectsOnlyInWordsPassesNobody) {
    use_interactor(
        kAsk + std::string("print('OK' if int(input()) == 2 * n else 'WA', file=sys.stderr)\n"));
    require_verdict(talk("print(input(), flush=True)\n"), "inconclusive");
}

TEST_F(Interactive, AnInteractorMayOverlookTheEndOfItsInput) {
    use_interactor(kAsk +
                   std::string("while not (x := sys.stdin.readline().strip()).isdigit(): pass\n"
                               "sys.exit(int(x) != 2 * n)\n"));
    require_verdict(talk(kRight), "agrees");
}

TEST_F(Interactive, EitherConventionIsRecognised) {
    const std::string wrong = "print(min(2 * int(input()), 20), flush=True)\n";
    for (const char* ending :
         {kTestlib,
          "if input() == str(2 * n): sys.exit(42)\n"
          "open(sys.argv[3] + 'judgemessage.txt', 'w').write('not doubled')\nsys.exit(43)\n"}) {
        use_interactor(std::string(kAsk) + ending);
        require_verdict(talk(kRight), "agrees");
        const Result result = require_verdict(talk(wrong), "wrong-answer");
        EXPECT_EQ(result.input, "11\n");
        EXPECT_THAT(result.detail, HasSubstr("not doubled"));
        EXPECT_THAT(run_as_printed(result.replay), ExitsWith(1));
    }
}

TEST_F(Interactive, BlameFollowsTheJudgesOrder) {
    require_verdict(talk("print(0, flush=True)\nraise SystemExit(9)\n"), "wrong-answer");
    require_verdict(talk("print(0, flush=True)\nwhile True: pass\n"), "wrong-answer");
    require_verdict(talk("pass\n"), "wrong-answer");
    require_verdict(talk("raise SystemExit(9)\n"), "crash");
    require_verdict(talk(std::string(kRight) + "raise SystemExit(9)\n"), "crash");
}

TEST_F(Interactive, AnyErrorOfReadingPastTheSolutionsEndRejects) {
    use_interactor(kAsk + std::string("sys.exit(int(sys.stdin.readline()) != 2 * n)\n"));
    require_verdict(talk(kRight), "agrees");
    EXPECT_THAT(require_verdict(talk("input()\n"), "wrong-answer").detail, HasSubstr("too early"));
    use_interactor(kAsk +
                   std::string("assert input() == str(2 * n)\nsys.stdin.read()\nmisspelt\n"));
    EXPECT_THAT(require_error(talk(kRight)), HasSubstr("NameError"));
}

TEST_F(Interactive, AnAnswerThatIsLeftToAMissingCheckerPassesNobody) {
    const std::string start = kAsk + std::string("x = int(input())\nassert 0 < x < 200\n");
    use_interactor(start + "print(x, file=open(sys.argv[2], 'w'))\n");
    require_verdict(talk("print(input(), flush=True)\n"), "inconclusive");
    use_interactor(start + "assert x == 2 * n\nprint(x, file=open(sys.argv[2], 'w'))\n");
    require_verdict(talk(kRight), "agrees");
}

TEST_F(Interactive, AnInteractorsMissingLineBreakIsItsOwnFault) {
    use_interactor("print(n, end='', flush=True)\n" + std::string(kTestlib));
    EXPECT_THAT(require_error(talk(kRight)), HasSubstr("no line break"));
}

TEST_F(Interactive, AnInteractorInJavaRejectsByAssertionAndMustFlush) {
    REQUIRE_TOOL("javac");
    const auto judged_by = [&](const std::string& code, const std::string& solution) {
        write("J.java",
              "class J { public static void main(String[] a) {\n"
              "var in = new java.util.Scanner(System.in); System.out.println(4);\n" +
                  code + "} }\n");
        return stress({write("mine.py", solution), "--interactor", "J.java", "--cases", "3"});
    };
    require_verdict(judged_by("assert in.nextInt() == 9;", kRight), "wrong-answer");
    EXPECT_THAT(require_error(judged_by(
                    "in.nextInt(); new java.io.PrintWriter(System.out).println(1); in.nextInt();",
                    kRight + std::string(kRight))),
                HasSubstr("has not flushed"));
}

TEST_F(Interactive, AnInteractorMayCloseItsOutputAndGoOnReading) {
    use_interactor(std::string(kAsk) + "import os\nos.close(1)\n" + kTestlib);
    require_verdict(talk("import sys\nprint(2 * int(sys.stdin.read()))\n"), "agrees");
}

TEST_F(Interactive, AnAnswerInTheMiddleOfALongDialogueCounts) {
    const std::string chatter = "print('.\\n' * 2000, end='', flush=True)\n";
    use_interactor(chatter + "is_right = input() == 'ok'\n" + chatter + "sys.exit(not is_right)\n");
    require_verdict(
        talk("for at in range(4000):\n    input()\n    if at == 1999: print('ok', flush=True)\n"),
        "agrees");
}

TEST_F(Interactive, EndlessQueriesAreATimeoutHoweverSlowTheInteractorIs) {
    use_interactor("import time\nfor line in sys.stdin: time.sleep(0.01)\nsys.exit(1)\n");
    write("mine.py", "while True: print('?' * 9999)\n");
    require_verdict(check({"mine.py"}, "1\n"), "timeout");
}

TEST_F(Interactive, TheInteractorsFaultIsNeverTheSolutions) {
    for (const std::string& code : {std::string("sys.exit(3)\n"), std::string("print(1 / 0)\n"),
                                    kAsk + std::string("input()\nprint(1 / 0)\n"),
                                    std::string("print(n)\nsys.stdin.readline()\nsys.exit(1)\n")}) {
        use_interactor(code);
        EXPECT_THAT(require_error(talk(kRight)), HasSubstr("interactor")) << code;
    }
}

TEST_F(Interactive, AnInteractorThatAcceptsAnythingPassesNobody) {
    use_interactor(std::string(kAsk) + "print(input() == str(2 * n), file=sys.stderr)\n");
    require_verdict(talk(kRight), "inconclusive");
}

TEST_F(Interactive, ADeadlockIsToldAtOnceWithItsCause) {
    REQUIRE_TOOL("g++");
    const auto detail_of = [&](const std::string& file, const std::string& code) {
        return require_verdict(stress({write(file, code), "--time-limit", "1000"}), "timeout")
            .detail;
    };
    EXPECT_THAT(detail_of("mine.py", "import sys\nprint(2 * int(input()))\nsys.stdin.read()\n"),
                HasSubstr("'2' was left unflushed"));
    EXPECT_THAT(detail_of("mine.c",
                          "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n);"
                          "printf(\"%d\\n\", 2 * n); scanf(\"%d\", &n); }"),
                HasSubstr("'2' was left unflushed"));
    EXPECT_THAT(detail_of("mine.py", "input()\ninput()\n"), HasSubstr("No output was left"));
}

TEST_F(Interactive, BothMayWriteMuchBeforeReadingAndTheMiddleIsCut) {
    const std::string flood =
        "print('x\\n' * 200000, end='', flush=True)\n"
        "for _ in range(200000): input()\n";
    use_interactor(flood + "sys.exit('no')\n");
    EXPECT_THAT(bycatch({"check", write("mine.py", flood), "--input", write("1.in", "1\n")}).out,
                AllOf(HasSubstr("wrong answer"), HasSubstr("more lines")));
    EXPECT_LT(read("bycatch-out/mine.py/counterexample.interaction").size(), 10'000);
}

TEST_F(Interactive, TheInteractorsTimeIsNotTheSolutions) {
    use_interactor(
        "import time\nend = time.process_time() + 1\n"
        "while time.process_time() < end: pass\ntime.sleep(1)\n" +
        std::string(kAsk) + kTestlib);
    require_verdict(
        check({write("mine.py", kRight), "--interactor", "interactor.py", "--time-limit", "0.4"},
              "1\n"),
        "agrees");
}

TEST_F(Interactive, TheSanitizersApply) {
    REQUIRE_TOOL("g++");
    write("mine.c",
          "#include <stdio.h>\nint seen[40];\nint main() { int n; scanf(\"%d\", &n);\n"
          "seen[n] = 1; printf(\"%d\\n\", 2 * n); }");
    const Result result = require_verdict(
        bycatch({"stress", "mine.c", "--json", "--seed", "1", "--cases", "50"}), "crash");
    EXPECT_EQ(result.input, "40\n");
    EXPECT_THAT(result.detail, HasSubstr("mine.c:4"));
}

TEST_F(Interactive, APackageMayBuildItsInteractorByScript) {
    write("p/problem.yaml", "type: interactive\n");
    write("p/data/secret/1.in", "7\n");
    write("p/output_validator/judge.txt",
          kStart + std::string(kAsk) + "sys.exit(42 if input() == str(2 * n) else 43)\n");
    write("p/output_validator/build",
          "#!/bin/sh\n(echo '#!/usr/bin/env python3'; cat judge.txt) > run\n");
    write("p/submissions/accepted/right.py", kRight);
    write("p/submissions/wrong_answer/echo.py", "print(input())\n");
    EXPECT_THAT(require_report(stress({"--problem", "p"}), 0).verdicts(),
                ElementsAre("agrees", "wrong-answer"));
}

}  // namespace
}  // namespace bycatch::e2e
