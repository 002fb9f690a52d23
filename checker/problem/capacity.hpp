#pragma once

#include <mutex>
#include <vector>

#include "checker/problem/input_size.hpp"

namespace bycatch {

/// Learns which input sizes a slow program can finish. The cost may depend on several measures, so
/// a failure rules out only inputs that come near it in every measure. Thread-safe.
class Capacity {
  public:
    /// Records a finished input, and forgets the failures that are no larger in any measure.
    void note_done(const InputSize& size);
    void note_failed(const InputSize& size);

    /// The sizes at and above which inputs are predicted to fail.
    std::vector<InputSize> bounds() const;
    /// Whether an input reaches one of the bounds in every measure.
    bool rules_out(const InputSize& size) const;
    /// Whether an input exceeds every finished input in some measure.
    bool is_unprecedented(const InputSize& size) const;
    bool has_done_any() const;

  private:
    mutable std::mutex mutex_;
    InputSize largest_done_;
    std::vector<InputSize> failures_;
};

}  // namespace bycatch
