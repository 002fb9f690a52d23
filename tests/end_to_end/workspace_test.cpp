// One command and no option: the problem is taken from what lies beside the program.

#include <csignal>

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

constexpr const char* kSum = "input()\nprint(sum(map(int, input().split())))\n";
constexpr const char* kSumOfDifferent = "input()\nprint(sum(set(map(int, input().split()))))\n";
constexpr const char* kMaximum = "input()\nprint(max(map(int, input().split())))\n";
constexpr const char* kConstraints = "n\na[n]\nwhere\n  1 <= n <= 9\n  1 <= a <= 9\n";
constexpr const char* kStatement = R"(Add up some numbers.

Input
The first line contains an integer n (1 <= n <= 100).
The second line contains n integers a_1, ..., a_n (3 <= a_i <= 1000).

Output
Print their sum.

Example
Input
3
5 6 70
Output
81
)";

class Workspace : public EndToEnd {
  protected:
    void SetUp() override { REQUIRE_TOOL("python3"); }
    Outcome brief(const Words& arguments) const {
        return stress(arguments + Words{"--cases", "40"});
    }
};

TEST_F(Workspace, AStatementAndABruteForceAreEnough) {
    write("brute.py", kSum);
    write("statement.txt", kStatement);
    const Outcome outcome = bycatch({"stress", write("mine.py", kSumOfDifferent), "--seed", "1"});
    EXPECT_THAT(outcome, ExitsWith(1));
    EXPECT_THAT(outcome.out.substr(0, outcome.out.find('\n')),
                AllOf(HasSubstr("brute.py"), HasSubstr("statement.txt")));
    const Result result = require_verdict(stress({"mine.py"}), "wrong-answer");
    EXPECT_EQ(result.input, "2\n3 3\n");
    EXPECT_THAT(run_as_printed(result.replay), ExitsWith(1));
}

TEST_F(Workspace, CarriageReturnsEndLinesAndAnEmptyAnswerFileIsNone) {
    write("1.in", "2\r3 4\r");
    write("1.out", "7\r");
    write("2.in", "1\n5\n");
    write("2.out", "");
    write("brute.py", kSum);
    EXPECT_THAT(bycatch({"check", write("mine.py", kSum)}), ExitsWith(0));
}

TEST_F(Workspace, ABruteForceThatFailsASampleBlamesNobody) {
    write("1.in", "2\n3 4\n");
    write("1.out", "7\n");
    write("constraints.txt", kConstraints);
    write("brute.py", kMaximum);
    EXPECT_THAT(require_error(brief({write("mine.py", kSum)})),
                HasSubstr("brute.py disagrees with the answer file"));
    EXPECT_THAT(bycatch({"check", "mine.py"}).err, HasSubstr("what the reference prints"));

    write("1.in", "2\n300 400\n");
    write("1.out", "700\n");
    write("constraints.txt", "n\na[n]\nwhere\n  1 <= n <= 9\n  1 <= a <= 999\n");
    write("brute.py", "input()\nprint(min(500, sum(map(int, input().split()))))\n");
    require_verdict(brief({write("mine.py", kSumOfDifferent)}), "wrong-answer");
}

TEST_F(Workspace, AnEditedDraftIsUsedAndKept) {
    write("brute.py", kSum);
    write("statement.txt", kStatement);
    require_verdict(brief({write("mine.py", kSum)}), "agrees");
    const std::string draft = files_in("bycatch-out").front();
    const std::string edited = "n\na[n]\nwhere\n  1 <= n <= 5\n  7 <= a <= 9\n";
    write(draft, edited);
    write("1.in", "1\n8\n");
    EXPECT_EQ(require_verdict(stress({write("mine.py", kSumOfDifferent)}), "wrong-answer").input,
              "2\n7 7\n");
    EXPECT_EQ(read(draft), edited);
}

TEST_F(Workspace, TheStatementSaysHowToCompare) {
    const auto with_output = [&](const std::string& sentence) {
        std::string statement = kStatement;
        write("statement.txt", statement.insert(statement.find("\n\nExample"), sentence));
        return brief({"mine.py"});
    };
    write("brute.py", kSum);
    write("mine.py", "input()\nprint(sum(map(int, input().split())) + 1e-8)\n");
    require_verdict(with_output(" Its absolute error must not exceed 10^-6."), "agrees");
    EXPECT_THAT(require_error(with_output(" If there are several answers, print any of them.")),
                HasSubstr("--output-checker"));
}

TEST_F(Workspace, AnOptionOverridesItsPart) {
    write("brute.py", kMaximum);
    write("constraints.txt", kConstraints);
    require_verdict(brief({write("mine.py", kSum)}), "wrong-answer");
    require_verdict(brief({"mine.py", "--reference", write("elsewhere/right.py", kSum)}), "agrees");
}

TEST_F(Workspace, NoProgramIsHeldToAnothersFiles) {
    write("a.py", kSum);
    write("b.py", kMaximum);
    write("a_constraints.txt", kConstraints);
    write("b_1.in", "2\n1 2\n");
    write("b_1.ans", "2\n");
    write("brute.py", kMaximum);
    EXPECT_THAT(require_error(brief({"a.py"})), AllOf(HasSubstr("brute.py"), HasSubstr("b.py")));
    write("a_brute.py", kSum);
    require_verdict(brief({"a.py"}), "agrees");
    EXPECT_THAT(require_error(brief({"a.py", "b.py"})), HasSubstr("one at a time"));
}

TEST_F(Workspace, SamplesAloneAreCheckedAndSaidToBeAll) {
    write("test/sample-1.in", "2\n4 4\n");
    write("test/sample-1.out", "8\n");
    EXPECT_THAT(require_verdict(brief({write("main.py", kSum)}), "agrees").reservations,
                Contains(HasSubstr("only its samples")));
    EXPECT_THAT(bycatch({"check", write("main.py", kSumOfDifferent)}), ExitsWith(1));
}

TEST_F(Workspace, AProgramForAnotherProblemGetsAdviceAndNoSharks) {
    const std::string reads_tokens = "import sys\nv = list(map(int, sys.stdin.read().split()))\n";
    for (const std::string& source :
         {std::string("n = int(input())\nprint(n)\n"), reads_tokens + "print(max(v))\n",
          reads_tokens + "print('YES' if v[0] > 9 else 'NO')\n"}) {
        EXPECT_THAT(require_error(brief({write("mine.py", source)})),
                    AllOf(HasSubstr("brute.py"), Not(HasSubstr("shark"))));
    }
    EXPECT_THAT(require_error(brief({"mine.py", write("brute.py", kSum)})),
                HasSubstr("statement.txt"));
}

TEST_F(Workspace, TheBuiltInProblemStaysBesideItsOwnInputs) {
    write("brute.py", correct_python());
    write("1.in", kMealCase);
    write("mine.py", "import sys\nsys.stdin.read()\nprint(0)\n");
    EXPECT_EQ(shape_of(require_verdict(stress({"mine.py"}), "wrong-answer").input).sharks, 1);
}

TEST_F(Workspace, ASolverOfTheBuiltInProblemIgnoresStrayFiles) {
    write("1.in", "2\n4 4\n");
    write("1.ans", "8\n");
    require_verdict(brief({write("mine.py", correct_python())}), "agrees");
}

TEST_F(Workspace, WatchRunsAgainAfterEverySave) {
    write("brute.py", kSum);
    write("constraints.txt", kConstraints);
    write("mine.py", "import time\ninput()\ntime.sleep(1000)\n");
    write("log", "");
    Launch watching = launch({kBycatch, "stress", "mine.py", "--watch", "--time-limit", "900"});
    watching.terminal = path("log");
    Process process(watching);
    const auto shows = [&](const std::string& words) {
        return eventually([&] { return read("log").find(words) != std::string::npos; }, 60);
    };
    ASSERT_TRUE(shows("Taken: "));
    write("mine.py", "print(\n");
    EXPECT_TRUE(shows("build error"));
    std::filesystem::rename(path(write("next", kSumOfDifferent)), path("mine.py"));
    EXPECT_TRUE(shows("Rerun: "));
    write("brute.py", std::string(kSum) + "# saved\n");
    EXPECT_TRUE(shows("wrong answer on the saved case")) << read("log");
    process.send(SIGINT);
    EXPECT_THAT(process.wait(), ExitsWith(130));
}

}  // namespace
}  // namespace bycatch::e2e
