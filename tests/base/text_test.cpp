#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch::text {
namespace {

TEST(Text, TokensCompareWithoutTheirSpacing) {
    EXPECT_TRUE(same_tokens("1 2\n", " 1\r\n\t2"));
    EXPECT_FALSE(same_tokens("1 2", "12"));
    EXPECT_FALSE(same_tokens("1", "1 1"));
    EXPECT_FALSE(same_tokens("0", ""));
}

TEST(Text, WhatIsPrintedCannotSteerATerminal) {
    EXPECT_EQ(printable("상어\x1b[2J\xFF\n"), "상어\\x1b[2J\\xff\n");
    EXPECT_EQ(excerpt("상어상어", 4), "상어…");
}

}  // namespace
}  // namespace bycatch::text
