// Bugs that random cases miss, and failures that are hard to shrink.

#include <numeric>

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

constexpr const char* kList = "n\na[n]\nwhere\n  5 <= n <= 200000\n  1000 <= a <= 10^9\n";

class Finding : public EndToEndWithCpp {
  protected:
    void SetUp() override {
        EndToEndWithCpp::SetUp();
        REQUIRE_TOOL("python3");
    }

    /// Tests a program with BUG set to 1 against itself with BUG set to 0.
    Outcome stress_bug(const std::string& extension, const std::string& source,
                       const Words& arguments) const {
        return stress(
            Words{write("mine" + extension, Source(source).with("BUG", "1")), "--reference",
                  write("ref" + extension, Source(source).with("BUG", "0")), "--no-saved"} +
            arguments);
    }

    Words constraints(const std::string& file, const char* cases = "3000") const {
        return {"--constraints", write("c.txt", file), "--cases", cases};
    }
};

using RareBugs = Finding;

constexpr const char* kPolygonInC = R"(#include <stdio.h>
int main(void) {
    long long n, a, sum = 0, most = 0;
    for (scanf("%lld", &n); n--; sum += a) scanf("%lld", &a), most = a > most ? a : most;
    if (2 * most < sum + BUG) puts("YES"); else printf("NO\n");
})";

TEST_F(RareBugs, AValueThatEqualsTheSumOfTheRest) {
    const std::vector<int> numbers = numbers_in(
        require_verdict(stress_bug(".c", kPolygonInC, constraints(kList)), "wrong-answer").input);
    EXPECT_EQ(2 * std::ranges::max(numbers), std::reduce(numbers.begin() + 1, numbers.end()));
}

TEST_F(RareBugs, AComparisonInPythonIsMadeEqualThroughAGenerator) {
    write("gen.py",
          "import random, sys\nrandom.seed(int(sys.argv[1]))\n"
          "print(random.randint(1, 10**6), random.randint(1, 10**6))\n");
    const Outcome outcome = stress_bug(
        ".py", "a, b = map(int, input().split())\nprint(a + b + (a - b == 7919 * 31) * BUG)\n",
        {"--generator", "gen.py", "--cases", "400"});
    const std::vector<int> numbers = numbers_in(require_verdict(outcome, "wrong-answer").input);
    EXPECT_EQ(numbers.at(0) - numbers.at(1), 7919 * 31);
}

TEST_F(RareBugs, AWordFromTheSourceIsSpelled) {
    const Outcome outcome = stress_bug(".py", "print(input().endswith('bycatch') * BUG)\n",
                                       constraints("s\nwhere\n  s matches [a-z]{1,50}\n", "400"));
    EXPECT_EQ(require_verdict(outcome, "wrong-answer").input, "bycatch\n");
}

TEST_F(RareBugs, TheSeedAndTheCasesRepeatARunOnAnyNumberOfCores) {
    const auto original_on = [&](const char* jobs) {
        require_verdict(stress_bug(".c", kPolygonInC, constraints(kList) + Words{"--jobs", jobs}),
                        "wrong-answer");
        return read("bycatch-out/mine.c/original.in");
    };
    EXPECT_EQ(original_on("1"), original_on("3"));
}

TEST_F(RareBugs, ValidInputsAreGrownWhereAValidatorRejectsMost) {
    const std::string reference = program_path("finding/heap_ref.c");
    const Words problem = Words{"--reference", reference, "--validator", reference} +
                          constraints(
                              "q\nrepeat q:\n  either:\n    1 x\n    2 x\n    3\nwhere\n"
                              "  1 <= q <= 1000\n  0 <= x <= 10^9\n");
    const Result wrong = require_verdict(
        stress(Words{program_path("finding/lazy_heap.py")} + problem), "wrong-answer");
    EXPECT_LE(numbers_in(wrong.input).front(), 8);

    write("right.c", read_file(reference));
    EXPECT_GT(require_verdict(stress(Words{"right.c"} + problem), "agrees").cases, 2'900);
}

TEST_F(RareBugs, TheSlowestShapeIsFoundWithoutAReference) {
    const Outcome outcome =
        stress(Words{program_path("finding/quicksort.c"), "--time-limit", "0.5"} +
               constraints(kList, "500"));
    EXPECT_GT(numbers_in(require_verdict(outcome, "timeout").input).front(), 10'000);
}

TEST_F(RareBugs, AFlakyProgramIsShrunk) {
    const Outcome outcome =
        stress_bug(".py",
                   "import random\ninput()\na = input().split()\n"
                   "print(len(a) - (len(set(a)) < len(a) and random.random() < 0.2) * BUG)\n",
                   constraints("n\na[n]\nwhere\n  1 <= n <= 100\n  1 <= a <= 100\n"));
    EXPECT_EQ(require_verdict(outcome, "flaky").input, "2\n1 1\n");
}

TEST_F(Finding, APassSaysWhenEveryInputWasRunAndHowTheAnswersWereSpread) {
    const Outcome outcome = stress_bug(".py", "print('YES' if int(input()) < 9 else 'NO')  # BUG\n",
                                       constraints("n\nwhere\n  1 <= n <= 900\n", "100"));
    EXPECT_THAT(
        require_verdict(outcome, "agrees").evidence,
        AllOf(Contains("Tried exhaustively: every valid input."),
              Contains(ContainsRegex("^The answer was NO in 9[0-9]%; no YES above n=8.$"))));
}

TEST_F(Finding, AGivenCrashDoesNotSlipIntoAnother) {
    write("mine.py", "n = int(input())\na = input().split()\nprint(1 // (n - 1), [0, 0][n])\n");
    const Outcome outcome =
        bycatch({"shrink", "mine.py", "--json", "--input", write("big.in", "4\n5 6 7 8\n"),
                 "--constraints", write("c.txt", "n\na[n]\nwhere\n  1 <= n, a <= 9\n")});
    const Result result = require_verdict(outcome, "crash");
    EXPECT_EQ(result.input, "2\n1 1\n");
    EXPECT_THAT(result.detail, HasSubstr("IndexError"));
}

}  // namespace
}  // namespace bycatch::e2e
