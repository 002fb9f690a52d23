#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "checker/exec/runner.hpp"
#include "checker/search/budgets.hpp"
#include "checker/search/ledger.hpp"
#include "checker/search/search.hpp"
#include "checker/toolchain/build.hpp"

namespace bycatch {

using toolchain::Instrumentation;

/// Runs one build of a program under test, and judges each run. No other code starts the program.
/// This class decides how long a case may run, and whether warm starts can be trusted.
class Evaluator {
  public:
    /// A sanitized build is not judged by its output. A sanitizer's finding is a crash, and any
    /// other bad ending is `inconclusive`, since the sanitizers' overhead may have caused it. A
    /// traced build gets little time, and the plain one must decide on whatever it fails.
    Evaluator(const Search& search, Ledger& ledger, std::unique_ptr<exec::Runner> runner,
              Instrumentation instrumentation = Instrumentation::none);

    /// The limits with which a program's runner is to be made.
    static exec::Limits limits_for(const Search& search, const exec::Program& program,
                                   Instrumentation instrumentation);

    /// Runs a case for the first time, with its full time, and opens an entry in the ledger. For a
    /// sample of the values of `number`, a warm pass is repeated in a fresh process.
    Trial start(Lane lane, const Case& test_case, std::int64_t number, bool fresh);

    // The functions below open no ledger entry. A nonzero `seconds` replaces the case's time.
    /// Runs warm where possible, so a failure still needs confirming.
    Trial run(Lane lane, const Case& test_case, double seconds = 0);
    Trial run_fresh(Lane lane, const Case& test_case, double seconds = 0);
    /// Runs a case until two runs contradict each other or the budget is spent. The result is a
    /// pass if none failed.
    Failure repeat(Lane lane, const Case& test_case, const budgets::Budget& budget,
                   bool fresh = true);
    /// Whether warm runs of a case differ from each other, or from `seen`.
    bool varies_when_warm(const Case& test_case, const Trial& seen);
    /// Reruns a failed case in fresh processes, and returns their result. Gives up warm starts if a
    /// warm run has another verdict.
    Failure reproduce(const Case& test_case, const Trial& seen);

    /// Whether warm starts or the sanitizers have given a false result, so passes prove nothing.
    bool is_discredited() const { return is_discredited_; }
    void set_discredited(bool is_discredited) { is_discredited_ = is_discredited; }
    /// Ends warm starts and discredits the evaluator, since one changed this case's verdict.
    void give_up_warm(const Case& test_case);

    /// Whether an overrun on this case is a timeout, and not mere slowness.
    bool must_finish(const Case& test_case) const;
    exec::Limits limits() const;
    /// The time limit of a case, including any margin or grace.
    double seconds_for(const Case& test_case) const;
    /// Raises the time limit as if the problem allowed `seconds`. False if it already allows that.
    bool extend_limit(double seconds);
    /// A short time limit that a small case exceeds only by hanging.
    double probe_seconds() const;
    /// The time limit for a variation of a failing case, kept short so that a hang is cheap.
    double seconds_for_variations(const Failure& failure) const;
    /// The number of runs that shrinking, or the exhaustive stage, may use.
    std::int64_t affordable_runs() const;

    bool has_finished_a_case() const { return has_finished_a_case_; }
    /// The shortest case passed to `remember` with this verdict.
    std::optional<Case> shortest_case_with(Verdict verdict) const;
    /// Records a crash or a wrong answer met while shrinking or explaining. Safe on any lane.
    void remember(const Case& test_case, Verdict verdict);

    const exec::Runner& runner() const { return *runner_; }
    const exec::Program& program() const { return runner_->program(); }
    const Judge& judge() const { return *search_.problem.judge; }
    bool sanitized() const { return instrumentation_ == Instrumentation::sanitizers; }
    bool traced() const { return instrumentation_ == Instrumentation::tracing; }

  private:
    Trial judged(Lane lane, const Case& test_case, double seconds, bool fresh);
    bool contradict(const Trial& one, const Trial& other) const;

    const Search& search_;
    Ledger& ledger_;
    std::unique_ptr<exec::Runner> runner_;
    Instrumentation instrumentation_;
    double extension_ = 1;  ///< A factor on the time limit.
    std::atomic<bool> is_discredited_ = false;
    std::atomic<bool> has_finished_a_case_ = false;
    mutable std::mutex mutex_;
    std::map<Verdict, Case> shortest_failing_;
};

/// The CPU time of a run, or the best guess at it.
double seconds_of(const exec::Outcome& outcome);

}  // namespace bycatch
