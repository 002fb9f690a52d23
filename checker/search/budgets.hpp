#pragma once

// What each kind of work may cost. Counts decide wherever they can, so that a result repeats; the
// seconds only bound a slow program. A stage's budget decides whether a case starts, and never how
// long it runs.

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
/// After its first climb, which is always made, the scaled stage gets this share.
inline constexpr double kScaledShare = 0.125;
inline constexpr Budget kBoundary{kAll, 1};
/// The count is of generated cases, which follow the chosen ones and the boundary.
inline constexpr Budget kSanitized{300, 3};
inline constexpr Budget kHeaviest{kAll, 4};

/// A reference that has crashed this often, and more often than not, is of no further use.
inline constexpr std::int64_t kReferenceCrashes = 10;

// One run.

/// A case whose overrun would be no timeout gets at least this long, so that a program which
/// misses the limit on this machine can still be judged.
inline constexpr double kGraceSeconds = 3;
/// It also gets at least so many times what the reference took.
inline constexpr double kTimesTheReference = 4;
/// A small case stays far below this share of the time limit, unless it hangs.
inline constexpr double kProbeShare = 0.05;
/// A pass that takes this share of the probe's time is slow.
inline constexpr double kSlowShareOfProbe = 0.5;
/// An overrun is a hang if a neighbouring input ends this many times sooner.
inline constexpr double kCliffRatio = 100;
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
