// How the stages share their budgets, and what they claim of a pass.

#include "tests/search/scripted.hpp"

namespace bycatch {
namespace {

using Stages = ScriptedSearch;

CaseSource endless(int number, int& made) {
    return {.make = [number, &made](Lane, std::int64_t) {
        ++made;
        return Case{.input = std::to_string(number)};
    }};
}

TEST_F(Stages, AGeneratorOfHugeCasesDoesNotUseUpTheTimeOfTheOthers) {
    int huge = 0;
    int small = 0;
    add_source(Stage::generated, endless(900, huge));
    add_source(Stage::generated, endless(1, small));
    const Result result =
        test([](int number, bool) { return right(number, number > 10 ? 1 : 1e-4); });
    EXPECT_LE(huge, 5);
    EXPECT_GE(small, 2'995);
    EXPECT_EQ(result.cases, huge + small);
}

TEST_F(Stages, TimeAloneLiftsTheCapOnCases) {
    int made = 0;
    settings.seconds = 5;
    add_source(Stage::generated, endless(1, made));
    stages.push_back(Stage::further);
    const Result result = test([](int number, bool) { return right(number); });
    EXPECT_GT(result.cases, 4'000);
    EXPECT_TRUE(result.out_of_time);
}

TEST_F(Stages, ADefaultPassUsesItsTimeButCasesRule) {
    int made = 0;
    add_source(Stage::generated, endless(1, made));
    stages.push_back(Stage::further);
    const auto quick = [](int number, bool) { return right(number); };
    EXPECT_GT(test(quick).cases, 8'000);
    EXPECT_LT(clock.now(), 9);
    settings.cases = 500;
    EXPECT_EQ(test(quick).cases, 500);
}

TEST_F(Stages, ASourceLearnsOnlyBetweenWholeBatches) {
    std::atomic<int> observed = 0;
    std::vector<int> learned_at;
    add_source(Stage::generated, {.size = 150,
                                  .make = [](Lane, std::int64_t) { return Case{.input = "1"}; },
                                  .observe = [&](Lane, std::int64_t, const Case&,
                                                 const exec::Outcome&) { ++observed; },
                                  .learn = [&] { learned_at.push_back(observed); }});
    test([](int number, bool) { return right(number); }, 3);
    EXPECT_THAT(learned_at, testing::ElementsAre(64, 128));
}

TEST_F(Stages, OnlyABoxThatWasTriedWholeIsClaimed) {
    for (const int last : {2, 900}) {
        CaseSource box = CaseSource::of("up to " + std::to_string(last),
                                        {{.input = "1"}, {.input = std::to_string(last)}});
        add_source(Stage::exhaustive, box);
    }
    reference->on_answer = [](Case& test_case) {
        if (test_case.input == "900") test_case.answer = Case::Answer::too_hard;
    };
    EXPECT_THAT(test([](int number, bool) { return right(number); }).evidence,
                testing::ElementsAre("Tried exhaustively: up to 2."));
}

TEST_F(Stages, ACaseTooHardForTheReferenceCountsForCrashesOnly) {
    add_cases(Stage::generated, {1, 900});
    reference->on_answer = [](Case& test_case) {
        if (number_in(test_case.input) > 10) test_case.answer = Case::Answer::too_hard;
    };
    const Result passed =
        test([](int number, bool) { return number > 10 ? wrong() : right(number); });
    EXPECT_EQ(passed.unjudged, 1);
    EXPECT_THAT(passed.reservations,
                testing::ElementsAre("answers were checked only up to numbers of 1"));
    EXPECT_EQ(
        smallest(test([](int number, bool) { return number > 20 ? crash() : right(number); })), 21);
}

TEST_F(Stages, TheFirstClimbIsMadeInAnyBudget) {
    settings.cases = 1;
    settings.seconds = 0.001;
    add_cases(Stage::generated, {1});
    CaseSource climb = CaseSource::of("", {{.input = "16"}, {.input = "32"}, {.input = "64"}});
    climb.least = climb.size;
    add_source(Stage::scaled, climb);
    EXPECT_EQ(
        smallest(test([](int number, bool) { return number > 50 ? wrong() : right(number, 0.1); })),
        51);
}

TEST_F(Stages, TheSlowestCaseOfAnyStageIsMeasured) {
    add_cases(Stage::generated, {1, 30, 2});
    const Result result = test([](int number, bool) { return right(number, number / 100.0); });
    ASSERT_EQ(result.timings.size(), 1);
    EXPECT_EQ(result.timings[0].test_case.input, "30");
    EXPECT_EQ(result.timings[0].test_case.name, "slowest");
}

TEST_F(Stages, EveryGivenFileGetsAnOutcome) {
    add_cases(Stage::given, {1, 8, 2, 9});
    std::vector<std::string> outcomes;
    for (const CheckedFile& file :
         test([](int number, bool) {
             return number == 8 ? wrong() : number == 9 ? crash() : right(number);
         }).files)
        outcomes.push_back(file.outcome);
    EXPECT_THAT(outcomes, testing::ElementsAre("agrees", "wrong-answer", "agrees", "crash"));
}

}  // namespace
}  // namespace bycatch
