#pragma once

#include <optional>
#include <string>

#include "checker/exec/process_runner.hpp"
#include "checker/search/context.hpp"
#include "checker/search/result.hpp"

namespace bycatch {

/// One run, judged.
struct Trial {
    Verdict verdict = Verdict::agrees;
    exec::Outcome outcome;
    std::string objection;

    bool failed() const { return verdict != Verdict::agrees; }
    /// Whether one program would be flaky to give both for one input.
    bool contradicts(const Trial& other) const;
};

/// Fresh runs of one case.
struct Replay {
    Trial first;
    std::optional<Trial> contradiction;
};

/// A program under test: cases in, verdicts out.
class Subject {
  public:
    /// A sanitized build fails by a sanitizer's finding, and in no other way.
    Subject(const Context& context, const exec::Program& program, bool sanitized = false);

    /// `seconds`, unless zero, replaces the time limit.
    Trial try_case(Lane lane, const Case& posed, double seconds = 0);
    Trial try_fresh(Lane lane, const Case& posed, double seconds = 0);
    /// Like `try_case`, but for a sample of the numbers a warm pass is rerun in a fresh process.
    Trial try_audited(Lane lane, const Case& posed, std::int64_t number, double seconds = 0);
    /// Repeats a case until two runs contradict each other, at most `runs` times, and fewer if
    /// that would take over `seconds`.
    Replay replay(Lane lane, const Case& posed, int runs, double seconds);

    /// A time that a small case stays far below, unless it hangs.
    double probe_seconds() const;
    /// What went wrong, for people.
    std::string describe(const Case& posed, const Trial& trial) const;

    exec::ProcessRunner& runner() { return runner_; }
    const exec::ProcessRunner& runner() const { return runner_; }
    const exec::Program& program() const { return runner_.program(); }
    bool sanitized() const { return sanitized_; }

  private:
    Trial judge(Lane lane, const Case& posed, exec::Outcome outcome);

    Problem& problem_;
    bool sanitized_;
    exec::ProcessRunner runner_;
};

}  // namespace bycatch
