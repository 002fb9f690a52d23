#include "checker/search/explain/clues.hpp"

#include <gmock/gmock.h>

namespace bycatch {
namespace {

using testing::HasSubstr;

TEST(Clues, AnUnseenCharacterIsNamedWhereOnlyOneOutputHasIt) {
    EXPECT_THAT(describe_unreadable("1 2\n", "1\u00A02\n"), HasSubstr("no-break space (U+00A0)"));
    EXPECT_THAT(describe_unreadable("a\nb\n", std::string("a\nb\0\n", 5)),
                HasSubstr("line 2: a NUL"));
    EXPECT_THAT(describe_unreadable("1\u200B\n", "1\n"), HasSubstr("The answer has"));
    EXPECT_EQ(describe_unreadable("1\u00A02\n", "1\u00A03\n"), "");
    EXPECT_THAT(describe_unreadable("NO\n", "N\u041E\n"), HasSubstr("U+041E"));
    EXPECT_EQ(describe_unreadable("NO\n", "N\u041ET\n"), "");
    EXPECT_EQ(describe_unreadable("1\n2\n", "1\n"), "");
    EXPECT_EQ(describe_unreadable("é\n", "e\t\r\n"), "");
}

TEST(Clues, OverflowIsClaimedOnlyIfItExplainsEveryDifference) {
    EXPECT_THAT(describe_usual_difference("7 2147483648", "7 -2147483648"), HasSubstr("32 bits"));
    EXPECT_THAT(describe_usual_difference("7294967296", "3000000000"), HasSubstr("32 bits"));
    EXPECT_EQ(describe_usual_difference("7 2147483648", "8 -2147483648"), "");
    EXPECT_EQ(describe_usual_difference("7", "07"), "");
    EXPECT_THAT(describe_usual_difference("-1", "4294967295"), HasSubstr("unsigned"));
    EXPECT_THAT(describe_usual_difference("1073767311", "-1073716337"), HasSubstr("2^31"));
    EXPECT_EQ(describe_usual_difference("-1", "2147483647"), "");
    EXPECT_EQ(describe_usual_difference("0", "-2147483648"), "");
}

TEST(Clues, TheModulusIsNamed) {
    EXPECT_THAT(describe_usual_difference("1000000006", "-1"), HasSubstr("1,000,000,007"));
    EXPECT_THAT(describe_usual_difference("0", "998244353"), HasSubstr("998,244,353"));
    EXPECT_THAT(describe_usual_difference("1000000010", "3"), HasSubstr("1,000,000,007"));
    EXPECT_THAT(describe_usual_difference("146326063", "2432902008176640000"), HasSubstr("modulo"));
    EXPECT_THAT(describe_usual_difference("5", "1000000007000000000000000005"),
                HasSubstr("modulo"));
    EXPECT_EQ(describe_usual_difference("5010007", "5000000"), "");
}

TEST(Clues, AnotherOrderOrWitnessPointsToAChecker) {
    EXPECT_THAT(describe_usual_difference("1 2\n3 4\n", "3 4\n1 2\n"), HasSubstr("right lines"));
    EXPECT_THAT(describe_usual_difference("1 2\n", "2 1\n"), HasSubstr("right values"));
    EXPECT_THAT(describe_usual_difference("YES\n1 4\n", "YES\n2 3\n"),
                HasSubstr("--output-checker"));
    EXPECT_EQ(describe_usual_difference("1\n1\n2\n", "1\n2\n2\n"), "");
}

}  // namespace
}  // namespace bycatch
