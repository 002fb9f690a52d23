// A reference that is slow, or has faults of its own, is used as far as it goes.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

/// The answer is the sum of the list. The programs differ in one statement, which runs before the
/// answer is printed.
class BruteForces : public EndToEnd {
  protected:
    void SetUp() override { REQUIRE_TOOL("gcc"); }

    std::string write_program(const std::string& name, const std::string& statement) const {
        return write(name, Source(read_file(program_path("problems/sum/sum.c")))
                               .with("/* statement */", statement));
    }

    void write_constraints(const std::string& most_n, const std::string& most_k) const {
        write("c.txt", "n k\na[n]\nwhere\n  1 <= n <= " + most_n + "\n  1 <= k <= " + most_k +
                           "\n  1 <= a <= 10^9\n");
    }

    static Words with_problem(const Words& more) {
        return Words{"mine.c", "--reference", "brute.c", "--constraints", "c.txt"} + more;
    }

    static constexpr const char* kCountsToK = "for (volatile long long i = 0; i < k; i++);";
};

TEST_F(BruteForces, SlownessOnAHugeValueHidesNoBugOnLongInputs) {
    write_constraints("100", "10^18");
    write_program("brute.c", kCountsToK);
    write_program("mine.c", "sum += n >= 40;");
    const Result result = require_verdict(stress(with_problem({"--cases", "60"})), "wrong-answer");
    EXPECT_THAT(result.input, testing::StartsWith("40 "));
}

TEST_F(BruteForces, ARightProgramAgreesAndTheFirstLineSaysHowFarItWasChecked) {
    write_constraints("20", "10^18");
    write_program("brute.c", kCountsToK);
    const Outcome outcome = bycatch(
        Words{"stress", "--seed", "1", "--cases", "60", "--no-sanitize"} +
        Words{write_program("mine.c", ""), "--reference", "brute.c", "--constraints", "c.txt"});
    EXPECT_THAT(outcome, ExitsWith(0));
    EXPECT_THAT(outcome.out, ContainsRegex("^mine.c: agrees on [^\n]* checked only up to k=[0-9]"));
}

TEST_F(BruteForces, MiddleSizesAreTriedInTheSmallestBudget) {
    write_constraints("200000", "9");
    write_program("brute.c", "for (volatile long long i = 0; i < n * n; i++);");
    write_program("mine.c", "sum += n > 1100;");
    const Result result = require_verdict(stress(with_problem({"--cases", "1"})), "wrong-answer");
    EXPECT_THAT(result.input, testing::StartsWith("1101 "));
}

TEST_F(BruteForces, ADifferenceOnlyWhereItOverflowsIsInconclusive) {
    write_constraints("5", "9");
    write_program("brute.c", "volatile int small = 2147483640 + (int)k; sum += small < 0;");
    write_program("mine.c", "");
    const Words arguments = Words{"stress", "--seed", "1", "--cases", "40", "--json"};
    const Result result = require_verdict(bycatch(arguments + with_problem({})), "inconclusive");
    EXPECT_EQ(result.input, "1 8\n1\n");
    EXPECT_EQ(result.expected, "2");
    EXPECT_EQ(result.actual, "1");
    EXPECT_THAT(result.detail, HasSubstr("brute.c:12"));

    write_program("mine.c", "sum += n == 4;");
    EXPECT_EQ(require_verdict(bycatch(arguments + with_problem({})), "wrong-answer").input,
              "4 1\n1 1 1 1\n");
}

TEST_F(BruteForces, ACrashOnSomeInputsLosesNoFailureOnOthers) {
    write_constraints("5", "9");
    write_program("brute.c", "if (n == 1) return 7;");
    write_program("mine.c", "sum += n == 4;");
    const Result result = require_verdict(stress(with_problem({"--cases", "60"})), "wrong-answer");
    EXPECT_THAT(result.warnings, Contains(HasSubstr("brute.c exited with status 7")));

    write_program("mine.c", "");
    EXPECT_THAT(require_error(stress(with_problem({"--cases", "60"}))), HasSubstr("status 7"));
}

TEST_F(BruteForces, WithoutOneCrashesAndHangsAreStillFound) {
    write_constraints("200", "9");
    const Words arguments = {"mine.c", "--constraints", "c.txt", "--cases", "20"};
    write_program("mine.c", "if (n > 30) return 1;");
    EXPECT_THAT(require_verdict(stress(arguments), "crash").input, testing::StartsWith("31 1"));

    write_program("mine.c", "sum = 0;");
    EXPECT_THAT(require_verdict(stress(arguments), "inconclusive").reservations,
                ElementsAre("no answer was compared, since there is no reference"));

    write_program("mine.c", "for (volatile int stuck = n > 40; stuck;);");
    EXPECT_THAT(require_verdict(stress(arguments), "timeout").input, testing::StartsWith("41 "));
}

TEST_F(BruteForces, AProgramIsNotItsOwn) {
    write_constraints("5", "9");
    std::filesystem::create_symlink(path(write_program("mine.c", "")), path("brute.c"));
    EXPECT_THAT(require_error(stress(with_problem({}))), HasSubstr("its own reference"));

    const Outcome tools =
        stress({"brute.c", "--reference", "brute.c", "--constraints", "c.txt", "--cases", "5"});
    EXPECT_THAT(require_verdict(tools, "agrees").reservations,
                ElementsAre(HasSubstr("only the tools")));
}

}  // namespace
}  // namespace bycatch::e2e
