#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "checker/exec/outcome.hpp"
#include "checker/problem/capacity.hpp"

namespace bycatch {

/// Decides which inputs a reference is asked, and for how long, since it may be a brute force.
/// Safe on any lane.
class Patience {
  public:
    /// False for an input like one that it could not do. Now and then such an input is let through
    /// all the same, since the failure may have had another cause than size.
    bool is_worth_asking(const InputSize& size);
    /// The seconds that an answer is worth; nothing until it has given one.
    std::optional<double> seconds_for(std::string_view input) const;

    /// `paid_for_a_start` if the time includes the start of a runtime that usually is warm.
    void note_answered(const InputSize& size, double seconds, bool paid_for_a_start);
    void note_failed(const InputSize& size);

    /// What it can do within that time.
    const Capacity& possible() const { return possible_; }
    /// What it can do so quickly that thousands of cases fit in a run.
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
