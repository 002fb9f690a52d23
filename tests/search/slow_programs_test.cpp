// A slow program is spared the runs that would show nothing, and none of those that would.

#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "tests/search/scripted.hpp"

namespace bycatch {
namespace {

/// The limit is 2 s, and the probe a twentieth of that.
class SlowPrograms : public ScriptedSearch {
  protected:
    SlowPrograms() { add_cases(Stage::heaviest, {5'000, 6'000}); }

    /// Takes a hundredth of a second for each unit, unless `exceptions` say otherwise.
    Result test_slow(const std::map<int, Deed>& exceptions = {}, int lanes = 1) {
        return test(
            [&](int number, bool) {
                const std::lock_guard lock(mutex);
                order.push_back(number);
                const auto exception = exceptions.find(number);
                return exception != exceptions.end() ? exception->second
                                                     : right(number, number / 100.0);
            },
            lanes);
    }

    std::mutex mutex;
    std::vector<int> order;  ///< Of the runs.
};

TEST_F(SlowPrograms, AFarLargerCaseIsDroppedAndNotCounted) {
    add_cases(Stage::generated, {1, 20, 900, 2});
    const Result result = test_slow();
    EXPECT_EQ(result.verdict, Verdict::agrees);
    EXPECT_EQ(result.cases, 3);
    EXPECT_EQ(result.unfinished, 0);
    EXPECT_EQ(result.unfinished_case.value_or(Case{}).input, "5000");
}

TEST_F(SlowPrograms, NothingIsDroppedWhereOnlyCasesAreCounted) {
    settings.cases = 3;
    add_cases(Stage::generated, {1, 20, 900});
    EXPECT_EQ(smallest(test_slow({{900, wrong(1.95)}})), 900);
}

TEST_F(SlowPrograms, NothingIsDroppedForSlownessOnInputsNearlyAsLarge) {
    add_cases(Stage::generated, {1, 70, 900});
    EXPECT_EQ(smallest(test_slow({{900, wrong(1.95)}})), 900);
}

TEST_F(SlowPrograms, NoFixedTestIsDropped) {
    add_cases(Stage::fixed, {1, 20, 900});
    EXPECT_EQ(smallest(test_slow({{900, wrong(1.95)}})), 900);
}

TEST_F(SlowPrograms, AFarLargerOverrunIsNotSearchedForAHang) {
    add_cases(Stage::generated, {1, 20});
    test_slow();
    EXPECT_THAT(order, testing::ElementsAre(1, 1, 20, 5'000, 20, 6'000));
}

TEST_F(SlowPrograms, OnePassThatTheMachineDelayedHidesNoHang) {
    add_cases(Stage::generated, {1, 3});
    bool was_delayed = false;
    const Result result = test([&](int number, bool) {
        if (number == 3 && !std::exchange(was_delayed, true)) return right(number, 0.2);
        return right(number, number >= 6 ? kEndlessSeconds : 0);
    });
    EXPECT_EQ(result.verdict, Verdict::timeout);
    EXPECT_EQ(smallest(result), 6);
}

TEST_F(SlowPrograms, TheLimitsAreTriedAfterAnOverrun) {
    add_cases(Stage::generated, {1, 900});
    add_cases(Stage::boundary, {800, 4});
    EXPECT_EQ(smallest(test_slow({{4, wrong()}})), 4);
}

TEST_F(SlowPrograms, OneLaneMeasuresEarlyAndStopsAtTheFirstOverrun) {
    add_cases(Stage::generated, {1, 20, 2, 3});
    add_cases(Stage::boundary, {4});
    // The other lane must not run out of cases before the slow one has been seen.
    reference->on_answer = [&](const Case& posed) {
        const auto has_begun = [&] {
            const std::lock_guard lock(mutex);
            return std::count(order.begin(), order.end(), 5'000) > 0;
        };
        for (int wait = 0; posed.input == "2" && wait < 5'000 && !has_begun(); ++wait)
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
    };
    const Result result = test_slow({}, /*lanes=*/2);
    std::erase_if(order, [](int number) { return number != 4 && number < 5'000; });
    EXPECT_THAT(order, testing::ElementsAre(5'000, 4));
    ASSERT_EQ(result.timings.size(), 1);
    EXPECT_FALSE(result.timings[0].finished);
}

TEST_F(SlowPrograms, AnEarlyMeasurementChangesNoCounterexample) {
    add_cases(Stage::generated, {1, 20, 2, 3, 2, 3, 2, 3});
    add_cases(Stage::boundary, {9});
    for (const int lanes : {1, 2, 4}) {
        EXPECT_EQ(smallest(test_slow({{5'000, wrong()}, {9, crash()}}, lanes)), 9);
        EXPECT_EQ(smallest(test_slow({{5'000, wrong()}}, lanes)), 5'000);
    }
}

}  // namespace
}  // namespace bycatch
