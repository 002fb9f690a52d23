#pragma once

#include <mutex>
#include <vector>

#include "checker/problem/input_size.hpp"

namespace bycatch {

/// Learns which inputs a slow program can do. Its cost may follow any measure, so a failure is
/// blamed only on those in which the input stands out from all that the program has done.
/// Safe on any lane.
class Capacity {
  public:
    /// Forgets each failure that would have ruled this input out.
    void note_done(const InputSize& size);
    void note_failed(const InputSize& size);

    /// For each failure, the size from which inputs are taken to fail too. A measure that is not to
    /// blame has 0.
    std::vector<InputSize> bounds() const;
    /// Whether an input reaches one of the bounds in every measure.
    bool rules_out(const InputSize& size) const;
    /// Whether an input is larger, in some measure, than all that were done.
    bool is_unprecedented(const InputSize& size) const;
    bool has_done_any() const;

  private:
    InputSize bound_from(const InputSize& failed) const;

    mutable std::mutex mutex_;
    InputSize largest_done_;
    std::vector<InputSize> failures_;
};

}  // namespace bycatch
