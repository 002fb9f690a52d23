// The statements here were written for these tests, in the wording of each judge.

#include "checker/statement/draft.hpp"

#include <gmock/gmock.h>

#include "tests/constraints/support/files.hpp"

namespace bycatch::statement {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;
using Inputs = std::vector<std::string>;

/// Drafts from the first valid input, and expects no guess and no unread sentence.
void expect_read(const std::string& statement, const Inputs& valid, const Inputs& invalid) {
    const std::string file = draft(statement, {valid.front()});
    SCOPED_TRACE(file);
    EXPECT_THAT(file, AllOf(Not(HasSubstr("# guessed")), Not(HasSubstr("# unread"))));
    const constraints::Generator generator = constraints::generator_of(file);
    for (const std::string& input : valid)
        EXPECT_EQ(read_input(generator.model(), input).fault, std::nullopt);
    for (const std::string& input : invalid)
        EXPECT_NE(read_input(generator.model(), input).fault, std::nullopt) << input;
}

TEST(StatementDraft, ReadsEachFormOfOneStatementAlike) {
    for (
        const std::string statement : {
            "Input\nThe first line contains an integer n (2 ≤ n ≤ 105). The second line contains n "
            "integers a1, a2, ..., an ( - 109 ≤ ai ≤ 109).\nOutput\nPrint the sum.",
            "### Input\nThe first line contains an integer $n$ ($2 \\le n \\le 10^5$).\n\nThe next "
            "line contains $n$ integers $a_1, \\ldots, a_n$ ($|a_i| \\leq 10^{9}$).",
            "\\InputFile\nThe first line contains an integer $n$~($2 \\le n \\le 100\\,000$). The "
            "next line contains $n$ integers, each at most $10^9$ in absolute value.\n\\OutputFile",
            "The first line contains an integer 𝑛\n (2≤𝑛≤105\n).\n\nThe second line contains 𝑛\n "
            "integers 𝑎1,𝑎2,…,𝑎𝑛\n (−109≤𝑎𝑖≤109\n).",
            "<h3>Constraints</h3><ul><li>2 &le; <i>N</i> &le; 10<sup>5</sup><li>|A<sub>i</sub>| "
            "&le; 10<sup>9</sup></ul><h3>Input</h3><pre>N\nA<sub>1</sub> ... A<sub>N</sub></pre>",
            "Constraints\n2≤N≤10 \n5\n \n−10 \n9\n ≤A \ni\n\u200B\n ≤10 \n9\n \nInput\nN\nA \n1\n"
            "\u200B\n  … A \nN\n\u200B\n ",
            "입력\n첫째 줄에 N이 주어진다. N은 2 이상 100,000 이하이다.\n둘째 줄에 N개의 정수가 "
            "주어진다. 각 정수의 절댓값은 1,000,000,000을 넘지 않는다.\n출력\n합을 출력한다.",
        }) {
        SCOPED_TRACE(statement);
        expect_read(statement, {"3\n4 5 6\n", "2\n-1000000000 1000000000\n"},
                    {"1\n5\n", "2\n0 1000000001\n", "2\n-1000000001 0\n"});
    }
}

TEST(StatementDraft, SaysWhichSuperscriptsItRestored) {
    EXPECT_THAT(draft("The only line contains n (1 ≤ n ≤ 2·109).", {"5\n"}),
                AllOf(HasSubstr("restored: 109 as 10^9"), HasSubstr("n <= 2*10^9")));
    EXPECT_THAT(draft("The only line contains n and k (1 ≤ n ≤ 105, 1 ≤ k ≤ 10^9).", {"5 2\n"}),
                AllOf(Not(HasSubstr("restored")), HasSubstr("n <= 105")));
}

TEST(StatementDraft, NamesSettleALayoutThatTheSampleLeavesOpen) {
    expect_read(
        "The first line contains integers n and m (1 ≤ n ≤ 5, 1 ≤ m ≤ 9). Each of the next m lines "
        "contains n integers aij (0 ≤ aij ≤ 7).",
        {"2 2\n1 2\n3 4\n", "3 1\n1 2 3\n"}, {"1 3\n1 2 3\n"});
    expect_read("The only line contains three integers k, a, b (1 ≤ k, a, b ≤ 9).",
                {"2 4 5\n", "9 1 1\n"}, {"1 4\n"});
}

TEST(StatementDraft, KnowsTotalsOverTests) {
    expect_read(
        "The first line contains t (1 ≤ t ≤ 9) — the number of test cases. Each test case has one "
        "line with integers n and m (1 ≤ n, m ≤ 50). It is guaranteed that the sum of n·m over all "
        "test cases does not exceed 60.",
        {"3\n1 2\n3 4\n5 6\n"}, {"2\n6 6\n5 5\n"});
}

TEST(StatementDraft, KnowsTheUsualPromises) {
    const std::string list =
        "The first line contains n (1 ≤ n ≤ 9). The next line contains n integers ai (1 ≤ ai ≤ "
        "9). ";
    expect_read(list + "All ai are distinct.", {"3\n5 1 2\n"}, {"2\n4 4\n"});
    expect_read(list + "They are given in non-decreasing order.", {"3\n1 1 2\n"}, {"2\n4 3\n"});
    expect_read(list + "It is guaranteed that a is a permutation.", {"3\n3 1 2\n"}, {"2\n1 3\n"});
    expect_read(list + "The ai are not necessarily distinct.", {"3\n5 1 2\n", "2\n4 4\n"}, {});

    const std::string graph =
        "The first line contains n and m (2 ≤ n ≤ 9, 0 ≤ m ≤ 9). Each of the next m lines contains "
        "integers u and v (1 ≤ u, v ≤ n). ";
    const std::string path = "4 3\n1 2\n2 3\n3 4\n";
    expect_read(graph + "The edges form a tree.", {path}, {"3 2\n1 2\n2 1\n"});
    expect_read(graph + "The graph is connected.", {path}, {"3 1\n1 2\n"});
    expect_read(graph + "There are no self-loops or multiple edges.", {path},
                {"3 1\n2 2\n", "3 2\n1 2\n2 1\n"});
}

TEST(StatementDraft, KnowsAlphabetsWordsAndForms) {
    expect_read("The only line contains a string s of at most 9 lowercase Latin letters.",
                {"abc\n", "zzzzzzzzz\n"}, {"A\n", "zzzzzzzzzz\n"});
    expect_read(
        "The first line contains n (1 ≤ n ≤ 9). The next line contains a binary string s of length "
        "n.",
        {"3\n101\n", "2\n00\n"}, {"2\n12\n", "2\n101\n"});
    expect_read(R"(The only line contains "left" or "right".)", {"left\n", "right\n"}, {"up\n"});
    expect_read("The only line contains the time as hh:mm.", {"12:21\n", "00:59\n"},
                {"24:00\n", "1221\n"});
    EXPECT_THAT(draft("The only line contains the score of the game.", {"12-21\n"}),
                HasSubstr("[0-9][0-9]-[0-9][0-9]  # guessed"));
}

TEST(StatementDraft, NamesTheValuesOfQueries) {
    expect_read(
        "The first line contains q (1 ≤ q ≤ 9). Each of the next q lines is a query of two types:\n"
        "\"1 x\" (0 ≤ x ≤ 5)\n\"2 l r\" (1 ≤ l ≤ r ≤ 8)",
        {"4\n1 3\n2 1 2\n2 4 4\n1 0\n"}, {"1\n1 6\n", "1\n2 3 2\n"});
}

TEST(StatementDraft, AdmitsWhatItDidNotRead) {
    const std::string file = draft(
        "It is guaranteed that Ann can win.\nInput\nThe first line contains n (1 ≤ n ≤ 9) and k. "
        "The "
        "next line contains n integers ai (5 ≤ ai ≤ 9). The polygon is convex.\nOutput\nPrint it.",
        {"2 7\n1 6\n"});
    EXPECT_THAT(file, AllOf(HasSubstr("# unread: It is guaranteed that Ann can win.\n"),
                            HasSubstr("# unread: The polygon is convex.\n"),
                            HasSubstr("# unread: The next line contains n integers ai (5"),
                            HasSubstr("7 <= k <= 7  # guessed"), Not(HasSubstr("Print it"))));
}

TEST(StatementDraft, NotesHowAnswersAreCompared) {
    const std::string start = "Input\nThe only line contains n (1 ≤ n ≤ 9).\nOutput\n";
    for (const auto& [sentence, note] : std::vector<std::pair<std::string, std::string>>{
             {"The absolute or relative error must not exceed 10 - 6.", "--tolerance 1e-6"},
             {"If there are several answers, print any of them.", "--output-checker"},
             {"You may print each letter in any case.", "--ignore-case"},
             {"This is an interactive problem.", "interactive"}})
        EXPECT_THAT(draft(start + sentence, {"5\n"}),
                    AllOf(HasSubstr("# note: "), HasSubstr(note)));
}

TEST(StatementDraft, RefusesWhatIsNoStatement) {
    std::string essay;
    while (essay.size() < 70'000) essay += "The first line contains a word.\n";
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"", "does not describe an input"},
             {"3\n1 2 3\n", "does not describe an input"},
             {"int main() {\n  for (int i = 0; i < n; i++) cout << i;\n}\n", "does not describe"},
             {std::string("\x89PNG\0\0", 6), "not text"},
             {essay, "64 KB"}})
        EXPECT_THAT([text = text] { draft(text, {"5\n"}); },
                    ThrowsMessage<Error>(HasSubstr(cause)));
}

}  // namespace
}  // namespace bycatch::statement
