#pragma once

#include <mutex>
#include <optional>

#include "checker/exec/outcome.hpp"
#include "checker/problem/capacity.hpp"

namespace bycatch {

/// Decides which inputs the reference is run on and with what time limit, since it may be a brute
/// force. Thread-safe.
class Patience {
  public:
    /// False for a size on which the reference is predicted to fail. Such an input is still retried
    /// with exponential back-off, since the earlier failure may not have been due to size.
    bool is_worth_asking(const InputSize& size);
    /// The time limit for this input, or nothing until the reference has answered once.
    std::optional<double> seconds_for(std::string_view input) const;

    /// `paid_for_a_start` means that `seconds` includes a start-up that warm runs avoid.
    void note_answered(const InputSize& size, double seconds, bool paid_for_a_start);
    void note_failed(const InputSize& size);

    /// The sizes that the reference answers within its time limit.
    const Capacity& possible() const { return possible_; }
    /// The sizes that the reference answers quickly enough for thousands of cases in a run.
    const Capacity& quick() const { return quick_; }

  private:
    static constexpr std::int64_t kFirstRetry = 8;

    Capacity possible_;
    Capacity quick_;
    mutable std::mutex mutex_;
    std::optional<double> fastest_;
    std::int64_t refusals_ = 0;
    std::int64_t next_retry_ = kFirstRetry;
};

}  // namespace bycatch
