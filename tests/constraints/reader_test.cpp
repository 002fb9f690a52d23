#include <gmock/gmock.h>

#include "tests/constraints/support/files.hpp"

namespace bycatch::constraints {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string verdict_on(const std::string& problem, std::string_view input) {
    return read_input(problem_named(problem).model(), input).fault.value_or("valid");
}

TEST(ConstraintsReader, NamesTheLineTheValueAndTheRule) {
    EXPECT_EQ(verdict_on("many-tests", "1\n2 3\n0 0\n"),
              "line 2: k = 3 breaks '1 <= k <= n <= 2*10^5' (c.txt:7), where n = 2");
    EXPECT_EQ(verdict_on("many-tests", "1\n2 1\n0 1000000001\n"),
              "line 3: a[2] = 1000000001 breaks '-10^9 <= a <= 10^9' (c.txt:8)");
    EXPECT_EQ(verdict_on("many-tests", "1\n2 1\n0\n"),
              "line 3: the line ends before a[2]; the line should be 'a[n]' (c.txt:4)");
}

TEST(ConstraintsReader, RejectsABreachOfEachKindOfRule) {
    struct Breach {
        std::string problem;
        std::string input;
        std::string fault;
    };
    const std::vector<Breach> breaches{
        {"many-tests", "1\n1 1\n5 6\n", "'6' is left over"},
        {"many-tests", "1\n1 1\n5\n6\n", "line 4: the input should have ended"},
        {"many-tests", "2\n1 1\n5\n", "the input ends before n[2]"},
        {"many-tests", "1\n1 1\n05\n", "'05' is not a plain integer"},
        {"many-tests", "1\n1 1\n" + std::string(50, '9') + "\n", "breaks '-10^9 <= a <= 10^9'"},
        {"queries", "2 1\n0 0\n3 1 1\n", "is none of the lines under 'either:'"},
        {"queries", "2 1\n0 0\n2 2 1\n", "r[1] = 1 breaks '1 <= l <= r <= n'"},
        {"tree", "3\n1 2 1\n2 1 1\n", "closes a cycle"},
        {"tree", "2\n1 3 1\n", "v[1] = 3 breaks 'tree(n, u, v)'"},
        {"graph", "4 3\n1 2\n2 3\n3 1\n", "not connected"},
        {"graph", "2 2\n1 2\n2 1\n", "breaks 'simple(n, u, v)'"},
        {"graph", "1 1\n1 1\n", "the edge is a loop"},
        {"dag", "3 3\n1 2\n2 3\n3 1\n", "has a cycle"},
        {"dag", "2 2\n1 2\n1 2\n", "breaks 'distinct(u, v)'"},
        {"maze", "2 2\nSF\nS.\n", "count(row, \"S\") = 2 breaks"},
        {"maze", "1 3\nSF\n", "row[1] = 'SF', of length 2, breaks 'row matches [.#SF]{m}'"},
        {"maze", "1 3\n#SF\n", "breaks 'row[1][1] != \"#\"'"},
        {"matrix", "2\n0 1\n2 0\n1 2\n", "breaks 'a[i][j] = a[j][i]'"},
        {"matrix", "2\n0 1\n1 5\n1 2\n", "breaks 'a_{ii} = 0'"},
        {"matrix", "2\n0 1\n1 0\n2 2\n", "r = 2 breaks"},
        {"words", "2\nab\nab\nA.\n0\n", "s[2] = 'ab' breaks 'distinct(s)'"},
        {"words", "1\nab\nA  b.\n0\n", "breaks 'line matches"},
        {"sorted-words", "2\nb ab\n", "breaks 'sorted(s)'"},
        {"until-zeros", "1 2\n", "the input ends"},
        {"until-zeros", "0 0\n", "= 0 breaks 'repeat 1..100:'"},
        {"until-the-end", "1:05 0.5 1\n1\n", "is not a number with 3 decimals"},
        {"until-the-end", "1:05 0.500 0.49\n1\n", "y[1] = 0.49 breaks"},
        {"orders", "3\n1 2 2\n", "breaks 'permutation(p)'"},
        {"orders", "3\n1 2 3\n1 2 1\n", "a[3] = 1 breaks 'sorted(a)'"},
        {"orders", "3\n1 2 3\n1 1 1\n1 1 2\n", "b[2] = 1 breaks 'increasing(b)'"},
        {"orders", "3\n1 2 3\n1 1 1\n1 2 3\n2 1\n", "parent[1] = 2 breaks"},
        {"later-bounds", "2\n1 2\n3 1\n5 3\n",
         "b[2] = 1 breaks '1 <= a <= b <= k <= 1000' (c.txt:7), where a[2] = 2"},
        {"later-bounds", "2\n1 2\n3 6\n5 3\n",
         "k = 5 breaks '1 <= a <= b <= k <= 1000' (c.txt:7), where b[2] = 6"},
        {"later-bounds", "2\n4 4\n4 4\n5 8\n", "breaks 'count(a, k - 1) <= 1'"},
        {"exact-sum", "2 3\n1 1\n2\n", "sum(a) = 2 breaks"},
        {"exact-sum", "2 2\n1 1\n3215031751\n", "breaks 'prime(p)'"},
        {"spans", "2\n1 5\n5 6\n0 0\n", "overlaps an earlier one"},
        {"spans", "2\n1 4\n5 6\n0 11\n", "t[2] = 11 breaks"},
    };
    for (const auto& [problem, input, fault] : breaches)
        EXPECT_THAT(verdict_on(problem, input), HasSubstr(fault)) << input;
}

TEST(ConstraintsReader, AcceptsAnyLineEndsAndSpacing) {
    EXPECT_EQ(verdict_on("many-tests", "1\r\n2  1 \r\n-5\t7"), "valid");
    EXPECT_EQ(verdict_on("many-tests", "1\n1 1\n0\n\n\n"), "valid");
}

TEST(ConstraintsReader, LabelsLinesAndChoices) {
    const Reading reading =
        read_input(problem_named("queries").model(), "2 1\n0 0\n2 1 2\n", Detail::labels);
    EXPECT_THAT(reading.line_names, ElementsAre("n q", "a[n]", "2 l r"));
    std::vector<std::string> names;
    for (const Label& label : reading.labels) names.push_back(label.name);
    EXPECT_THAT(names, ElementsAre("n", "q", "a[1]", "a[2]", "", "l[1]", "r[1]"));
}

TEST(ConstraintsReader, MatchesAWordOfManyPartsWithoutRecursion) {
    const Model model = parse("s\nwhere\ns matches (ab|c)+\nlen(s) <= 10^6", "c.txt");
    EXPECT_EQ(read_input(model, std::string(200'000, 'c')).fault, std::nullopt);
}

TEST(ConstraintsReader, GivesUpOnAPatternThatBacktracksForEver) {
    const Model model = parse("s\nwhere\ns matches (a+)+b\nlen(s) <= 100", "c.txt");
    EXPECT_THAT(read_input(model, std::string(60, 'a')).fault.value_or(""),
                HasSubstr("take too long"));
}

}  // namespace
}  // namespace bycatch::constraints
