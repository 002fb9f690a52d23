#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "checker/problem/case.hpp"

namespace bycatch {

/// Whether `other` is `input` with an item fewer, or with values that are all but the same. No
/// program that is merely slow is a hundred times quicker on such an input.
bool is_neighbour(std::string_view input, std::string_view other);

/// An input that overran, beside a neighbour that did not.
struct Cliff {
    Case overrun;
    double neighbour_seconds = 0;
};

/// Watches the shrinking of an overrun for its smallest step that stands at a cliff.
/// Safe on any lane.
class CliffWatch {
  public:
    explicit CliffWatch(Case overrun) : current_(std::move(overrun)) {}

    void note_step(const Case& overrun);
    void note_pass(const std::string& input, double seconds);
    const std::optional<Cliff>& cliff() const { return cliff_; }

  private:
    struct Pass {
        std::string input;
        double seconds;
    };

    void compare_with(const Pass& pass);

    std::mutex mutex_;
    Case current_;
    /// A bisection meets the neighbour before it meets the step.
    std::deque<Pass> recent_passes_;
    std::optional<Cliff> cliff_;
};

}  // namespace bycatch
