// A case that starts gets all of its time, and what it shows is never lost.

#include <map>
#include <mutex>

#include "checker/search/find/cliff.hpp"
#include "tests/search/scripted.hpp"

namespace bycatch {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class SlowPrograms : public ScriptedSearch {
  protected:
    /// Takes a hundredth of a second for each unit, unless `exceptions` say otherwise.
    Result test_slow(const std::map<int, Deed>& exceptions = {}, int lanes = 1) {
        return test(
            [&](int number, bool) {
                const std::lock_guard lock(mutex);
                order.push_back(number);
                const auto exception = exceptions.find(number);
                return exception != exceptions.end() ? exception->second
                                                     : right(number, number / 100.0);
            },
            lanes);
    }

    std::mutex mutex;
    std::vector<int> order;  ///< Of the runs.
};

TEST_F(SlowPrograms, AnOverrunThatGrowsWithTheSizeIsInconclusive) {
    add_cases(Stage::generated, {1, 20, 900, 2});
    const Result result = test_slow();
    EXPECT_EQ(result.verdict, Verdict::inconclusive);
    EXPECT_EQ(result.judged(), 3);
    EXPECT_EQ(result.unfinished, 1);
    EXPECT_EQ(result.unfinished_case.value_or(Case{}).input, "900");
    EXPECT_THAT(result.detail, HasSubstr("--time-limit"));
}

TEST_F(SlowPrograms, ALateWrongAnswerCountsHoweverLittleOfTheBudgetIsLeft) {
    add_cases(Stage::generated, {1, 195, 195, 900});
    EXPECT_EQ(smallest(test_slow({{900, wrong(1.95)}})), 900);
}

TEST_F(SlowPrograms, AWrongAnswerPastTheLimitButWithinTheGraceCounts) {
    add_cases(Stage::generated, {1});
    add_cases(Stage::heaviest, {5'000});
    EXPECT_EQ(smallest(test_slow({{5'000, wrong(2.5)}})), 5'000);
}

TEST_F(SlowPrograms, ARightAnswerWithinTheGraceAgreesAndTheFirstLineTellsOfIt) {
    add_cases(Stage::generated, {1, 250});
    const Result result = test_slow();
    EXPECT_EQ(result.verdict, Verdict::agrees);
    EXPECT_THAT(result.reservations, Contains("it takes 2.5 s here, of 2 s allowed"));
}

TEST_F(SlowPrograms, NoLargerCaseStartsAfterAnOverrunButSmallerOnesDo) {
    add_cases(Stage::generated, {1, 900});
    add_cases(Stage::boundary, {5'000, 4});
    EXPECT_EQ(smallest(test_slow({{4, wrong()}})), 4);
    EXPECT_THAT(order, Not(Contains(5'000)));
}

TEST_F(SlowPrograms, EveryFixedTestStartsEvenAfterAnOverrun) {
    add_cases(Stage::fixed, {1, 900, 5'000});
    EXPECT_EQ(smallest(test_slow({{5'000, wrong(1.95)}})), 5'000);
}

TEST_F(SlowPrograms, ACaseGetsSeveralTimesWhatTheReferenceTook) {
    add_cases(Stage::generated, {1, 900});
    reference->on_answer = [](Case& test_case) { test_case.reference_seconds = 5; };
    EXPECT_EQ(test_slow().verdict, Verdict::agrees);
}

TEST_F(SlowPrograms, AnOverrunThatOnlyAWarmStartCausedIsAPass) {
    add_cases(Stage::generated, {1, 5, 900});
    for (const int slow_from : {5, 900}) {
        const Result result = test([&](int number, bool warm) {
            return right(number, warm && number >= slow_from ? kEndlessSeconds : 0);
        });
        EXPECT_EQ(result.verdict, Verdict::agrees) << slow_from;
        EXPECT_EQ(result.judged(), 3);
    }
}

using Cliffs = ScriptedSearch;

Behaviour hangs_from(int first, double otherwise) {
    return [=](int number, bool) {
        return right(number, number >= first ? kEndlessSeconds : otherwise);
    };
}

TEST_F(Cliffs, AHangBesideAQuickNeighbourIsATimeoutAtAnySize) {
    add_cases(Stage::generated, {1, 9'000});
    for (const int first : {11, 60, 1'501}) {
        const Result result = test(hangs_from(first, 0.001));
        EXPECT_EQ(result.verdict, Verdict::timeout);
        EXPECT_EQ(smallest(result), first);
        EXPECT_THAT(result.detail, HasSubstr("it ends within 1 ms"));
    }
}

TEST_F(Cliffs, OneIsFoundWhereTheReferenceCannotFollow) {
    add_cases(Stage::generated, {1, 9'000});
    reference->on_answer = [](Case& test_case) {
        if (number_in(test_case.input) > 2) test_case.answer = Case::Answer::too_hard;
    };
    EXPECT_EQ(smallest(test(hangs_from(700, 0.001))), 700);
}

TEST_F(Cliffs, TheOverrunMustLastAHundredTimesAsLongAsTheNeighbour) {
    add_cases(Stage::generated, {1, 9'000});
    const auto step_to = [](double seconds) {
        return [=](int number, bool) { return right(number, number >= 60 ? seconds : 0.04); };
    };
    EXPECT_EQ(test(step_to(3.9)).verdict, Verdict::inconclusive);
    EXPECT_EQ(test(step_to(4.1)).verdict, Verdict::timeout);
}

TEST_F(Cliffs, AQuickInputThatIsFarSmallerShowsNothing) {
    add_cases(Stage::generated, {1, 9'000});
    problem.shrinker = [](const Case&, shrink::Oracle& oracle) {
        for (const char* smaller : {"4000", "1"}) oracle.fails(choices::Recording(smaller));
        return std::vector<std::string>();
    };
    EXPECT_EQ(test(hangs_from(5'000, 0.001)).verdict, Verdict::inconclusive);
}

TEST(Neighbours, HaveAnItemFewerOrValuesThatAreAllButTheSame) {
    EXPECT_TRUE(is_neighbour("3\n5 70 9\n", "2\n5 9\n"));
    EXPECT_TRUE(is_neighbour("3\n5 70 9\n40 50 60\n", "2\n5 9\n40 60\n"));
    EXPECT_TRUE(is_neighbour("1000000", "999999"));
    EXPECT_TRUE(is_neighbour("4\nabab\n", "3\naba\n"));

    EXPECT_FALSE(is_neighbour("1000000", "1000"));
    EXPECT_FALSE(is_neighbour("5\n1 1 1 1 1\n", "2\n1 1\n"));
    EXPECT_FALSE(is_neighbour("2 1000000\n1 1\n", "2 5\n1 1\n"));
    EXPECT_FALSE(is_neighbour("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "aaaaa"));
}

}  // namespace
}  // namespace bycatch
