#pragma once

#include <mutex>
#include <vector>

#include "checker/problem/input_size.hpp"

namespace bycatch {

/// Learns which inputs a slow program can do. Its cost may follow any measure or several, so one
/// failure rules out only the inputs that are like it in all of them. Safe on any lane.
class Capacity {
  public:
    /// Forgets each failure that was no larger.
    void note_done(const InputSize& size);
    void note_failed(const InputSize& size);

    /// The sizes from which inputs are taken to fail too.
    std::vector<InputSize> bounds() const;
    /// Whether an input reaches one of the bounds in every measure.
    bool rules_out(const InputSize& size) const;
    /// Whether an input is larger, in some measure, than all that were done.
    bool is_unprecedented(const InputSize& size) const;
    bool has_done_any() const;

  private:
    mutable std::mutex mutex_;
    InputSize largest_done_;
    std::vector<InputSize> failures_;
};

}  // namespace bycatch
