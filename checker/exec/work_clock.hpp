#pragma once

#include <mutex>

#include "base/system/stopwatch.hpp"
#include "checker/exec/process_tree.hpp"

namespace bycatch::exec {

/// Runs slow by the share of its cores that other work takes from bycatch and its programs. A
/// budget on this clock buys as many cases on a busy machine as on an idle one.
class WorkClock final : public Clock {
  public:
    explicit WorkClock(int lanes);

    double now() const override;

  private:
    /// The seconds, summed over the cores, that bycatch has used or that nobody has.
    double seconds_available() const;

    double cores_;
    mutable std::mutex mutex_;
    mutable ProcessTree tree_;
    mutable double sampled_at_;
    mutable double available_at_sample_;
    mutable double worked_at_sample_ = 0;
    mutable double rate_ = 1;
    mutable double last_told_ = 0;
};

}  // namespace bycatch::exec
