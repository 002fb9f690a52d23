// A constraints file as the generator, the validator and the shrinker.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

/// Counts the different values of a list.
class WithConstraints : public EndToEnd {
  protected:
    void SetUp() override {
        REQUIRE_TOOL("python3");
        write("c.txt", "n k\na[n]\nwhere\n  1 <= n <= 1000\n  1 <= k, a <= 50\n");
        write("right.py", read_file(program_path("problems/different-values/right.py")));
        write("mine.py", read("right.py"));
        write("wrong.py", Source(read("right.py")).with("set(values)", "values"));
    }

    static Words against_right(const std::string& program) {
        return {program, "--reference", "right.py", "--constraints", "c.txt"};
    }
};

TEST_F(WithConstraints, AWrongAnswerIsShrunkAndTheValuesThatMatterAreNamed) {
    const Result result = require_verdict(stress(against_right("wrong.py")), "wrong-answer");
    EXPECT_EQ(result.input, "2 1\n1 1\n");
    EXPECT_THAT(result.depends_on, ElementsAre(HasSubstr("passed whenever a[2] differed from a[1]"),
                                               HasSubstr("every value tried for k.")));
}

TEST_F(WithConstraints, AGivenInputIsShrunk) {
    write("large.in", "6 7\r\n9 20 31 4 31 8\r\n");
    const Outcome outcome =
        bycatch(Words{"shrink", "--input", "large.in", "--json", "--no-sanitize"} +
                against_right("wrong.py"));
    EXPECT_EQ(require_verdict(outcome, "wrong-answer").input, "2 1\n1 1\n");
}

TEST_F(WithConstraints, APassListsTheLimitsReached) {
    const Result result =
        require_verdict(stress(against_right("mine.py") + Words{"--cases", "20"}), "agrees");
    EXPECT_THAT(result.evidence,
                Contains(AllOf(HasSubstr("Limits reached: n=1, n=1000"), HasSubstr("a=50"))));
}

TEST_F(WithConstraints, WhatAValidatorRejectsIsSkippedAndCounted) {
    const Words validator{"--validator", program_path("problems/different-values/all_different.py"),
                          "--cases", "60"};
    const Result result = require_verdict(stress(against_right("wrong.py") + validator), "agrees");
    EXPECT_THAT(result.warnings,
                Contains(ContainsRegex("the validator rejected [0-9,]+ of the .* from c.txt")));
}

TEST_F(WithConstraints, AGeneratorIsHeldToThem) {
    const Outcome outcome = stress(against_right("mine.py") +
                                   Words{"--generator", example_path("max-subarray/gen.py")});
    EXPECT_THAT(require_error(outcome), AllOf(HasSubstr("rejected the generator's own output"),
                                              HasSubstr("line 1: the line ends before k")));
}

TEST_F(WithConstraints, ValidateNamesTheRuleThatIsBroken) {
    const Words validate{"validate", "--constraints", "c.txt", "-"};
    EXPECT_THAT(
        bycatch(validate, generate({"--constraints", "c.txt", "--seed", "3", "--case", "500"})),
        ExitsWith(0));
    const Outcome outcome = bycatch(validate, "2 1\n7 51\n");
    EXPECT_THAT(outcome, ExitsWith(1));
    EXPECT_EQ(outcome.out, "stdin: line 2: a[2] = 51 breaks '1 <= k, a <= 50' (c.txt:5)\n");
}

TEST_F(WithConstraints, ABadFileIsAnErrorAtItsLine) {
    write("c.txt", "n\nwhere\n  1 <= m <= 5\n");
    EXPECT_THAT(require_error(stress(against_right("mine.py"))),
                HasSubstr("c.txt:3: 'm' is not in the layout"));
}

TEST_F(WithConstraints, ADraftAcceptsItsSample) {
    const Outcome drafted = bycatch({"draft", write("sample.in", "3 40\n7 9 7\n")});
    EXPECT_THAT(drafted.out, HasSubstr("n x\na[n]\nwhere\n"));
    EXPECT_THAT(
        bycatch({"validate", "sample.in", "--constraints", write("draft.txt", drafted.out)}),
        ExitsWith(0));
}

TEST_F(WithConstraints, ACounterexampleFromADraftComesWithItsUnreadSentences) {
    write("statement.txt", "The only line contains n (1 ≤ n ≤ 109). The <lamp> is never lit.\n");
    const Outcome drafted =
        bycatch({"draft", "--statement", "statement.txt", write("1.in", "5\n")});
    write("draft.txt", drafted.out);
    write("right.py", "print(input())\n");
    const Outcome found =
        bycatch({"stress", write("wrong.py", "print(int(input()) % 10**6)\n"), "--reference",
                 "right.py", "--constraints", "draft.txt", "--seed", "1"});
    EXPECT_THAT(found, ExitsWith(1));
    EXPECT_THAT(found.out, AllOf(HasSubstr("  1000000 "), HasSubstr("The <lamp> is never lit.")));
}

TEST_F(WithConstraints, IndependentTestsOfAGeneratorAreCutToTheOneThatFails) {
    write("gen.py",
          "import random, sys\nrandom.seed(sys.argv[1])\nprint(8)\n"
          "for _ in range(8): print(random.randint(1, 20))\n");
    const auto shrunk = [&](const std::string& right, const std::string& wrong) {
        const std::string reads = "a = [int(input()) for _ in range(int(input()))]\n";
        return bycatch({"stress", write("wrong.py", reads + wrong), "--reference",
                        write("right.py", reads + right), "--generator", "gen.py", "--seed", "1",
                        "--no-saved"})
            .out;
    };
    EXPECT_THAT(shrunk("print(*a)", "print(*(x % 17 for x in a))"), HasSubstr("cut to one test"));
    EXPECT_THAT(shrunk("print(max(a))", "print(max(a) % 17)"),
                AllOf(HasSubstr("wrong answer"), testing::Not(HasSubstr("cut to one test"))));
}

}  // namespace
}  // namespace bycatch::e2e
