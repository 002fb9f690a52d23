#include "checker/report/terminal.hpp"

#include <gmock/gmock.h>

#include "checker/problem/judging/comparison.hpp"

namespace bycatch::report {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

Result wrong_answer(const std::string& expected, const std::string& actual,
                    const Comparison& how = {}) {
    const Case test_case{.input = "2\n5 7\n",
                         .origin = "a.in",
                         .answer = Case::Answer::computed,
                         .expected = expected};
    return {.program = "mine.py",
            .verdict = Verdict::wrong_answer,
            .counterexample =
                Counterexample{.smallest = test_case, .original = test_case, .actual = actual},
            .detail = compare_outputs(expected, actual, how).remark};
}

std::string as_text(const Result& result) {
    return results_as_text({.results = {result}}, Canvas(Console{.columns = 80}));
}

std::string numbers_up_to(int last, int wrong_at = 0) {
    std::string lines;
    for (int number = 1; number <= last; ++number)
        lines += std::to_string(number == wrong_at ? -1 : number * 10) + "\n";
    return lines;
}

TEST(TerminalReport, PutsOutputsOfOneLineOneAboveTheOther) {
    EXPECT_THAT(as_text(wrong_answer("12\n", "13\n")),
                HasSubstr("  2         expected  12\n  5 7       yours     13\n"));
}

TEST(TerminalReport, ShowsTheLinesAroundTheFirstThatDiffers) {
    const std::string text = as_text(wrong_answer(numbers_up_to(100), numbers_up_to(100, 50)));
    EXPECT_THAT(text, ContainsRegex("line +expected +yours\n.* 47 +470 +470\n"));
    EXPECT_THAT(text, ContainsRegex("> +50 +500 +-1\n"));
    EXPECT_THAT(text, HasSubstr("46 more lines"));
}

TEST(TerminalReport, MarksWhereAnOutputEndsTooSoon) {
    EXPECT_THAT(as_text(wrong_answer("1\n2\n3\n", "1\n2\n")),
                ContainsRegex("> +3 +3 +.the end.\n"));
}

TEST(TerminalReport, DoesNotMarkALineThatTheToleranceForgives) {
    const Result result =
        wrong_answer("1.0000000\n2.0000000\n3.0000000\n", "1.0000001\n2.0000000\n4.0000000\n",
                     {.absolute_error = 1e-6});
    EXPECT_THAT(as_text(result), ContainsRegex("> +3 +3.0000000 +4.0000000\n"));
}

TEST(TerminalReport, ExpectsNothingWhereOnlyACheckerKnows) {
    Result result = wrong_answer("", "3\n");
    result.counterexample->smallest.answer = Case::Answer::unknown;
    EXPECT_THAT(as_text(result), Not(HasSubstr("expected")));
}

TEST(TerminalReport, LabelsTheLinesOfTheInput) {
    Result result = wrong_answer("12\n", "13\n");
    result.counterexample->explanation.line_labels = {"n", "a[1..n]"};
    EXPECT_THAT(as_text(result), ContainsRegex("2 +n +expected  12\n  5 7 +a.1..n. +yours"));
}

TEST(TerminalReport, ShowsStderrOnceAndWithoutItsControlCodes) {
    Result result = wrong_answer("12\n", "13\n");
    result.counterexample->errors = "half is \x1b[2J6\n";
    EXPECT_THAT(as_text(result), ContainsRegex("stderr:\n  half is"));
    EXPECT_THAT(as_text(result), Not(HasSubstr("\x1b")));
    result.verdict = Verdict::crash;
    EXPECT_THAT(as_text(result), Not(HasSubstr("stderr:")));
}

}  // namespace
}  // namespace bycatch::report
