// Cases as people paste them, through check, validate and explain.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

using PastedCases = EndToEnd;

/// The meal case, whose answer is 16, in every form that must be read.
Words pasted_forms() {
    const std::string clean = kMealCase;
    const std::string windows = replace_all(clean, "\n", "\r\n");
    const std::string korean = "예제 입력\r\n" + windows + "정답 : 16\r\n";
    return {windows,
            "\uFEFF" + clean,
            encode("\uFEFF" + korean, "UTF-16LE"),
            encode("\uFEFF" + korean, "UTF-16BE"),
            encode(korean, "CP949"),
            replace_all(clean, " ", "\u00A0"),
            replace_all(clean, " ", " \t "),
            replace_all(clean, "\n", "\n\n"),
            replace_all(clean, "\n", " "),
            "// " + replace_all(clean, "\n", "\n// ") + "ans: 16\n",
            "# " + replace_all(clean, "\n", "\n# "),
            "in:\n" + clean + "out:\n16\n",
            "A counterexample from the forum\n" + clean + "= 16\n"};
}

TEST_F(PastedCases, EveryFormReachesTheProgramAsTheCanonicalText) {
    REQUIRE_TOOL("gcc");
    for (const std::string& form : pasted_forms()) {
        SCOPED_TRACE(testing::PrintToString(form));
        EXPECT_EQ(true_answer(form), "16");
        require_verdict(check({program_path("c/canonical_only.c")}, form), "agrees");
    }
}

TEST_F(PastedCases, AWrongLabelledAnswerIsAFailureAloneAndAnErrorWithAProgram) {
    const std::string pasted = std::string(kMealCase) + "정답 17\n";
    const Outcome alone = check({}, pasted);
    EXPECT_THAT(alone, ExitsWith(1));
    EXPECT_THAT(alone.out, AllOf(HasSubstr("16"), HasSubstr("17")));
    EXPECT_THAT(require_error(check({solver_path("reflect")}, pasted)),
                AllOf(HasSubstr("16"), HasSubstr("17")));
}

TEST_F(PastedCases, AFolderIsCheckedAgainstItsAnswerFiles) {
    write("cases/a.in", kMealCase);
    write("cases/a.ans", "16\n");
    write("cases/b.in", kBounceCase);
    write("cases/b.out", "0\r\n");
    write("cases/c.in", kMealCase);
    write("cases/notes.txt", "not a case");
    const Words arguments = {"check", "--input", "cases", "--json"};
    EXPECT_THAT(require_report(bycatch(arguments), 0).verdicts(), Each("agrees"));
    write("cases/b.out", "1\n");
    EXPECT_THAT(bycatch(arguments), ExitsWith(1));
    write("cases/b.out", "0\n");
    write("cases/a.ans", "17\n");
    EXPECT_THAT(require_error(bycatch(arguments + Words{solver_path("reflect")})),
                HasSubstr("cases/a."));
}

TEST_F(PastedCases, AFolderWithoutCasesIsNotAPass) {
    write("cases/notes.txt", "not a case");
    EXPECT_THAT(require_error(bycatch({"check", "--input", "cases", "--json"})),
                HasSubstr("cases"));
}

TEST_F(PastedCases, WhatHasNoMeaningIsRefusedWithFileAndLine) {
    const std::vector<std::pair<std::string, std::string>> refused = {
        {"1 5 0\n", "bad.in:1"},
        {"1001 2 0\n", "bad.in:1"},
        {"2 2 99999999999\n", "bad.in:1"},
        {"2 2 1\n3 1 0 1 1\n", "bad.in:2"},
        {"2 2 1\n1 1 0 5 1\n", "bad.in:2"},
        {"2 2 1\n1 1 fast 1 1\n", "bad.in:2"},
        {"2 2 2\n1 1 0 1 1\n1 1 0 1 2\n", "bad.in:3"},
        {"2 2 1\n1 1 0 1 1\n1 2 0 1 2\n", "bad.in:3"},
        {"2 2 2\n1 1 0 1 1\n", "bad.in:"},
    };
    for (const auto& [text, place] : refused) {
        write("bad.in", text);
        for (const char* subcommand : {"check", "shrink", "explain"}) {
            const Outcome outcome = bycatch({subcommand, "--input", "bad.in"});
            EXPECT_THAT(outcome, ExitsWith(2)) << text;
            EXPECT_THAT(outcome.err, HasSubstr(place)) << text;
        }
        const Outcome validation = bycatch({"validate", "bad.in"});
        EXPECT_THAT(validation, ExitsWith(1)) << text;
        EXPECT_THAT(validation.out + validation.err, HasSubstr(place)) << text;
    }
}

TEST_F(PastedCases, ADifferenceOutsideTheStatementIsNotTheProgramsMistake) {
    REQUIRE_TOOL("g++");
    write("mine.cpp", correct_cpp().before_answer("total++;"));
    const Result result =
        require_verdict(check({"mine.cpp"}, kEqualSizesCase), "outside-statement");
    EXPECT_EQ(result.expected, "10");
    EXPECT_EQ(result.actual, "11");
    EXPECT_THAT(result.mistake, IsEmpty());
}

TEST_F(PastedCases, AgreementOutsideTheStatementStillWarns) {
    const Outcome outcome = bycatch({"check", "--input", write("equal.in", kEqualSizesCase)});
    EXPECT_THAT(outcome, ExitsWith(0));
    EXPECT_THAT(outcome.err, HasSubstr("equal.in:3"));
}

TEST_F(PastedCases, ValidateAcceptsExactlyTheStatement) {
    EXPECT_TRUE(is_valid("100 100 1\n100 100 1000 4 10000\n"));
    EXPECT_FALSE(is_valid("101 100 0\n"));
    EXPECT_FALSE(is_valid("2 2 1\n1 1 1001 1 1\n"));
    EXPECT_FALSE(is_valid("2 2 1\n1 1 0 1 10001\n"));
    EXPECT_FALSE(is_valid(std::string("in:\n") + kMealCase + "out:\n16\n"));
}

TEST_F(PastedCases, ValidateReportsEveryFile) {
    const Outcome outcome = bycatch({"validate", write("equal.in", kEqualSizesCase),
                                     write("good.in", kMealCase), write("wide.in", "2 101 0\n")});
    EXPECT_THAT(outcome, ExitsWith(1));
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("equal.in:3"), HasSubstr("wide.in:1")));
}

TEST_F(PastedCases, ExplainDrawsEachSecondOfAnyForm) {
    const Outcome clean = bycatch({"explain", "--input", "-"}, kMealCase);
    EXPECT_THAT(clean, ExitsWith(0));
    EXPECT_THAT(clean.out, AllOf(HasSubstr("second 1"), HasSubstr("second 2"), HasSubstr("16")));
    const std::string windows = encode("\uFEFF" + replace_all(kMealCase, "\n", "\r\n"), "UTF-16LE");
    EXPECT_EQ(bycatch({"explain", "--input", "-"}, windows).out, clean.out);
}

TEST_F(PastedCases, ExplainWithAProgramShowsItsMistake) {
    REQUIRE_TOOL("g++");
    const Outcome outcome =
        bycatch({"explain", write("mine.cpp", wrong_cpp()), "--input", "-"}, kBounceCase);
    EXPECT_THAT(outcome, ExitsWith(1));
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("second"), HasSubstr("direction")));
}

}  // namespace
}  // namespace bycatch::e2e
