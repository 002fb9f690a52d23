#include "generator/constraints/drafting/draft.hpp"

#include <gmock/gmock.h>

#include "generator/constraints/drafting/outline.hpp"
#include "tests/constraints/support/files.hpp"

namespace bycatch::constraints {
namespace {

std::string drafted_layout(const std::vector<std::string>& samples) {
    const std::string file = draft(samples);
    const std::size_t start = file.find('\n', file.rfind("\n# ") + 1) + 1;
    return file.substr(start, file.find("where\n") - start);
}

TEST(Draft, FindsTheCountsThatGovernArraysLinesAndTests) {
    EXPECT_EQ(drafted_layout({"4 9\n5 6 7 8\n"}), "n x\na[n]\n");
    EXPECT_EQ(drafted_layout({"2\n3\n7 8 9\n1\n5\n"}), "t\nrepeat t:\n  n\n  a[n]\n");
    EXPECT_EQ(drafted_layout({"2 3\n5 6 7\n8 9 5\n"}), "n m\nrepeat n:\n  a[m]\n");
    EXPECT_EQ(drafted_layout({"7 8\n9 5\n6 6\n0 0\n"}), "repeat 1..3:\n  x y\n0 0\n");
    EXPECT_EQ(drafted_layout({"4\npush 5\npop\npush 7\npop\n"}),
              "n\nrepeat n:\n  either:\n    \"pop\"\n    \"push\" x\n");
}

TEST(Draft, GivesWordsTheirAlphabetsAndNumbersTheBoundsSeen) {
    EXPECT_THAT(draft({"2 4\n.#..\n##.S\n", "1 3\n..S\n"}),
                testing::EndsWith("  1 <= n <= 2\n  3 <= m <= 4\n  s matches [#.S]{m}\n"));
    EXPECT_THAT(draft({"1.50\n", "-2.25\n"}),
                testing::EndsWith("  x has 2 decimals\n  -2.25 <= x <= 1.50\n"));
    EXPECT_THAT(draft({"5\n1 2\n1 3\n3 4\n3 5\n"}), testing::EndsWith("  tree(n, x, y)\n"));
}

TEST(Draft, MakesEverySampleValid) {
    std::vector<std::vector<std::string>> sets{{"  *\n * *  \n\n]\\^-\" # x\n"},
                                               {"안녕 é\n"},
                                               {"1\n", "a b\nc\n"},
                                               {"007 1e5 +3 -0 1.\n"}};
    for (const auto& entry : std::filesystem::directory_iterator(kProblemsFolder)) {
        const Generator generator = generator_of(read_file(entry));
        sets.push_back({generator.generate(1, 60).input, generator.generate(1, 90).input});
    }
    for (const std::vector<std::string>& samples : sets) {
        const Model model = parse(draft(samples), "draft.txt");
        for (const std::string& sample : samples)
            EXPECT_EQ(read_input(model, sample).fault, std::nullopt) << sample;
    }
}

TEST(Draft, RefusesWhatIsNoInput) {
    EXPECT_THROW(draft({"\n"}), Error);
    EXPECT_THROW(draft({"\x01\x02\n"}), Error);
}

TEST(Outlines, ARoundOfNoLinesDoesNotRepeatForEver) {
    const std::vector<std::string> texts{"4 0\n0 0\n0 1\n1 0\n1 1\n", "4 2\n0 0\n0 1\n1 0\n1 1\n"};
    EXPECT_GT(find_outlines(split_samples(texts), 150).size(), 10);
}

}  // namespace
}  // namespace bycatch::constraints
