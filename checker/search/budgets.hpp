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

/// Saved and given cases are few and deliberate, so all of them run.
inline constexpr Budget kChosenCases{kAll, kForever};
/// A package's tests can take minutes, and the largest come last.
inline constexpr Budget kFixedTests{kAll, 30};
/// The default without --cases and --time. Most bugs show within a few hundred random cases.
inline constexpr Budget kGenerated{3'000, 6};
/// The cases of a generator's first turn. Each later turn is twice as long.
inline constexpr std::int64_t kFirstTurn = 4;
/// The extra stage gets this share of the generated one's cases and time.
inline constexpr double kExtraShare = 0.5;
/// The exhaustive stage gets this share of the generated time, and this many runs per --cases.
inline constexpr double kExhaustiveShare = 0.25;
inline constexpr std::int64_t kExhaustiveRunsACase = 4;
/// The scaled stage gets this share after its first pass over the sizes, which always runs.
inline constexpr double kScaledShare = 0.125;
inline constexpr Budget kBoundary{kAll, 1};
/// The count caps the generated and extra cases that are rerun; other cases have only the time.
inline constexpr Budget kSanitized{300, 3};
inline constexpr Budget kHeaviest{kAll, 4};

/// The search ends once the reference has crashed this often, and on most of the cases.
inline constexpr std::int64_t kReferenceCrashes = 10;

// One run.

/// A case whose overrun would not be a timeout gets at least this long, so that a program which
/// misses the limit on this machine can still be judged.
inline constexpr double kGraceSeconds = 3;
/// Such a case also gets at least this multiple of the reference's time.
inline constexpr double kTimesTheReference = 4;
/// The probe time, as a share of the time limit. A small case exceeds it only by hanging.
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
/// The second run reveals most flakiness, so it may start this late.
inline constexpr double kSecondRepeatSeconds = 0.6;
/// Fresh runs of each shrinking candidate of a flaky failure.
inline constexpr Budget kFlakyRepeats{8, 0.5};
/// The run budget in fresh processes, about two seconds' worth. Warm programs use `warm_runs`.
inline constexpr std::int64_t kColdRuns = 2'800;
/// A --time above this raises the run budget in proportion.
inline constexpr double kSecondsThatBuyMore = 4;
/// Replays and invalid candidates are cheaper than runs, so this many are allowed for each run.
inline constexpr std::int64_t kAttemptsARun = 8;
inline constexpr double kShrinkSeconds = 8;
/// Without --time, halving the input restarts the clock, adding at most this multiple in all.
inline constexpr double kShrinkOvertime = 2;
/// Hangs and flaky failures get less time, since each candidate is slow to decide.
inline constexpr double kUnsteadyShrinkSeconds = 5;
/// How often the best input so far is confirmed and saved, so that Ctrl-C loses little.
inline constexpr double kCheckpointSeconds = 0.5;
inline constexpr double kExplainSeconds = 4;

}  // namespace bycatch::budgets
