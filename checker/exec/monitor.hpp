#pragma once

#include <optional>

#include "base/system/stopwatch.hpp"
#include "checker/exec/outcome.hpp"
#include "checker/exec/process_tree.hpp"

namespace bycatch::exec {

/// Holds one running case to its limits, by sampling. Most cases end before the first sample.
class Monitor {
  public:
    static constexpr int kMillisecondsApart = 15;

    Monitor(pid_t warden, const Limits& limits) : tree_(warden), limits_(limits) {}

    /// Returns the limit that the case has broken, if any. The call is cheap if no sample is due.
    std::optional<Ending> check();
    /// Fills in the time and memory of a finished case, and checks both against the limits.
    void conclude(Outcome& outcome) const;

  private:
    ProcessTree tree_;
    Limits limits_;
    Stopwatch stopwatch_;
    double sampled_at_ = 0;
    /// The CPU time at the first sample is subtracted, since a warm host has run earlier cases.
    std::optional<double> cpu_before_;
    double cpu_seconds_ = 0;
    double seconds_watched_ = 0;
    double seconds_asleep_ = 0;
    double megabytes_ = 0;
    double grew_at_ = 0;
};

}  // namespace bycatch::exec
