#pragma once

// What each kind of work may cost. Counts decide wherever they can, so that a result repeats; the
// seconds only bound a slow program.

#include <cstdint>
#include <limits>

namespace bycatch::budgets {

struct Budget {
    std::int64_t count;
    double seconds;
};

inline constexpr std::int64_t kAll = std::numeric_limits<std::int32_t>::max();
inline constexpr double kForever = std::numeric_limits<double>::infinity();

// The stages.

/// Saved and given cases are few, and were chosen by somebody.
inline constexpr Budget kChosenCases{kAll, kForever};
/// A package's tests can take minutes, and the largest come last.
inline constexpr Budget kFixedTests{kAll, 30};
/// Without --cases and --time. Bugs that random cases find at all show within a few hundred.
inline constexpr Budget kGenerated{3'000, 6};
/// The cases of a generator's first turn. Each later turn is twice as long.
inline constexpr std::int64_t kFirstTurn = 4;
/// The extra stage gets this share of the generated one's cases and time.
inline constexpr double kExtraShare = 0.5;
/// The exhaustive stage gets this share of its time, and at most so many runs for each case.
inline constexpr double kExhaustiveShare = 0.25;
inline constexpr std::int64_t kExhaustiveRunsACase = 4;
inline constexpr Budget kBoundary{kAll, 1};
/// The count is of generated cases, which follow the chosen ones and the boundary.
inline constexpr Budget kSanitized{300, 3};
inline constexpr Budget kHeaviest{kAll, 4};

// One run.

/// A tiny input gets this long before it is looked into as a hang, which is quicker than waiting.
inline constexpr double kPatienceSeconds = 1;
/// A small case stays far below this share of the time limit, unless it hangs.
inline constexpr double kProbeShare = 0.05;
/// A pass that takes this share of the probe's time is slow.
inline constexpr double kSlowShareOfProbe = 0.5;
/// Less will do when that pass is repeated, since the first time may have been a close call.
inline constexpr double kStillSlowShareOfProbe = 0.25;
/// A heaviest case gets at least this, so that the report can say by how much the limit is missed.
inline constexpr double kMeasuringSeconds = 3;
/// After a pass this long, the heaviest cases will take long enough to be started early.
inline constexpr double kSecondsWorthAHeadStart = 0.1;
/// A slow program's large case is dropped when it has taken both this share of what its stage has
/// left, and so many times its longest pass.
inline constexpr double kShareOfTimeLeft = 0.3;
inline constexpr double kTimesTheLongestPass = 1.5;
/// A case is taken to be beyond a program that was already slow on one this many times smaller.
inline constexpr std::int64_t kFarSmaller = 16;
inline constexpr double kSanitizerSlowdown = 4;
/// This machine may be slower than the judge's, so a stated limit must be missed by this factor.
inline constexpr double kStatedLimitMargin = 2;

// From a suspicious run to the report.

/// Fresh runs of a failing case, to see whether it is flaky.
inline constexpr Budget kRepeats{16, 0.15};
/// The second of those is the one that shows most flakiness, so it is worth waiting longer for.
inline constexpr double kSecondRepeatSeconds = 0.6;
/// For each candidate of a flaky failure.
inline constexpr Budget kFlakyRepeats{8, 0.5};
/// Runs in fresh processes that take about two seconds. A warm program states its own number.
inline constexpr std::int64_t kColdRuns = 2'800;
/// A --time above this multiplies the runs of a search for smaller inputs.
inline constexpr double kSecondsThatBuyMore = 4;
/// A replay or an invalid candidate costs less than a run, since no solution and reference start.
inline constexpr std::int64_t kAttemptsARun = 8;
inline constexpr double kShrinkSeconds = 8;
/// Without --time, those seconds start again when the input has halved, up to so many times over.
inline constexpr double kShrinkOvertime = 2;
/// Less, since each candidate that hangs or is flaky is slow to tell.
inline constexpr double kUnsteadyShrinkSeconds = 5;
/// How often the best input so far is confirmed and saved, so that Ctrl-C loses little.
inline constexpr double kCheckpointSeconds = 0.5;
inline constexpr double kExplainSeconds = 4;

}  // namespace bycatch::budgets
