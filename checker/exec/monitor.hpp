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

    Monitor(pid_t warden, const Limits& limits, bool is_in_dialogue)
        : tree_(warden), limits_(limits), is_in_dialogue_(is_in_dialogue) {}

    /// Returns the limit that the case has broken, if any. The call is cheap if no sample is due.
    /// With `may_wait`, and while it is blocked on stdin, the time that passes is not its own.
    std::optional<Ending> check(bool may_wait = false);
    bool was_awake() const { return was_awake_; }
    ProcessTree& tree() { return tree_; }
    /// Fills in the time and memory of a finished case, and checks both against the limits.
    void conclude(Outcome& outcome, const std::vector<std::string_view>& out_of_memory) const;

  private:
    ProcessTree tree_;
    Limits limits_;
    bool is_in_dialogue_;
    Stopwatch stopwatch_;
    double sampled_at_ = 0;
    /// The CPU time at the first sample is subtracted, since a warm host has run earlier cases.
    std::optional<double> cpu_before_;
    double cpu_seconds_ = 0;
    double seconds_watched_ = 0;
    double seconds_asleep_ = 0;
    double megabytes_ = 0;
    double grew_at_ = 0;
    bool was_awake_ = true;
};

}  // namespace bycatch::exec
