// From a suspicious run to a verdict: nothing is invented, and nothing that was seen is lost.

#include "tests/search/scripted.hpp"

namespace bycatch {
namespace {

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;

using Confirming = ScriptedSearch;

Deed wrong_from_7(int number, bool /*warm*/) { return number >= 7 ? wrong() : right(number); }

TEST_F(Confirming, TheLowestFailingCaseWinsOnAnyLanes) {
    add_cases(Stage::generated, {1, 2, 90, 3, 80, 70, 60});
    for (const int lanes : {1, 4}) {
        const Result result = test(wrong_from_7, lanes);
        EXPECT_EQ(result.verdict, Verdict::wrong_answer);
        EXPECT_EQ(result.cases, 3);
        EXPECT_EQ(smallest(result), 7);
    }
}

TEST_F(Confirming, AFailureThatOnlyAWarmStartShowsIsNone) {
    add_cases(Stage::generated, {1, 2, 3});
    const Result result =
        test([](int number, bool warm) { return warm && number == 2 ? wrong() : right(number); });
    EXPECT_EQ(result.verdict, Verdict::agrees);
    EXPECT_EQ(result.cases, 3);
    EXPECT_FALSE(result.warm);
    EXPECT_THAT(announced, IsEmpty());
}

TEST_F(Confirming, OnceAWarmStartHasMisledItsPassesAreRunAgain) {
    add_cases(Stage::generated, {1, 2, 3});
    const Result result = test(
        [](int number, bool warm) { return number == (warm ? 3 : 2) ? wrong() : right(number); });
    EXPECT_EQ(smallest(result), 2);
}

TEST_F(Confirming, AShrinkingStepThatAWarmStartInventedIsNeverReported) {
    add_cases(Stage::generated, {90});
    const Result result =
        test([](int number, bool warm) { return warm ? wrong() : wrong_from_7(number, warm); });
    EXPECT_EQ(smallest(result), 7);
    EXPECT_THAT(announced, Each(testing::Ge(7)));
}

TEST_F(Confirming, OutputsThatDifferBeforeTheirLastTokenAreFlaky) {
    add_cases(Stage::generated, {5});
    int runs = 0;
    const Result result = test([&](int, bool) { return Deed{std::to_string(++runs) + " end"}; });
    EXPECT_EQ(result.verdict, Verdict::flaky);
}

TEST_F(Confirming, AnAnswerInDoubtBlamesNobody) {
    add_cases(Stage::generated, {90});
    reference->on_confirm = [](const Case& test_case) {
        throw ToolError("it overflows", test_case, "");
    };
    EXPECT_THROW(test(wrong_from_7), ToolError);
    EXPECT_THAT(announced, IsEmpty());
}

TEST_F(Confirming, AnAnswerInDoubtOnASmallerInputLeavesTheFailureStanding) {
    add_cases(Stage::generated, {90});
    reference->on_confirm = [](const Case& test_case) {
        if (test_case.input != "90") throw ToolError("it overflows", test_case, "");
    };
    const Result result = test(wrong_from_7);
    EXPECT_EQ(smallest(result), 90);
    EXPECT_THAT(result.warnings, Contains(HasSubstr("it overflows")));
}

TEST_F(Confirming, AToolThatFailsWhileShrinkingKeepsTheStepsSoFar) {
    add_cases(Stage::generated, {90});
    problem.shrinker = [](const Case& failing, shrink::Oracle& oracle) -> std::vector<std::string> {
        const choices::Recording smaller("30");
        if (oracle.fails(smaller)) oracle.announce(smaller);
        throw ToolError("the generator crashed", failing, "");
    };
    const Result result = test(wrong_from_7);
    EXPECT_EQ(smallest(result), 30);
    EXPECT_THAT(result.warnings, Contains(HasSubstr("the generator crashed")));
}

TEST_F(Confirming, AnExplainerThatFailsLeavesTheFailureStanding) {
    add_cases(Stage::generated, {90});
    problem.explainer = [](const Case&, std::string_view, const Questions&) -> Explanation {
        throw Error("broken");
    };
    EXPECT_EQ(smallest(test(wrong_from_7)), 7);
}

TEST_F(Confirming, ACrashOnASmallerInputIsShownBesideTheWrongAnswer) {
    add_cases(Stage::generated, {90});
    const Result result = test(
        [](int number, bool warm) { return number == 1 ? crash() : wrong_from_7(number, warm); });
    EXPECT_EQ(smallest(result), 7);
    EXPECT_EQ(result.other_failure.value_or(OtherFailure{}).test_case.input, "1");
}

using Disputes = ScriptedSearch;

TEST_F(Disputes, ADifferenceOnlyWhereTheReferenceIsUndefinedIsShrunkAndInconclusive) {
    add_cases(Stage::generated, {1, 90, 2, 95});
    reference->is_undefined_on = [](int) { return true; };
    const Result result = test(wrong_from_7);
    EXPECT_EQ(result.verdict, Verdict::inconclusive);
    EXPECT_EQ(smallest(result), 7);
    EXPECT_THAT(result.detail, HasSubstr("ref.c:4"));
}

TEST_F(Disputes, ACleanDifferenceIsLookedForInLaterCasesAndInSmallerOnes) {
    add_cases(Stage::generated, {1, 90});
    reference->is_undefined_on = [](int number) { return number > 20; };
    EXPECT_EQ(test(wrong_from_7).verdict, Verdict::wrong_answer);

    add_cases(Stage::boundary, {500});
    reference->is_undefined_on = [](int number) { return number < 500; };
    const Result result = test(wrong_from_7);
    EXPECT_EQ(result.verdict, Verdict::wrong_answer);
    EXPECT_EQ(smallest(result), 500);
}

TEST_F(Disputes, AFailureShrinksAsFarAsTheReferenceIsSound) {
    add_cases(Stage::generated, {90});
    reference->is_undefined_on = [](int number) { return number < 30; };
    const Result result = test(wrong_from_7);
    EXPECT_EQ(result.verdict, Verdict::wrong_answer);
    EXPECT_EQ(smallest(result), 30);
}

TEST_F(Disputes, ACrashOfTheReferenceIsAnErrorOnlyIfNoFailureIsFound) {
    add_cases(Stage::generated, {1, 3, 90});
    reference->on_answer = [](Case& test_case) {
        if (test_case.input == "3") throw ReferenceCrash(ToolError("it crashed", test_case, ""));
    };
    EXPECT_EQ(smallest(test(wrong_from_7)), 7);
    EXPECT_THROW(test([](int number, bool) { return right(number); }), ToolError);
}

using Overruns = ScriptedSearch;

TEST_F(Overruns, ALateWrongAnswerIsOneInEveryStage) {
    for (const Stage stage : {Stage::given, Stage::fixed, Stage::generated, Stage::extra,
                              Stage::exhaustive, Stage::boundary, Stage::heaviest}) {
        for (const int late : {7, 700}) {
            problem.sources.clear();
            add_cases(stage, {1, late});
            const Result result =
                test([&](int number, bool) { return number == late ? wrong(1.5) : right(number); });
            EXPECT_EQ(result.verdict, Verdict::wrong_answer) << static_cast<int>(stage);
            EXPECT_EQ(smallest(result), late);
        }
    }
}

TEST_F(Overruns, ALateRightAnswerPasses) {
    settings.cases = 3;
    add_cases(Stage::generated, {3, 4, 5});
    const Result result = test([](int number, bool) { return right(number, 1.3); });
    EXPECT_EQ(result.verdict, Verdict::agrees);
    EXPECT_EQ(result.cases, 3);
    EXPECT_EQ(result.unfinished, 0);
}

TEST_F(Overruns, AHangThatShrinksToATinyInputIsATimeoutThatNamesTheOption) {
    add_cases(Stage::generated, {900});
    const Result result =
        test([](int number, bool) { return right(number, number >= 6 ? kEndlessSeconds : 0); });
    EXPECT_EQ(result.verdict, Verdict::timeout);
    EXPECT_EQ(smallest(result), 6);
    EXPECT_THAT(result.detail, HasSubstr("--time-limit"));
}

/// It passes the limit at 50, and the grace at 75.
Deed slow_from_50(int number, bool /*warm*/) { return right(number, number * 0.0401); }

TEST_F(Overruns, OnLargeInputsOnlyIsSlownessAndTheSmallestIsKept) {
    add_cases(Stage::fixed, {1, 900, 80});
    const Result result = test(slow_from_50);
    EXPECT_EQ(result.verdict, Verdict::inconclusive);
    EXPECT_EQ(result.unfinished, 2);
    EXPECT_EQ(result.unfinished_case.value_or(Case{}).input, "80");
}

TEST_F(Overruns, AGivenLimitHoldsForEveryInput) {
    settings.time_limit = 2;
    add_cases(Stage::generated, {900});
    EXPECT_EQ(
        smallest(test([](int number, bool) { return right(number, number >= 50 ? 2.5 : 0); })), 50);
}

TEST_F(Overruns, AStatedLimitMustBeMissedByAMargin) {
    problem.limits.are_stated = true;
    add_cases(Stage::generated, {900});
    EXPECT_EQ(test([](int number, bool) { return right(number, number >= 50 ? 3 : 0); }).verdict,
              Verdict::agrees);
    EXPECT_EQ(test([](int number, bool) { return right(number, number >= 50 ? 5 : 0); }).verdict,
              Verdict::timeout);
}

TEST_F(Overruns, FinishingNoCaseAtAllIsATimeout) {
    problem.shrinker = [](const Case&, shrink::Oracle&) { return std::vector<std::string>(); };
    add_cases(Stage::fixed, {900, 80});
    const Result result = test(slow_from_50);
    EXPECT_EQ(result.verdict, Verdict::timeout);
    EXPECT_EQ(smallest(result), 80);
}

TEST_F(Overruns, WhichOtherFailureIsFoundDoesNotDependOnTheLanes) {
    add_cases(Stage::generated, {900});
    for (const int lanes : {1, 2, 8}) {
        const Result result = test(
            [](int number, bool) {
                return number == 1   ? crash()
                       : number == 2 ? wrong()
                                     : right(number, number >= 50 ? 9 : 0);
            },
            lanes);
        EXPECT_EQ(result.verdict, Verdict::crash);
    }
}

}  // namespace
}  // namespace bycatch
