#include "checker/shrink/oracle.hpp"

#include <gmock/gmock.h>

#include "base/system/interrupt.hpp"
#include "checker/shrink/moves/driver.hpp"
#include "tests/shrink/shapes.hpp"

namespace bycatch::shrink {
namespace {

struct TurnedClock : Clock {
    double now() const override { return seconds; }

    double seconds = 0;
};

Oracle::Answer passes_unless_empty(Lane, const Recording& candidate) {
    return candidate.input.empty() ? Oracle::Answer::invalid : Oracle::Answer::passes;
}

void try_all(Oracle& oracle, const std::vector<std::string>& inputs) {
    const std::vector<Recording> all(inputs.begin(), inputs.end());
    oracle.first_failing({all.size(), [&](Lane, std::size_t index) { return &all[index]; }});
}

TEST(Oracle, AShareLeavesTheRestOfTheBudget) {
    WorkerPool pool(1);
    Oracle oracle(pool, passes_unless_empty, {.runs = 4, .seconds = 60});
    oracle.with_share(0.5, [&] {
        try_all(oracle, {"a", "b", "c"});
        EXPECT_TRUE(oracle.exhausted());
    });
    EXPECT_EQ(oracle.runs(), 2);
    EXPECT_FALSE(oracle.exhausted());
    EXPECT_TRUE(oracle.has_passed("b"));
    EXPECT_FALSE(oracle.has_passed("c"));
}

TEST(Oracle, AnInvalidCandidateCostsAnAttemptAndNoRun) {
    WorkerPool pool(1);
    Oracle oracle(pool, passes_unless_empty, {.runs = 9, .seconds = 60, .attempts = 5});
    try_all(oracle, {"a", "", "a"});
    EXPECT_EQ(oracle.runs(), 1);
    EXPECT_EQ(oracle.attempts(), 1);
    EXPECT_TRUE(oracle.has_passed("a"));
    EXPECT_FALSE(oracle.has_passed(""));
}

TEST(Oracle, TheTimeStartsAgainWhenTheInputHalvesUntilTheOvertimeIsSpent) {
    WorkerPool pool(1);
    TurnedClock clock;
    Oracle oracle(pool, passes_unless_empty, {.runs = 9, .seconds = 8, .overtime = 10}, {}, clock);
    const auto ends_at = [&](double seconds) {
        clock.seconds = seconds - 0.1;
        const bool was_in_time = !oracle.out_of_time();
        clock.seconds = seconds + 0.1;
        return was_in_time && oracle.out_of_time();
    };
    const auto announce_at = [&](double seconds, std::size_t bytes) {
        clock.seconds = seconds;
        oracle.announce(Recording(std::string(bytes, 'x')));
    };
    announce_at(0, 100);
    announce_at(5, 60);
    EXPECT_TRUE(ends_at(8));
    announce_at(7, 50);
    EXPECT_TRUE(ends_at(15));
    announce_at(14, 20);
    EXPECT_TRUE(ends_at(18));
}

/// A generator of a fixed, large size, each of whose replays takes a second.
class SlowProducer : public FormatProducer, public std::enable_shared_from_this<SlowProducer> {
  public:
    SlowProducer()
        : FormatProducer([](FormatWalk& walk) { walk.array('n', 3'000, 'a', 1, shapes::kBillion); },
                         Style::generator) {}

    std::optional<choices::Recording> replay(Lane lane,
                                             const choices::ReplayRequest& request) override {
        if (++clock.seconds == cancel_at) cancellation.request_stop();
        return FormatProducer::replay(lane, request);
    }

    void shrink_for(double seconds) {
        Recording failing = *FormatProducer::replay(Lane::main, {});
        failing.producer = shared_from_this();
        WorkerPool pool(1);
        Oracle oracle(pool, passes_unless_empty, {5'000, seconds}, {}, clock);
        shrink_choices(failing, failing.producer, TextOrder(""), oracle);
    }

    TurnedClock clock;
    double cancel_at = -1;
    std::stop_source cancellation;
};

TEST(ChoiceShrinker, EndsWithinOneReplayOfItsTime) {
    const auto producer = std::make_shared<SlowProducer>();
    producer->shrink_for(8);
    EXPECT_EQ(producer->clock.seconds, 9);
}

TEST(ChoiceShrinker, EndsWithinOneReplayOfBeingCancelled) {
    const auto producer = std::make_shared<SlowProducer>();
    producer->cancel_at = 5;
    const CancelledBy cancellation(producer->cancellation.get_token());
    EXPECT_THROW(producer->shrink_for(600), Interrupted);
    EXPECT_EQ(producer->clock.seconds, 5);
}

}  // namespace
}  // namespace bycatch::shrink
