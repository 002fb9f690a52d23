#include "checker/problem/judging/comparison.hpp"

#include <gmock/gmock.h>

namespace bycatch {
namespace {

using testing::HasSubstr;

const Comparison kTolerant{.absolute_error = 1e-6, .relative_error = 1e-6};

bool agree(std::string_view expected, std::string_view actual, const Comparison& how = {}) {
    return compare_outputs(expected, actual, how).accepted;
}

TEST(Comparison, PointsToTheFirstDifferenceOfALongOutput) {
    const std::string start = "10 20 30 40 50 60 70 80\n90 ";
    EXPECT_TRUE(agree(start + "1\n", start + " 1"));
    EXPECT_THAT(compare_outputs(start + "1\n", start + "2\n", {}).remark,
                HasSubstr("token 10, on line 2"));
}

TEST(Comparison, AToleranceIsAbsoluteOrRelativeAndNeverExcusesNan) {
    EXPECT_TRUE(agree("0 1000000", "0.0000009 1000000.9", kTolerant));
    EXPECT_FALSE(agree("1", "1.00001", kTolerant));
    EXPECT_FALSE(agree("1", "nan", kTolerant));
    EXPECT_FALSE(agree("1000000", "1000000.9", {.absolute_error = 1e-6}));
}

TEST(Comparison, RealsAreReadAsTestlibReadsThem) {
    EXPECT_TRUE(agree("1.5 0.0 0.5 0.1", "+1.5 1e-400 .5 0.100001", kTolerant));
    EXPECT_FALSE(agree("16", "0x10", kTolerant));
    EXPECT_FALSE(agree("1.5", "1.5e", kTolerant));
}

TEST(Comparison, WarnsOfIntegersThatOnlyTheToleranceForgives) {
    EXPECT_THAT(compare_outputs("1000000007", "1000000008", kTolerant).remark,
                HasSubstr("integer"));
    EXPECT_EQ(compare_outputs("7", "7.0000001", kTolerant).remark, "");
}

TEST(Comparison, WarnsOfAnotherLayoutButNotOfWhatNobodySees) {
    EXPECT_THAT(compare_outputs("1\n2\n", "1 2\n", {}).remark, HasSubstr("layout"));
    EXPECT_THAT(compare_outputs(" #\n##\n", "#\n##\n", {}).remark, HasSubstr("layout"));
    EXPECT_EQ(compare_outputs("1 2\n3\n", "1 2 \r\n3 \n\n", {}).remark, "");
}

TEST(Comparison, ExactForgivesOnlyTheFormOfLineEnds) {
    const Comparison exact{.spacing = Spacing::exact};
    EXPECT_TRUE(agree("1 2\n3\n", "1 2\r\n3", exact));
    EXPECT_FALSE(agree("1 2\n", "1  2\n", exact));
    EXPECT_FALSE(agree("1 2\n", "1 2 \n", exact));
    EXPECT_FALSE(agree("1\n2\n", "1 2\n", exact));
}

TEST(Comparison, SuggestsIgnoringCaseOnlyWhenThatIsAll) {
    EXPECT_THAT(compare_outputs("YES\nNO", "Yes\nNo", {}).remark, HasSubstr("--ignore-case"));
    EXPECT_EQ(compare_outputs("YES\nNO", "Yes\nYes", {}).remark, "");
    EXPECT_TRUE(agree("YES", "yes", {.ignores_case = true}));
}

TEST(Comparing, APackagesSpacingIsItsJudges) {
    const Comparison amount{.spacing = Spacing::amount};
    EXPECT_TRUE(compare_outputs("1 2\n3\n", "1\n2 \n3 \n\n", amount).accepted);
    EXPECT_FALSE(compare_outputs(" *\n**\n", "*\n**\n", amount).accepted);
    EXPECT_FALSE(compare_outputs("1\n2\n", "1\n\n2\n", amount).accepted);
    const Comparison every_byte{.spacing = Spacing::every_byte};
    EXPECT_FALSE(compare_outputs("1\n", "1", every_byte).accepted);
    EXPECT_FALSE(compare_outputs("1\n", "1\n\n", every_byte).accepted);
}

}  // namespace
}  // namespace bycatch
