#pragma once

#include <string>

#include "base/lane.hpp"
#include "checker/exec/outcome.hpp"
#include "checker/exec/program.hpp"

namespace bycatch::exec {

/// How everything above this folder reaches a program: text in, outcome out. `ProcessRunner` is the
/// real implementation, and tests supply fakes.
class Runner {
  public:
    virtual ~Runner() = default;

    virtual const Program& program() const = 0;
    virtual const Limits& limits() const = 0;

    /// Runs the job warm if possible. `seconds`, unless zero, replaces the time limit for this run.
    Outcome run(Lane lane, const Job& job, double seconds = 0) {
        return start(lane, job, seconds, /*fresh=*/false);
    }
    /// Like `run`, but always in a fresh process. Throws Error if the machine caused a failure.
    Outcome run_fresh(Lane lane, const Job& job, double seconds = 0) {
        return start(lane, job, seconds, /*fresh=*/true);
    }

    virtual bool is_warm() const = 0;
    virtual void give_up_warm(const std::string& because) = 0;
    /// Empty unless warm starts were given up.
    virtual std::string cold_because() const = 0;

  private:
    virtual Outcome start(Lane lane, const Job& job, double seconds, bool fresh) = 0;
};

}  // namespace bycatch::exec
