#include "checker/report/account.hpp"

#include <gmock/gmock.h>

#include "checker/problem/tool.hpp"
#include "checker/report/evidence.hpp"

namespace bycatch::report {
namespace {

TEST(Account, ACrashLeadsWithItsErrorWhichIsNotRepeated) {
    const Result result{
        .verdict = Verdict::crash,
        .detail = "It exited with status 1.\nTraceback:\n  raise KeyError(3)\nKeyError: 3"};
    const Account account = account_of(result, {});
    EXPECT_EQ(account.clue, "It exited with status 1: KeyError: 3");
    EXPECT_EQ(account.detail, "Traceback:\n  raise KeyError(3)");
}

TEST(Account, WithNoDetailTheFirstDependencyLeads) {
    const Account account =
        account_of({.verdict = Verdict::wrong_answer},
                   {.explanation = {.depends_on = {"passes with 255 sharks", "other"}}});
    EXPECT_THAT(account.clue, testing::EndsWith("passes with 255 sharks"));
    EXPECT_THAT(account.explanation.depends_on, testing::ElementsAre("other"));
}

TEST(Account, ACompilersMessageIsCutToItsFirstError) {
    EXPECT_EQ(
        first_error_in("a.c:1:2: warning: w\na.c:2:3: error: x\n  2 | x\na.c: In function 'f':\n"
                       "a.c:5:1: error: y\n  5 | error: y\na.c:6:1: error: z\n"),
        "a.c:2:3: error: x\n  2 | x\n… 2 more errors");
    EXPECT_EQ(first_error_in("a.c:2:3: error: x\nIn file included from b.h:1,\n   from a.c:1:\n"
                             "b.h:4:2:   required from here\nb.h:5:1: error: y\n"),
              "a.c:2:3: error: x\n… 1 more error");
    EXPECT_EQ(
        first_error_in("ld: 0.o: in function `main':\na.c:(.text): undefined reference to `f'\n"
                       "collect2: error: ld returned 1 exit status"),
        "The linker finds an undefined reference to `f'");
    EXPECT_EQ(first_error_in("a.go:3:5: undefined: x\na.go:4:5: undefined: y"),
              "a.go:3:5: undefined: x\n… 1 more error");
    EXPECT_EQ(first_error_in("  File \"a.py\"\nSyntaxError: no"),
              "  File \"a.py\"\nSyntaxError: no");
}

TEST(Account, AFailedAssertionIsCutToItsMessage) {
    const std::string frames =
        "Traceback (most recent call last):\n  File \"c.py\", line 2\n    assert a < b\n";
    EXPECT_EQ(without_traceback(frames + "AssertionError: too long\n"), "too long");
    EXPECT_EQ(without_traceback(frames + "AssertionError: bad\ngot 2\n"), "bad\ngot 2");
    EXPECT_EQ(without_traceback("node:assert:9\n  throw e;\n\nAssertionError [ERR_ASSERTION]: bad\n"
                                "    at c.js:1 {\n  code: 1\n}\n"),
              "bad");
    EXPECT_EQ(without_traceback(frames + "AssertionError\n"), "assert a < b");
    EXPECT_EQ(without_traceback(
                  "Exception in thread \"main\" java.lang.AssertionError: odd\n\tat C.main"),
              "odd");
}

TEST(Account, APassIsToldInFourLines) {
    const Result result{
        .evidence = {"Limits reached: n=1.", "It passes 5 scaled cases.",
                     "Tried exhaustively: a; b.", "It passes 6 shaped cases.", "Not reached: n=9.",
                     "ASan found nothing."},
        .timings = {{{.origin = "one"}, 0.5, 3, true}, {{.origin = "two"}, 0.1, 80, true}}};
    EXPECT_THAT(evidence_in_brief(result),
                testing::ElementsAre("Limits reached: n=1. Not reached: n=9.",
                                     "It passes 5 scaled cases, 6 shaped cases.",
                                     "Tried exhaustively: a. ASan found nothing.",
                                     testing::StartsWith("Slowest on one: 0.50 s; at most 80 MB")));
}

}  // namespace
}  // namespace bycatch::report
