// A validator that is built with the stand-in for testlib.h, forwards and backwards.

#include <set>

#include "base/strings.hpp"
#include "checker/problem/recording/backwards.hpp"
#include "tests/recording/built.hpp"

namespace bycatch::recording {
namespace {

using Inputs = std::vector<std::string>;

class Format {
  public:
    explicit Format(const exec::Command& arguments)
        : runner_(built(build_reversible, "formats.cpp", arguments)),
          backwards_([this] { return &runner_; }, "it", 1, /*seed=*/1) {}

    BackwardsValidator& backwards() { return backwards_; }

    bool accepts(const std::string& input) {
        const std::string order = plain_instructions(0);
        return runner_.run(Lane::main, {.input = input, .attachments = {order}}).succeeded();
    }

    void expect(const Inputs& valid, const Inputs& invalid) {
        for (const std::string& input : valid) EXPECT_TRUE(accepts(input)) << input;
        for (const std::string& input : invalid) EXPECT_FALSE(accepts(input)) << input;
    }

  private:
    exec::ProcessRunner runner_;
    BackwardsValidator backwards_;
};

TEST(StandIn, IsAsStrictAboutNumbersAsTestlib) {
    Format({"int"}).expect({"0", "-7", "2147483647", "-2147483648"},
                           {"", "-", "+1", "01", "-0", "1.0", "1e3", " 1", "1 ", "1\n",
                            "2147483648", "99999999999999999999"});
    Format({"real"}).expect({"1e9", "-1", ".5", "+3."},
                            {"", "nan", "inf", "0x1", "1e10", "-1.1", "1..2", "1e"});
    Format({"commands"})
        .expect({"", "push 0.5\n", "push -1000.00\npop\n"},
                {"push 1\n", "push 1.\n", "push .5\n", "push 01.5\n", "push -0.0\n", "push 1.125\n",
                 "push 1000.01\n"});
}

TEST(StandIn, IsAsStrictAboutLayoutAsTestlib) {
    Format({"permutation"})
        .expect({"2\n2 1\n"}, {"2\n2 1", "2\n2  1\n", "2\n2 1 \n", "2\r\n2 1\r\n", "2\n2\t1\n",
                               "2\n2 1\n\n", "2\n2 2\n", "2\n1 3\n"});
    Format({"unfinished"}).expect({}, {""});
}

TEST(StandIn, ReadsPatternsAsTestlibDoes) {
    Format({"word", "[a-c]{2,3}"}).expect({"ab", "ccc"}, {"a", "abca", "ad"});
    Format({"word", "-?[1-9][0-9]*|0"}).expect({"0", "-10", "7"}, {"-0", "07", "-"});
    Format({"word", "id-(x|y+)"}).expect({"id-x", "id-yy"}, {"id-", "id-xy"});
    Format({"word", "[0-9]?1"}).expect({"01"}, {"1"});  // A run gives nothing back.
    Format({"line", "[a b]+"}).expect({"ab\n"}, {"a b\n", "ab"});
    Format({"line", "[a\\ +-]+"}).expect({"a -+\n"}, {"\n", "a\r\n"});
    Format({"line", "[^a]*"}).expect({"\n", "b c\n"}, {"ba\n"});
    Format({"word", "[a"}).expect({}, {"a"});
}

class Backwards : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(A, Backwards, testing::Values("tree", "permutation", "maze", "commands"),
                         [](const auto& named) { return named.param; });

TEST_P(Backwards, MakesVariedValidInputsAndReadsThemBack) {
    Format format({GetParam()});
    ASSERT_TRUE(format.backwards().can_generate());
    std::set<std::string> inputs;
    std::size_t longest = 0;
    for (std::int64_t number = 200; number < 240; ++number) {
        const auto made = format.backwards().generate(Lane::main, number);
        if (!made) continue;
        inputs.insert(made->input);
        longest = std::max(longest, made->input.size());
        EXPECT_TRUE(format.accepts(made->input)) << made->input;
        const auto read = format.backwards().read(Lane::main, made->input);
        ASSERT_TRUE(read) << made->input;
        EXPECT_TRUE(read->choices == made->choices) << made->input;
        const auto again =
            format.backwards().replay(Lane::main, {.seed = 3, .forced_choices = read->choices});
        EXPECT_EQ(again.value_or(choices::Recording{"failed"}).input, made->input);
    }
    EXPECT_GE(inputs.size(), 15U);
    EXPECT_GE(longest, 16U);
}

TEST(StandIn, StartsSmall) {
    Format format({"tree"});
    ASSERT_TRUE(format.backwards().can_generate());
    for (std::int64_t number = 1; number <= 10; ++number)
        EXPECT_LE(text::lines(format.backwards().generate(Lane::main, number).value().input).size(),
                  8U);
}

TEST(StandIn, GivesNothingForWhatIsNotValid) {
    EXPECT_FALSE(Format({"never"}).backwards().replay(Lane::main, {.seed = 1}));
    Format format({"permutation"});
    EXPECT_FALSE(format.backwards().read(Lane::main, "2\n1 1\n"));
    std::vector<choices::Choice> forced_choices =
        format.backwards().read(Lane::main, "2\n1 2\n").value().choices;
    forced_choices.back().value = 1;
    EXPECT_FALSE(format.backwards().replay(Lane::main, {.forced_choices = forced_choices}));
}

}  // namespace
}  // namespace bycatch::recording
