// What is learned of a brute force. The measures here are a length, a count k, and the values.

#include "checker/problem/capacity.hpp"

#include <gmock/gmock.h>

#include "checker/problem/judging/patience.hpp"

namespace bycatch {
namespace {

TEST(Capacity, AHugeValueBarsNoLongInputWithASmallOne) {
    Capacity capacity;
    capacity.note_done({4, 9, 1e9});
    capacity.note_failed({5, 1e18, 1e9});
    EXPECT_TRUE(capacity.rules_out({3, 1e15, 1e9}));
    EXPECT_FALSE(capacity.rules_out({100'000, 1'000, 1e9}));
}

TEST(Capacity, BlameMovesOffAMeasureThatProvesHarmless) {
    Capacity capacity;
    capacity.note_done({4, 9, 9});
    capacity.note_failed({4, 1e18, 1e9});
    EXPECT_FALSE(capacity.rules_out({4, 1e18, 9}));
    capacity.note_done({4, 9, 1e9});
    capacity.note_failed({1, 1e17, 1});
    EXPECT_TRUE(capacity.rules_out({1, 1e12, 1}));
    EXPECT_FALSE(capacity.rules_out({4, 1e3, 1e9}));
}

TEST(Capacity, TheBoundClimbsTowardsTheFailureAsMoreIsDone) {
    Capacity capacity;
    capacity.note_done({8, 1, 1});
    capacity.note_failed({32, 1, 1});
    EXPECT_TRUE(capacity.rules_out({20, 1, 1}));
    capacity.note_done({16, 1, 1});
    EXPECT_FALSE(capacity.rules_out({20, 1, 1}));
    EXPECT_TRUE(capacity.rules_out({30, 1, 1}));
}

TEST(Capacity, ALengthThatWasNewByChanceBarsNoLongInputWithSmallValues) {
    Capacity capacity;
    capacity.note_done({6, 1e9, 1e9});
    capacity.note_failed({8, 1e9, 1e9});
    EXPECT_FALSE(capacity.rules_out({1'000, 100, 1e9}));
}

TEST(Capacity, ACombinationBarsNeitherOfItsParts) {
    Capacity capacity;
    capacity.note_done({1e5, 1, 1});
    capacity.note_done({1, 1e7, 1});
    capacity.note_failed({1e4, 1e6, 1});
    EXPECT_TRUE(capacity.rules_out({1e4, 1e6, 1}));
    EXPECT_FALSE(capacity.rules_out({1e5, 10, 1}));
    EXPECT_FALSE(capacity.rules_out({10, 1e7, 1}));
}

TEST(Capacity, AMeasureThatIsLowInOneFailureIsNoPartOfTheCombination) {
    Capacity capacity;
    capacity.note_done({100, 1e9, 1e9});
    capacity.note_failed({1, 1e8, 1e9});
    capacity.note_failed({90, 1e8, 1});
    EXPECT_TRUE(capacity.rules_out({1, 1e8, 1}));
    EXPECT_FALSE(capacity.rules_out({100, 1e3, 1e9}));
}

TEST(Patience, AFailureThatWasNotAboutSizeIsSoonForgotten) {
    Patience patience;
    patience.note_answered({1, 1, 1}, 0.001, false);
    patience.note_failed({2, 1, 1});
    int refusals = 0;
    while (refusals < 100 && !patience.is_worth_asking({5, 1, 1})) ++refusals;
    EXPECT_THAT(refusals, testing::AllOf(testing::Gt(0), testing::Lt(10)));
    patience.note_answered({5, 1, 1}, 0.001, false);
    EXPECT_TRUE(patience.is_worth_asking({500, 1, 1}));
}

TEST(Patience, ASlowAnswerIsPossibleButNotQuick) {
    Patience patience;
    patience.note_answered({1, 1, 1}, 0.001, false);
    patience.note_answered({1, 1e8, 1}, 0.3, false);
    EXPECT_TRUE(patience.quick().rules_out({1, 1e8, 1}));
    EXPECT_FALSE(patience.possible().rules_out({1, 1e8, 1}));
}

TEST(SizeOfText, CountsValuesAndKeepsTheFirstNumbersApart) {
    EXPECT_THAT(size_of_text("2 -70\nabc 900\n"), testing::ElementsAre(4, 3, 900, 2, 70, 900, 0));
}

}  // namespace
}  // namespace bycatch
