#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "checker/run/crew.hpp"
#include "checker/run/outcome.hpp"
#include "checker/run/program.hpp"

namespace bycatch::run {

class Host;

/// Runs a program's cases on any lane: warm while that works, and cold from then on.
class Runner {
  public:
    Runner(Program program, const Limits& limits, std::size_t lanes);
    ~Runner();

    const Program& program() const { return program_; }
    const Limits& limits() const { return limits_; }

    /// `seconds`, unless zero, replaces the time limit for this run.
    Outcome run(Lane lane, const Job& job, double seconds = 0);
    /// The same, always in a fresh process.
    Outcome run_fresh(Lane lane, const Job& job, double seconds = 0);

    bool is_warm() const { return warm_; }
    void give_up_warm(const std::string& because);
    /// Empty unless warm starts were given up.
    std::string cold_because() const;

  private:
    struct Hosts {
        std::unique_ptr<Host> warm;
        std::unique_ptr<Host> cold;
    };

    Limits limits_for(double seconds) const;

    Program program_;
    Limits limits_;
    std::vector<Hosts> lanes_;
    std::atomic<bool> warm_;
    mutable std::mutex mutex_;
    std::string cold_because_;
};

}  // namespace bycatch::run
