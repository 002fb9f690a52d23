#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "checker/exec/runner.hpp"
#include "checker/search/budgets.hpp"
#include "checker/search/search.hpp"

namespace bycatch {

/// A case, and a run that failed on it.
struct Failure {
    Case posed;
    Trial trial;
    std::optional<Trial> contradiction;  ///< Of a flaky program, the run that went otherwise.
    std::int64_t shrink_runs = 0;
    Sentences minimality;

    Verdict verdict() const { return contradiction ? Verdict::flaky : trial.verdict; }
};

/// One build of a program under test: cases in, trials out. Whether its warm starts can be trusted
/// is decided here, and nowhere else.
class Solution {
  public:
    /// A sanitized build fails by a sanitizer's finding, and in no other way.
    Solution(const Search& search, std::unique_ptr<exec::Runner> runner, bool sanitized = false);

    /// The limits with which a program's runner is to be made.
    static exec::Limits limits_for(const Search& search, const exec::Program& program,
                                   bool sanitized);

    // In these three, `seconds` replaces the time limit unless it is zero.
    /// Warm if it can be, so a failure is only a suspicion.
    Trial try_quickly(Lane lane, const Case& posed, double seconds = 0);
    Trial try_fresh(Lane lane, const Case& posed, double seconds = 0);
    /// Like `try_quickly`, but for a sample of the numbers a warm pass is rerun in a fresh process.
    Trial try_audited(Lane lane, const Case& posed, std::int64_t number, double seconds = 0);
    /// For a run that has already been made.
    Trial judge(Lane lane, const Case& posed, const exec::Outcome& outcome);

    /// Fresh runs of a case, until two contradict each other or the budget is spent. The result
    /// is a pass if none failed.
    Failure repeat(Lane lane, const Case& posed, const budgets::Budget& budget);
    /// What fresh processes make of a case on which a failure was seen. If they show that a warm
    /// start changes the verdict, there are no more warm starts.
    Failure reproduce(const Case& posed, const Trial& seen);
    /// Whether that has happened, so that the warm passes before it prove nothing.
    bool warm_starts_misled() const { return warm_starts_misled_; }

    /// A time that a small case stays far below, unless it hangs.
    double probe_seconds() const;
    /// The time for one of the heaviest cases.
    double measuring_seconds() const;
    /// The time for a variation of a failing case. One that hangs must not cost a full limit.
    double seconds_for_variations(const Failure& failure) const;
    /// How many runs a search for smaller or for all inputs may take.
    std::int64_t affordable_runs() const;

    bool has_finished_a_case() const { return has_finished_a_case_; }
    /// The shortest case of any run so far that crashed, or that gave a wrong answer.
    std::optional<Case> shortest_case_with(Verdict verdict) const;
    /// Keeps a failing case in mind for that.
    void remember(const Case& posed, Verdict verdict);

    exec::Runner& runner() const { return *runner_; }
    const exec::Program& program() const { return runner_->program(); }
    bool sanitized() const { return sanitized_; }

  private:
    Trial judged(Lane lane, const Case& posed, const Judge::Launch& launch);
    bool contradict(const Trial& one, const Trial& other) const;

    const Search& search_;
    std::unique_ptr<exec::Runner> runner_;
    bool sanitized_;
    bool warm_starts_misled_ = false;
    std::atomic<bool> has_finished_a_case_ = false;
    mutable std::mutex mutex_;
    std::map<Verdict, Case> shortest_failing_;
};

}  // namespace bycatch
