// The verdict follows from the ledger, and the ledger from every run that started.

#include <cmath>
#include <mutex>

#include "base/random.hpp"
#include "tests/search/scripted.hpp"

namespace bycatch {
namespace {

using testing::ElementsAre;

class Ledgers : public testing::Test {
  protected:
    Ledgers() { ledger.set_closed(true); }

    void enter(int count, const Entry& entry, Stage stage = Stage::generated) {
        for (; count > 0; --count) {
            ledger.open_entry();
            ledger.enter(stage, {}, entry);
        }
    }

    Ledger ledger;
};

TEST_F(Ledgers, NoPassRestsOnNothingOrOnEmptyOutputs) {
    EXPECT_THAT(ledger.doubts(), ElementsAre(Doubt::nothing_compared));
    enter(50, {.is_blank = true});
    EXPECT_THAT(ledger.doubts(), ElementsAre(Doubt::nothing_compared));
    enter(1, {});
    EXPECT_EQ(ledger.verdict(), Verdict::agrees);
}

TEST_F(Ledgers, ACaseThatStartsAndIsNeverEnteredPreventsAPass) {
    enter(50, {});
    ledger.open_entry();
    EXPECT_THAT(ledger.doubts(), ElementsAre(Doubt::cut_short));
}

TEST_F(Ledgers, AtLeastHalfOfTheCountedCasesMustBeJudged) {
    enter(10, {});
    enter(5, {Standing::unjudged});
    enter(5, {Standing::invalid});
    enter(99, {Standing::unjudged}, Stage::boundary);
    EXPECT_EQ(ledger.verdict(), Verdict::agrees);
    enter(1, {Standing::invalid});
    enter(99, {}, Stage::exhaustive);
    EXPECT_THAT(ledger.doubts(), ElementsAre(Doubt::mostly_unchecked));
}

TEST_F(Ledgers, AnOverrunInAnyStageOutlastsANewStart) {
    enter(1, {Standing::unfinished, Failure{}}, Stage::heaviest);
    ledger.forget_passes();
    enter(50, {});
    EXPECT_THAT(ledger.doubts(), ElementsAre(Doubt::unfinished));
    ledger.enter_failure(Verdict::crash);
    EXPECT_EQ(ledger.verdict(), Verdict::crash);
}

TEST(ExitStatus, RanksInterruptErrorFailureAndDoubt) {
    Report report{.results = {Result{}}};
    EXPECT_EQ(report.exit_status(), 0);
    report.results.push_back({.verdict = Verdict::inconclusive});
    EXPECT_EQ(report.exit_status(), 3);
    report.results.push_back({.verdict = Verdict::crash});
    EXPECT_EQ(report.exit_status(), 1);
    report.errors.emplace_back("broken");
    EXPECT_EQ(report.exit_status(), 2);
    report.stopped_by = StoppedBy::interrupt;
    EXPECT_EQ(report.exit_status(), 130);
}

/// Random problems, options and programs.
class RandomSearches : public ScriptedSearch {
  protected:
    static constexpr int kSeeds = 1'500;

    static int any_size(Random& random) { return random.in({1, 1 << random.in({1, 13})}); }

    void draw_problem(Random& random) {
        problem.sources.clear();
        add_cases(Stage::generated, {1});
        for (const Stage stage : {Stage::fixed, Stage::generated, Stage::extra, Stage::exhaustive,
                                  Stage::scaled, Stage::boundary, Stage::heaviest}) {
            std::vector<int> numbers(random.below(6));
            for (int& number : numbers) number = any_size(random);
            add_cases(stage, numbers);
        }
        problem.limits.are_stated = random.one_in(4);
        settings = {};
        if (random.one_in(4)) settings.time_limit = random.pick({0.5, 2.0, 10.0});
        if (random.one_in(4)) settings.seconds = random.pick({0.01, 1.0});
        if (random.one_in(4)) settings.cases = random.in({1, 5});
    }

    /// Smooth in the size, and within the limit on tiny inputs.
    static std::function<double(int)> draw_speed(Random& random) {
        const double start = random.pick({0.001, 0.001, 0.03, 0.07, 0.3});
        const double unit = random.pick({0.0, 1e-6, 1e-4, 1e-3});
        const int power = random.in({1, 3});
        return [=](int number) { return start + unit * std::pow(number, power); };
    }
};

TEST_F(RandomSearches, NoProgramAgreesAfterAWrongOrEndlessRun) {
    int faulty_searches = 0;
    for (int seed = 0; seed < kSeeds; ++seed) {
        Random random(seed, 0);
        draw_problem(random);
        const auto speed = draw_speed(random);
        const int from = any_size(random);
        const int step = random.pick({1, 1, 2, 7});
        const Deed fault = random.pick(
            {wrong(), wrong(1.5), wrong(2.5), wrong(20), crash(), right(0, kEndlessSeconds)});
        std::atomic<bool> has_misbehaved = false;
        const Result result = test(
            [&](int number, bool) {
                if (number < from || number % step != 0) return right(number, speed(number));
                has_misbehaved = true;
                return Deed(fault);
            },
            random.in({1, 3}));
        if (!has_misbehaved) continue;
        ++faulty_searches;
        ASSERT_NE(result.verdict, Verdict::agrees) << "seed " << seed;
    }
    EXPECT_GT(faulty_searches, kSeeds / 2);
}

TEST_F(RandomSearches, ARightProgramFailsOnlyByOverrunningAGivenOrStatedLimit) {
    int timeouts = 0;
    int doubts = 0;
    for (int seed = 0; seed < kSeeds; ++seed) {
        Random random(seed, 1);
        draw_problem(random);
        const auto speed = draw_speed(random);
        const Result result =
            test([&](int number, bool) { return right(number, speed(number)); }, random.in({1, 3}));
        doubts += result.verdict == Verdict::inconclusive ? 1 : 0;
        if (!result.counterexample) continue;
        ++timeouts;
        ASSERT_EQ(result.verdict, Verdict::timeout) << "seed " << seed;
        ASSERT_TRUE(settings.time_limit || problem.limits.are_stated) << "seed " << seed;
        ASSERT_GT(speed(smallest(result)), settings.time_limit.value_or(4)) << "seed " << seed;
    }
    EXPECT_GT(timeouts, kSeeds / 20);
    EXPECT_GT(doubts, kSeeds / 20);
}

}  // namespace
}  // namespace bycatch
