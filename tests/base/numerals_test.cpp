#include "base/numerals.hpp"

#include <gtest/gtest.h>

namespace bycatch::text {
namespace {

TEST(Numerals, APlusIsReadButNeverValid) {
    EXPECT_TRUE(is_integer("+1"));
    EXPECT_EQ(parse_real("+1"), 1.0);
    EXPECT_EQ(parse_whole<int>("+1"), std::nullopt);
    EXPECT_EQ(strict_decimals("+1"), std::nullopt);
}

TEST(Numerals, WordsAndLoneSignsAreNoNumbers) {
    for (const char* token : {"", "-", "+-1", "nan", "inf", "0x1", "1e999"}) {
        EXPECT_FALSE(is_integer(token)) << token;
        EXPECT_EQ(parse_real(token), std::nullopt) << token;
    }
}

TEST(Numerals, AValidNumberHasOneSpelling) {
    EXPECT_EQ(strict_decimals("-0.50"), 2);
    EXPECT_EQ(strict_decimals("10"), 0);
    for (const char* token : {"01", "-0", "-0.0", "1.", ".5", "1e3"})
        EXPECT_EQ(strict_decimals(token), std::nullopt) << token;
}

}  // namespace
}  // namespace bycatch::text
