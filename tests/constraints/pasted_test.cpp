// Rules as statements write them: each is read as it is meant, or refused with what to write.

#include <set>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "tests/constraints/support/files.hpp"

namespace bycatch::constraints {
namespace {

const std::string kNumbers = "n m k x\nwhere\n";
const std::string kBounded = kNumbers + "-999 <= n, m, k, x <= 999\n";
const std::string kList = "n\na[n]\nwhere\n1 <= n <= 9\n0 <= a <= 99\n";
const std::string kPoints = "n\nrepeat n:\n  x y\nwhere\n1 <= n <= 9\n0 <= x, y <= 9\n";
const std::string kGrid = "n\nrepeat n:\n  a[n]\nwhere\n1 <= n <= 4\n0 <= a <= 99\n";

struct Meaning {
    std::string file;
    std::string valid;
    std::string invalid;
};

void expect_meanings(const std::vector<Meaning>& meanings) {
    for (const auto& [file, valid, invalid] : meanings) {
        SCOPED_TRACE(file);
        EXPECT_NO_THROW({
            const Generator generator = generator_of(file);
            EXPECT_EQ(read_input(generator.model(), valid).fault, std::nullopt);
            EXPECT_NE(read_input(generator.model(), invalid).fault, std::nullopt);
        });
    }
}

TEST(PastedRules, CommasListNamesOrEndRules) {
    expect_meanings({
        {kBounded + "1 ≤ m ≤ k ≤ n, |x| ≤ 10^2", "5 1 3 0", "5 1 3 -101"},
        {kBounded + "1 ≤ m ≤ n, -n ≤ x ≤ n", "5 1 3 -5", "5 1 3 -6"},
        {kBounded + "1 ≤ m ≤ n, m ≤ 3", "5 1 0 0", "5 4 0 0"},
        {kBounded + "1 ≤ m, k ≤ n, m ≠ k", "5 1 2 0", "5 2 2 0"},
        {kBounded + "1 ≤ n ≤ 9, m, k ≤ 3", "9 1 2 0", "9 1 4 0"},
        {kBounded + "1 ≤ m ≠ k ≤ n", "5 5 1 0", "5 6 1 0"},
        {kBounded + "1 ≤ m ≠ k ≤ n", "5 5 1 0", "5 5 0 0"},
        {kBounded + "n = 1 or n = 2, m = 3", "1 3 0 0", "1 4 0 0"},
        {kBounded + "if n = 1 then m ≤ 3, k ≤ 4", "2 9 9 0", "1 3 5 0"},
        {kBounded + "(n, m) ≠ (0, 0)", "0 1 0 0", "0 0 0 0"},
        {kBounded + "(1 ≤ n ≤ 5; 2 ≤ m ≤ 6, prime(m))", "1 5 0 0", "1 4 0 0"},
        {kNumbers + "1 ≤ k ≤ n, m ≤ 100\nx = 0", "5 4 4 0", "5 3 4 0"},
        {kList + "1 ≤ a_i ≤ 50, distinct(a), n ≥ 2", "2\n1 2", "2\n2 2"},
    });
}

TEST(PastedRules, FractionsAreExact) {
    expect_meanings({
        {kBounded + R"(m \le \frac{1}{2}n(n-1))", "3 3 0 0", "3 4 0 0"},
        {kBounded + "m ≤ ½n", "7 3 0 0", "7 4 0 0"},
        {kBounded + "m < n/2 × 1", "5 2 0 0", "4 2 0 0"},
        {kBounded + R"(\dfrac{n}{2} \le m)", "5 3 0 0", "5 2 0 0"},
        {kBounded + "m = ⌊n/2⌋", "5 2 0 0", "5 3 0 0"},
        {kBounded + "m = ceil(n/2)", "5 3 0 0", "5 2 0 0"},
        {kBounded + "n/2 <= m", "5 2 0 0", "5 1 0 0"},
    });
}

TEST(PastedRules, ADashIsAMinusOrABullet) {
    expect_meanings({
        {"x\nwhere\n- 100 ≤ x ≤ 100", "-100", "-101"},
        {"x\nwhere\n- 2·10^5 ≤ x ≤ 2·10^5, x ≠ 7", "-200000", "7"},
        {"n x\nwhere\n1 ≤ n ≤ 5\n- n ≤ x ≤ n", "3 -3", "3 -4"},
        {"n x\nwhere\n- 1 ≤ n ≤ 5\n- 2 ≤ x ≤ 9", "1 2", "1 1"},
        {"x\nwhere\n- 1 <= x <= 9", "1", "0"},
    });
}

TEST(PastedRules, RangesOfIndicesCount) {
    const std::string parents = "n\np[n-1]\nwhere\n2 <= n <= 9\n";
    expect_meanings({
        {kList + "a_i ≥ 1 (1 ≤ i ≤ n), a_i ≠ 5", "2\n9 1", "2\n9 5"},
        {kList + "a_i ≥ 1(1≤i≤n)", "2\n9 1", "2\n9 0"},
        {kList + "a_i ≥ 5 (2 ≤ i ≤ n)", "2\n1 9", "2\n9 1"},
        {kList + "a_i ≥ 5 for all 1 ≤ i < n", "2\n9 1", "2\n1 9"},
        {kList + "1 ≤ i ≤ n, a_i ≥ i", "2\n1 2", "2\n1 1"},
        {kList + "a_i ≥ i for i = 0, 1, ..., n-1", "2\n0 1", "2\n0 0"},
        {kList + "for all i: a_i ≠ 3", "1\n2", "1\n3"},
        {kList + "a_i < a_{i+1} (1 ≤ i < n)", "2\n1 2", "2\n2 2"},
        {kList + "a_i < a_{i+1} (2 ≤ i < n)", "3\n5 1 2", "3\n1 2 2"},
        {parents + "1 ≤ p_i < i (2 ≤ i ≤ n)", "3\n1 2", "3\n2 2"},
        {kGrid + "a_{i,j} ≥ 1 (i ≠ j)", "2\n0 1\n1 0", "2\n1 0\n1 1"},
        {kGrid + "if i < j then a_{i,j} = a_{j,i}", "2\n0 1\n1 5", "2\n0 1\n2 0"},
        {kList + "1 ≤ a_1, a_2, ..., a_n ≤ 9, a_1 = 1", "2\n1 9", "2\n2 9"},
        {kList + "1 ≤ a_1 < a_2 < … < a_n ≤ 9", "2\n1 9", "2\n9 1"},
        {kList + "a_1 + ... + a_n ≤ 9", "2\n4 5", "2\n5 5"},
    });
}

TEST(PastedRules, PairsAreTwoValues) {
    expect_meanings({
        {kList + "|a_i - a_j| ≤ 5 (1 ≤ i < j ≤ n)", "3\n1 6 3", "3\n1 6 7"},
        {kList + "gcd(a_i, a_j) = 1 (i ≠ j)", "2\n2 3", "3\n2 3 4"},
        {kList + "a_i ≠ 2a_j for all i ≠ j", "2\n2 3", "2\n2 4"},
        {kList + "a_i + a_j ≠ 8 (1 ≤ i, j ≤ n)", "2\n2 3", "1\n4"},
        {kList + "ai ≤ aj (i < j)", "2\n2 2", "2\n3 2"},
        {kList + "a_i ≥ 1 (a_i ≠ a_j if i ≠ j)", "2\n9 1", "2\n9 9"},
        {kPoints + "If i ≠ j, (x_i, y_i) ≠ (x_j, y_j)", "2\n1 1\n1 2", "2\n1 2\n1 2"},
        {"n m\na[n]\nb[m]\nwhere\n1 <= n, m <= 5\n1 ≤ a_i, b_j ≤ 9", "1 1\n9\n9", "1 1\n9\n10"},
    });
}

TEST(PastedRules, BracketsAndRaggedRowsHaveRules) {
    const std::string rows = "n\nrepeat n:\n  k a[k]\nwhere\n1 <= n, k <= 5\n";
    const std::vector<Meaning> meanings{
        {"n\ns\nwhere\n1 <= n <= 50\ns matches [()]{n}\nbalanced(s)", "4\n(())", "4\n())("},
        {"s\nwhere\ns matches [a()\\[\\]]{1,50}\nbalanced(s)", "[a()]", "([)]"},
        {rows + "1 <= a <= 99\ndistinct(flat(a))", "2\n1 4\n2 5 6", "2\n1 4\n2 5 4"},
        {rows + "permutation(flat(a))", "2\n1 2\n2 3 1", "2\n1 2\n2 4 1"},
        {kGrid + "permutation(flat(a))", "2\n1 2\n4 3", "2\n1 2\n2 1"},
        {kList + "gcd(a_i, a_j) = 1 (i < j)", "2\n2 3", "2\n2 4"},
    };
    expect_meanings(meanings);
    for (const Meaning& meaning : meanings) {
        const Generator generator = generator_of(meaning.file);
        std::set<std::string> inputs;
        for (int number = 1; number <= 100; ++number)
            inputs.insert(generator.generate(1, number).input);
        EXPECT_GT(inputs.size(), 10) << meaning.file;
    }
}

TEST(PastedRules, WhatMayBeMisreadIsRefusedOnItsLine) {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {kBounded + "1 ≤ n ≤ 109", "write 10^9"},
        {kBounded + "1 <= n <= 2*105", "write 10^5"},
        {kBounded + "1 <= n <= 231 - 1", "write 2^31"},
        {kBounded + "1 ≤ n ≤ 1018", "write 10^18"},
        {kBounded + "1 ≤ n ≤ 2.10^5", "2*10^5"},
        {kBounded + "1 ≤ n ≤ 100.000", "group digits"},
        {kBounded + "1 ≤ n ≤ 1.000.000", "group digits"},
        {kBounded + "0,5 ≤ n", "beside a number"},
        {kBounded + "1 ≤ n ≤ 5,100 ≤ m ≤ 200", "one number or two"},
        {kBounded + "n = 1~100", "'~'"},
        {kBounded + "m <= 1/2*n", "rounds down to 0"},
        {kBounded + "m ≤ n/2k", "add brackets"},
        {kBounded + "- 5 ≤ x ≤ 100", "bullet or a minus"},
        {kBounded + "1 ≤ m ≤ n, x ≤ 10^2", "own line"},
        {kBounded + "1 ≤ n, |x| ≤ 100", "own line"},
        {kBounded + "1 ≤ n_i ≤ 5", "more subscripts"},
        {kBounded + "n ≤ 5 for large m", "if ... then"},
        {kList + "ai < ai + 1", "a[i+1]"},
        {kList + "a_i < a_i+1", "a[i+1]"},
        {kList + "1 ≤ |a| ≤ 2", "len(a)"},
        {kList + "a_i = 1 for some i", "count("},
        {kList + "gcd(a_i, a_j) = 1", "which pairs"},
        {kList + "a_i < i", "where the index starts"},
        {kList + "a ≥ 5 (2 ≤ i ≤ n)", "its subscript"},
        {kList + "a_i ≥ 5 (i % 2 = 0)", "index(a)"},
        {kList + "1 ≤ a_2, ..., a_n", "do not span"},
        {kList + "distinct(a[1])", "leave the subscript out"},
        {kList + "1 ≤ a_i ≤ 9 (a is sorted)", "expected"},
        {kPoints + "x_i ≥ 1, y_i ≥ 5 (2 ≤ i ≤ n)", "own line"},
    };
    for (const auto& [file, advice] : refusals) {
        const std::string place = "c.txt:" + std::to_string(text::lines(file).size()) + ": ";
        EXPECT_THAT([file = file] { parse(file, "c.txt"); },
                    testing::ThrowsMessage<Error>(
                        testing::AllOf(testing::StartsWith(place), testing::HasSubstr(advice))))
            << file;
    }
}

TEST(PastedRules, ANumberThatIsTypedOrMarkedStaysAsItIs) {
    expect_meanings({
        {"n\nwhere\n1 <= n <= 109", "109", "110"},
        {"n\nwhere\n1 ≤ n ≤ 109^1", "109", "110"},
        {R"(n
where
$1 \le n \le 105$)",
         "105", "106"},
        {"x\nwhere\nx has 3 decimals\n0 ≤ x ≤ 100.000", "100.000", "100.001"},
    });
}

}  // namespace
}  // namespace bycatch::constraints
