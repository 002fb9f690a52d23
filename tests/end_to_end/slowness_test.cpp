// A hang is a failure, and slowness is inconclusive. What tells them apart is the number of sharks,
// or a neighbouring input that ends at once.

#include "tests/end_to_end/harness.hpp"

namespace bycatch::e2e {
namespace {

class Slowness : public EndToEndWithCpp {
  protected:
    /// One case of 12 sharks, on a program that never ends from `sharks` on.
    Outcome stress_overrunning_from(int sharks, const Words& options) const {
        const std::string spin =
            "for (volatile int n = count; n >= " + std::to_string(sharks) + ";);";
        return stress(Words{write("mine.cpp", correct_cpp().before_answer(spin)), "--cases", "1",
                            "--rows", "4..4", "--cols", "4..4", "--sharks", "12..12"} +
                      options);
    }
};

TEST_F(Slowness, OverrunningOnTenSharksIsATimeout) {
    const Result result = require_verdict(stress_overrunning_from(10, {}), "timeout");
    EXPECT_EQ(shape_of(result.input).sharks, 10);
}

TEST_F(Slowness, OverrunningAtACliffIsATimeout) {
    const Result result = require_verdict(stress_overrunning_from(11, {}), "timeout");
    EXPECT_EQ(shape_of(result.input).sharks, 11);
}

TEST_F(Slowness, TimeThatGrowsWithTheSizeIsInconclusive) {
    write("mine.cpp",
          correct_cpp().before_answer(
              "for (volatile long long i = 0; i < 1000LL * count * count * count; i = i + 1);"));
    const Outcome outcome = stress({"mine.cpp", "--cases", "1", "--rows", "40..40", "--cols",
                                    "40..40", "--sharks", "1000..1000"});
    const Result result = require_verdict(outcome, "inconclusive");
    EXPECT_EQ(result.unfinished, 1);
    EXPECT_THAT(result.detail, HasSubstr("--time-limit"));
    EXPECT_EQ(shape_of(read("bycatch-out/mine.cpp/unfinished.in")).sharks, 1000);
}

TEST_F(Slowness, WithAGivenLimitAnyOverrunIsATimeout) {
    const Outcome outcome = stress_overrunning_from(11, {"--time-limit", "0.3"});
    EXPECT_EQ(shape_of(require_verdict(outcome, "timeout").input).sharks, 11);
}

TEST_F(Slowness, AWrongProgramIsShrunkFromAnInputThatItCannotFinish) {
    write("mine.cpp", wrong_cpp().before_answer("for (volatile int n = count; n > 100;);"));
    write("big.in", generate({"--seed", "1", "--profile", "large", "--sharks", "1000"}));
    const Outcome outcome =
        bycatch({"shrink", "mine.cpp", "--input", "big.in", "--no-sanitize", "--json"});
    EXPECT_EQ(require_verdict(outcome, "wrong-answer").mistake, "direction-not-kept");
}

TEST_F(Slowness, ADefaultRunMeasuresAndSavesTheHeaviestInputs) {
    const std::string touches_24_mb =
        "static volatile char block[24 << 20]; "
        "if (count >= 5000) for (int i = 0; i < 24 << 20; i += 4096) block[i] = 1;";
    write("mine.cpp", correct_cpp().before_answer(touches_24_mb));
    const Result result = require_verdict(stress({"mine.cpp"}), "agrees");
    ASSERT_THAT(result.timing, Not(IsEmpty()));
    for (const Timing& timing : result.timing) {
        EXPECT_TRUE(timing.finished) << timing.input;
        EXPECT_GT(timing.cpu_seconds, 0);
        EXPECT_LT(timing.peak_mb, 48);
    }
    EXPECT_THAT(result.timing, Contains(testing::Field(&Timing::peak_mb, testing::Ge(24))));
    std::vector<int> saved_sharks;
    for (const std::string& name : files_in("bycatch-out/mine.cpp")) {
        if (name.ends_with(".in")) saved_sharks.push_back(shape_of(read(name)).sharks);
    }
    EXPECT_THAT(saved_sharks, Contains(10000));
}

}  // namespace
}  // namespace bycatch::e2e
