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
/// Without --cases and --time, further cases run until the search has taken this long.
inline constexpr double kDefaultSeconds = 8.5;
/// These come first, unless --cases says otherwise. Most bugs show within a few hundred.
inline constexpr Budget kGenerated{3'000, 6};
/// If a validator rejects most of this many generated cases, the rest are grown from valid ones.
inline constexpr std::int64_t kCasesToSeeAPromise = 200;
/// The cases of a generator's first turn. Each later turn is twice as long.
inline constexpr std::int64_t kFirstTurn = 4;

// A share is a stage's part of the generated cases and of their time, as the options set them.
struct Share {
    double of_cases;
    double of_seconds;
};

inline constexpr Share kExtra{0.5, 0.5};
inline constexpr Share kExhaustive{12, 0.25};
/// This comes after the first pass over the sizes, which always runs.
inline constexpr Share kScaled{0.02, 0.08};
inline constexpr Share kShaped{0.1, 0.12};
inline constexpr Share kGuided{4, 0.35};
inline constexpr Share kClimbing{0.1, 0.1};
/// The slowest shape always runs, however few the cases.
inline constexpr Share kSlowest{0.002, 0.12};
/// The guided search gets this part of the further time.
inline constexpr double kGuidedPartOfFurther = 0.7;
/// With --cases alone, counts should decide on any machine, so a stage gets this many times as
/// long.
inline constexpr double kPatienceWithCases = 5;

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
/// Warm runs are cheap, so more of them look for a program that draws random numbers.
inline constexpr Budget kWarmRepeats{64, 0.03};
/// If those differ, fresh runs go on for this long to show the same.
inline constexpr Budget kInsistentRepeats{600, 5};
/// Runs of each shrinking candidate of a flaky failure: fresh, or warm where that varies too.
inline constexpr Budget kFlakyRepeats{8, 0.5};
inline constexpr Budget kWarmFlakyRepeats{48, 0.25};
/// The run budget in fresh processes, about two seconds' worth. Warm programs use `warm_runs`.
inline constexpr std::int64_t kColdRuns = 2'800;
/// A --time above this raises the run budget in proportion.
inline constexpr double kSecondsThatBuyMore = 4;
/// Replays and invalid candidates are cheaper than runs, so this many are allowed for each run.
inline constexpr std::int64_t kAttemptsARun = 8;
inline constexpr double kShrinkSeconds = 8;
/// Every candidate of a long input is slow, so each of its first megabytes adds to that time.
inline constexpr double kShrinkSecondsAMegabyte = 3;
inline constexpr double kMegabytesThatBuyTime = 5;
/// Without --time, halving the input restarts the clock, adding at most this multiple in all.
inline constexpr double kShrinkOvertime = 2;
/// Hangs and flaky failures get less time, since each candidate is slow to decide.
inline constexpr double kUnsteadyShrinkSeconds = 5;
/// Shrinking a timeout again under a longer probe may take this many of the case's time limits.
inline constexpr double kLimitsToShrinkAgain = 2.5;
/// How often the best input so far is confirmed and saved, so that Ctrl-C loses little.
inline constexpr double kCheckpointSeconds = 0.5;
inline constexpr double kExplainSeconds = 4;

}  // namespace bycatch::budgets
