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

TEST(Text, OnlyAWholeTokenIsAmongAList) {
    EXPECT_TRUE(is_among("open", "open fopen"));
    EXPECT_TRUE(is_among("fopen", "open fopen"));
    EXPECT_FALSE(is_among("pen", "open fopen"));
    EXPECT_FALSE(is_among("", "open fopen"));
}

TEST(Text, EachEncodingOfTheManualIsDecoded) {
    for (const char* bytes : {"상어", "\uFEFF상어", "\xFF\xFE\xC1\xC0\xB4\xC5",
                              "\xFE\xFF\xC0\xC1\xC5\xB4", "\xBB\xF3\xBE\xEE"}) {
        EXPECT_EQ(decode(bytes), "상어");
    }
    EXPECT_EQ(decode(""), "");
    EXPECT_EQ(decode("caf\xE9\n"), "café\n");
    EXPECT_EQ(without_utf16_or_bom("caf\xE9\n"), "caf\xE9\n");
}

TEST(Text, ACharacterTakesAsManyColumnsAsOnATerminal) {
    EXPECT_EQ(columns_of(U'≤'), 1);
    EXPECT_EQ(columns_of(U'상'), 2);
    EXPECT_EQ(columns_of(U'🦈'), 2);
    EXPECT_EQ(columns_of(U'\u0301'), 0);
}

TEST(Text, WhatIsPrintedCannotSteerATerminal) {
    EXPECT_EQ(printable("상어\x1b[2J\xFF\n"), "상어\\x1b[2J\\xff\n");
    EXPECT_EQ(excerpt("상어상어", 4), "상어…");
}

}  // namespace
}  // namespace bycatch::text
