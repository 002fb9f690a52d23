#pragma once

#include <mutex>

#include "base/system/stopwatch.hpp"
#include "checker/exec/process_tree.hpp"

namespace bycatch::exec {

/// A clock that slows down in proportion to the CPU time that unrelated processes take from
/// bycatch's cores. A budget on it buys as many cases on a busy machine as on an idle one.
class WorkClock final : public Clock {
  public:
    explicit WorkClock(int lanes);

    double now() const override;

  private:
    /// Returns the CPU time of bycatch and its descendants, plus the idle time of their cores.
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
