// Wrong solutions are found, shrunk to the least, and diagnosed.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

using WrongAnswer = EndToEndWithCpp;

struct KnownMistake {
    std::string name;
    Source (*source)();
    Shape least;  ///< Found by trying every smaller input on the edited program.
};

void PrintTo(const KnownMistake& mistake, std::ostream* stream) { *stream << mistake.name; }

Source never_eats() { return correct_cpp().with("eat(sharks);", ""); }
Source catches_first() { return correct_cpp().with(" || sharks[i].row < sharks[top].row", ""); }

const std::vector<KnownMistake> kKnownMistakes = {
    {"direction_not_kept", wrong_cpp, {1, 8, 2}},
    {"period_2n", [] { return correct_cpp().with("2 * length - 2", "2 * length"); }, {1, 8, 8}},
    {"period_2n_minus_1", [] { return correct_cpp().with("length - 2", "length - 1"); }, {1, 4, 3}},
    {"wraps_round",
     [] {
         return correct_cpp()
             .with("2 * length - 2", "length")
             .with("step = -step", "at -= step * length");
     },
     {1, 6, 1}},
    {"never_eats", never_eats, {2, 4, 1}},
    {"catches_first_listed", catches_first, {2, 4, 0}},
    {"no_swim_without_catch",
     [] {
         return correct_cpp().with("total += caught;", "if (!caught) continue; total += caught;");
     },
     {1, 4, 1}},
};

class CataloguedMistake : public EndToEndWithCpp,
                          public testing::WithParamInterface<KnownMistake> {};

INSTANTIATE_TEST_SUITE_P(Each, CataloguedMistake, testing::ValuesIn(kKnownMistakes), ByName());

TEST_P(CataloguedMistake, IsShrunkToTheLeastAndNamed) {
    const Outcome outcome = stress({write("mine.cpp", GetParam().source())});
    const Result result = require_verdict(outcome, "wrong-answer");
    EXPECT_EQ(require_report(outcome, 1).stopped_by, "failure");
    EXPECT_EQ(result.program, "mine.cpp");
    EXPECT_EQ(shape_of(result.input), GetParam().least) << result.input;
    EXPECT_TRUE(is_valid(result.input));
    EXPECT_EQ(result.expected, true_answer(result.input));
    EXPECT_NE(result.actual, result.expected);
    EXPECT_EQ(result.mistake, replace_all(GetParam().name, "_", "-"));
    EXPECT_THAT(result.candidates, ElementsAre(result.mistake));
    EXPECT_THAT(result.minimality, Not(IsEmpty()));
}

TEST_F(WrongAnswer, TheExampleOfTheReadmeIsDiagnosed) {
    const Result result =
        require_verdict(stress({example_path("fishing/mine.cpp")}), "wrong-answer");
    EXPECT_EQ(shape_of(result.input), shape_of(kBounceCase));
    EXPECT_EQ(result.mistake, "direction-not-kept");
}

TEST_F(WrongAnswer, ShrinkReducesAFullGridToTheLeast) {
    const std::string full =
        generate({"--seed", "1", "--profile", "full", "--rows", "100", "--cols", "100"});
    const Outcome outcome = bycatch({"shrink", write("mine.cpp", never_eats()), "--input",
                                     write("full.in", full), "--json", "--no-sanitize"});
    const Result result = require_verdict(outcome, "wrong-answer");
    EXPECT_EQ(shape_of(result.input), (Shape{2, 4, 1}));
    EXPECT_GT(result.shrink_runs, 0);
    EXPECT_EQ(read("bycatch-out/mine.cpp/counterexample.in"), result.input);
    EXPECT_TRUE(read("bycatch-out/mine.cpp/original.in") == full);
}

TEST_F(WrongAnswer, ShrinkingAnInputThatPassesFindsNothing) {
    const Outcome outcome =
        bycatch({"shrink", solver_path("reflect"), "--input", "-", "--json"}, kMealCase);
    EXPECT_THAT(require_report(outcome, 0).verdicts(), ElementsAre("agrees"));
}

TEST_F(WrongAnswer, ANarrowIntegerIsFoundAndItsThresholdNamed) {
    write("mine.cpp", correct_cpp().after_each_shark("s.speed = (unsigned char)s.speed;"));
    const Result result = require_verdict(stress({"mine.cpp"}), "wrong-answer");
    EXPECT_EQ(shape_of(result.input), (Shape{1, 8, 256}));
    EXPECT_THAT(result.depends_on, Contains(HasSubstr("256")));
}

TEST_F(WrongAnswer, AnUncataloguedBugGetsObservationsButNoName) {
    write("mine.cpp", correct_cpp().with("total += caught;", "if (col != 37) total += caught;"));
    const Result result = require_verdict(stress({"mine.cpp"}), "wrong-answer");
    EXPECT_EQ(shape_of(result.input), (Shape{1, 2 * 37, 0}));
    EXPECT_THAT(result.mistake, IsEmpty());
    EXPECT_THAT(result.candidates, IsEmpty());
    EXPECT_THAT(result.observations, Contains(HasSubstr("second 37")));
}

TEST_F(WrongAnswer, ABugThatNeedsManySharksKeepsJustEnough) {
    write("mine.cpp", correct_cpp().before_answer("if (count >= 200) total++;"));
    const Result result = require_verdict(stress({"mine.cpp"}), "wrong-answer");
    EXPECT_EQ(shape_of(result.input), (Shape{200, 200, 0}));
}

TEST_F(WrongAnswer, SaysWhenTheOrderOfTheLinesMatters) {
    const Result result =
        require_verdict(stress({write("mine.cpp", catches_first())}), "wrong-answer");
    EXPECT_THAT(result.depends_on, Contains(ContainsRegex("swap|order")));
}

TEST_F(WrongAnswer, DoesNotShrinkIntoACrash) {
    write("mine.cpp", correct_cpp().before_answer("if (count < 3) abort(); total++;"));
    const Outcome outcome = stress({"mine.cpp", "--profile", "small", "--sharks", "6..9"});
    EXPECT_EQ(shape_of(require_verdict(outcome, "wrong-answer").input).sharks, 3);
}

TEST_F(WrongAnswer, JobsAndColdStartsDoNotChangeTheCounterexample) {
    write("mine.cpp", wrong_cpp());
    const Result alone = require_verdict(stress({"mine.cpp", "--jobs", "1"}), "wrong-answer");
    const std::string original = read("bycatch-out/mine.cpp/original.in");
    for (const Words& options : {Words{"--jobs", "5"}, Words{"--jobs", "2", "--cold"}}) {
        const Outcome outcome = stress(Words{"mine.cpp", "--out", options[1]} + options);
        EXPECT_EQ(require_verdict(outcome, "wrong-answer").input, alone.input);
        EXPECT_EQ(read(options[1] + "/mine.cpp/original.in"), original);
    }
}

TEST_F(WrongAnswer, TheOriginalIsTheGeneratorsLowestFailingCase) {
    const auto generated = [&](int number) {
        return generate({"--seed", "1", "--profile", "small", "--case", std::to_string(number)});
    };
    const auto passes = [&](const std::string& input) {
        return run({BYCATCH_WRONG_SOLVER}, input).out == true_answer(input) + "\n";
    };
    int number = 1;
    while (number < 200 && passes(generated(number))) ++number;

    std::filesystem::copy_file(BYCATCH_WRONG_SOLVER, path("mine"));
    require_verdict(stress({"mine", "--profile", "small", "--jobs", "4"}), "wrong-answer");
    EXPECT_EQ(read("bycatch-out/mine/original.in"), generated(number));
}

TEST_F(WrongAnswer, EachProgramGetsItsOwnResult) {
    const Outcome outcome =
        stress({write("wrong.cpp", wrong_cpp()), write("right.cpp", correct_cpp()), "--profile",
                "small", "--cases", "200"});
    const Report report = require_report(outcome, 1);
    ASSERT_THAT(report.programs(), ElementsAre("wrong.cpp", "right.cpp"));
    EXPECT_THAT(report.verdicts(), ElementsAre("wrong-answer", "agrees"));
    EXPECT_EQ(report.results[1].cases, 200);
}

}  // namespace
}  // namespace bycatch::e2e
