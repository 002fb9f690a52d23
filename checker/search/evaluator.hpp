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

namespace bycatch {

/// Runs one build of a program under test: cases in, trials out. No other code starts that program
/// or calls its judge. How long a case may run, and whether warm starts can be trusted, is decided
/// here.
class Evaluator {
  public:
    /// A sanitized build is not judged by its output. A sanitizer's finding is a crash, and any
    /// other bad ending is `inconclusive`, since the sanitizers' overhead may have caused it.
    Evaluator(const Search& search, Ledger& ledger, std::unique_ptr<exec::Runner> runner,
              bool sanitized = false);

    /// The limits with which a program's runner is to be made.
    static exec::Limits limits_for(const Search& search, const exec::Program& program,
                                   bool sanitized);

    /// The first run of a case. It gets all of its time, and opens an entry in the ledger. For a
    /// sample of the numbers, a warm pass is run again in a fresh process.
    Trial start(Lane lane, const Case& test_case, std::int64_t number, bool fresh);

    // The other runs look into a case that has started. `seconds` replaces the case's own time,
    // unless it is zero.
    /// Warm if it can be, so a failure is only a suspicion.
    Trial run(Lane lane, const Case& test_case, double seconds = 0);
    Trial run_fresh(Lane lane, const Case& test_case, double seconds = 0);
    /// Fresh runs of a case, until two contradict each other or the budget is spent. The result
    /// is a pass if none failed.
    Failure repeat(Lane lane, const Case& test_case, const budgets::Budget& budget);
    /// What fresh processes make of a case on which a failure was seen. If they show that a warm
    /// start changes the verdict, there are no more warm starts.
    Failure reproduce(const Case& test_case, const Trial& seen);

    /// Whether a warm start or the sanitizers have misled, so that its passes prove nothing.
    bool is_discredited() const { return is_discredited_; }
    void set_discredited(bool is_discredited) { is_discredited_ = is_discredited; }
    /// Ends the warm starts, since one has changed the verdict on this case.
    void give_up_warm(const Case& test_case);

    /// Whether a program that cannot finish this case has failed, and is not merely slow.
    bool must_finish(const Case& test_case) const;
    /// The time that a case gets.
    double seconds_for(const Case& test_case) const;
    /// A time that a small case stays far below, unless it hangs.
    double probe_seconds() const;
    /// The time for a variation of a failing case. One that hangs must not cost a full limit.
    double seconds_for_variations(const Failure& failure) const;
    /// How many runs a search for smaller or for all inputs may take.
    std::int64_t affordable_runs() const;

    bool has_finished_a_case() const { return has_finished_a_case_; }
    /// The shortest case of any run so far that crashed, or that gave a wrong answer.
    std::optional<Case> shortest_case_with(Verdict verdict) const;
    /// Keeps a failing case in mind for that.
    void remember(const Case& test_case, Verdict verdict);

    const exec::Runner& runner() const { return *runner_; }
    const exec::Program& program() const { return runner_->program(); }
    bool sanitized() const { return sanitized_; }

  private:
    Trial judged(Lane lane, const Case& test_case, double seconds, bool fresh);
    bool contradict(const Trial& one, const Trial& other) const;

    const Search& search_;
    Ledger& ledger_;
    std::unique_ptr<exec::Runner> runner_;
    bool sanitized_;
    std::atomic<bool> is_discredited_ = false;
    std::atomic<bool> has_finished_a_case_ = false;
    mutable std::mutex mutex_;
    std::map<Verdict, Case> shortest_failing_;
};

/// The CPU time of a run, or the best guess at it.
double seconds_of(const exec::Outcome& outcome);

}  // namespace bycatch
