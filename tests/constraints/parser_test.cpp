#include <gmock/gmock.h>

#include "tests/constraints/support/files.hpp"

namespace bycatch::constraints {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string refusal_of(std::string_view source) {
    try {
        generator_of(source);
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

/// The range of an input's only name, `n`.
std::string range_under(const std::string& rules) {
    const Model model = parse("n\nwhere\n" + rules, "c.txt");
    const Variable& n = model.variables.at(1);
    return number_text(n.range.low) + ".." + number_text(n.range.high);
}

TEST(ConstraintsParser, TakesBoundsAsStatementsWriteThem) {
    for (const std::string rule :
         {"1 <= n <= 200000", "1 ≤ n ≤ 2×10⁵", "1 ⩽ n ⩽ 200,000", "• 1 ≤ n ≤ 200 000.",
          "- 0 < n ≤ 2e5", R"($1 \le n \le 2 \cdot 10^{5}$)", R"(\(1 \leq n \leq 200\,000\))",
          R"(1 \le n \le 200{,}000)", "2·10^5 ≥ n ≥ 2 − 1",
          "1. n >= 1 and n <= min(200000, 300,000)", "1 ≤ n, n ≤ 200000",
          "n ≠ 0; 0 ≤ n ≤ 200\u2009000", "1 \xA1\xC2 n \xA1\xC2 200000", "2 <= 2n <= 400001",
          "not (n < 1 or n > 200000)", "|n - 100000| <= 100000 and n > 0"}) {
        EXPECT_EQ(range_under(rule), "1..200000") << rule;
    }
}

TEST(ConstraintsParser, TakesUtf16AndWindowsLineEnds) {
    std::string bytes = "\xFF\xFE";
    for (const char16_t unit : std::u16string(u"n\r\nwhere\r\n\t1 ≤ n ≤ 9\r\n"))
        bytes += {static_cast<char>(unit % 256), static_cast<char>(unit / 256)};
    EXPECT_TRUE(parse(bytes, "c.txt").variables.at(1).range == (Interval{1, 9}));
}

TEST(ConstraintsParser, FindsTheEndsThatTheRulesLeave) {
    EXPECT_EQ(range_under("1 <= n <= 100\nn % 7 = 3"), "3..94");
    EXPECT_EQ(range_under("prime(n)\n0 <= n <= 10^18"), "2..999999999999999989");
    EXPECT_EQ(range_under("n >= 0\nn * (n - 1) / 2 <= 10^30"), "0..1414213562373095");
    EXPECT_EQ(range_under("n in {4, -2, 64}"), "-2..64");
}

TEST(ConstraintsParser, NamesTheLineTheCauseAndAMend) {
    struct Refusal {
        std::string source;
        int line;
        std::string cause;
    };
    const std::vector<Refusal> refusals{
        {"", 1, "the layout is empty"},
        {"n\n1 <= n <= 5", 2, "put a line 'where'"},
        {"n\nwhere\n1 <= N <= 5", 3, "did you mean 'n'?"},
        {"n\nwhere\n1 <= n <=", 3, "expected a number or a name after '<='"},
        {"n k\nwhere\n1 <= n <= 5\nk >= 1", 1, "'k' has no upper bound; add a rule"},
        {"s\nwhere\ns matches [a-z]+", 3, "'len(s)' has no upper bound"},
        {"s\nwhere\ns matches [a-z", 3, "close each '['"},
        {"n\nrepeat n\n  x", 2, "end this line with ':'"},
        {"n\nrepeat n:\nx", 2, "nothing is indented"},
        {"n\n  x", 2, "the indentation"},
        {"a[n]\nn", 1, "printed too late"},
        {"n n", 1, "already printed"},
        {"n m\na[n][m]", 2, "write a grid as"},
        {"repeat 1..5:\n  x\ny", 1, "nothing shows where this repeat ends"},
        {"n m\na[n]\nb[m]\nwhere\na < b", 5, "lists of different lengths"},
        {"n\na[n]\nwhere\na_i != a_j", 4, "did you mean distinct"},
        {"n\nwhere\n1 <= n <= 10^100", 3, "does not fit 128 bits"},
        {"n\nwhere\n1 <= n <= 5\nunique(n)", 4, "is not understood"},
        {"n\nwhere\n" + std::string(40, '(') + "n" + std::string(40, ')'), 3, "more than 32 deep"},
        {std::string(70'000, '\n'), 1, "larger than 64 KB"},
        {"a[10^9]\nwhere\n0 <= a <= 1", 1, "more than 20,000,000 values"},
    };
    for (const auto& [source, line, cause] : refusals)
        EXPECT_THAT(refusal_of(source),
                    AllOf(StartsWith("c.txt:" + std::to_string(line) + ": "), HasSubstr(cause)));
}

TEST(ConstraintsParser, RefusesRulesThatCannotBeMet) {
    for (const std::string_view source :
         {"n\nwhere\n5 <= n <= 3", "a b\nwhere\n1 <= a, b <= 10^9\na < b\nb < a",
          "n\nwhere\n24 <= n <= 28\nprime(n)",
          "n\na[n]\nwhere\n10 <= n <= 20\n1 <= a <= 5\ndistinct(a)",
          "n\na[n]\nwhere\n0 <= n <= 5\n2 <= a <= 1",
          "n\nrepeat n:\n  u v\nwhere\n1 <= n <= 9\ntree(n, u, v)",
          "s\nwhere\ns matches [ab]{3}\ncount(s, \"c\") = 1",
          "n\na[n]\nwhere\n1 <= n <= 10^5\n0 <= a <= 10^9\na % 2 = 0\nsum(a) % 2 = 1"}) {
        EXPECT_THAT(refusal_of(source),
                    AllOf(StartsWith("c.txt:"),
                          testing::AnyOf(HasSubstr("cannot be met"), HasSubstr("were found"),
                                         HasSubstr("was found"))))
            << source;
    }
}

}  // namespace
}  // namespace bycatch::constraints
