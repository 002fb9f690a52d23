#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "checker/problem/case.hpp"

namespace bycatch {

/// Whether `other` is `input` with one item removed, or with nearly equal values. A program that is
/// merely slow is not a hundred times quicker on such a neighbour.
bool is_neighbour(std::string_view input, std::string_view other);

/// An input that overran although a neighbouring input finished, which suggests a hang.
struct Cliff {
    Case overrun;
    double neighbour_seconds = 0;
};

/// Watches the shrinking of an overrun, and keeps the smallest step that has a passing neighbour.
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
    /// Passes are kept because a bisection may try the neighbour before the overrun.
    std::deque<Pass> recent_passes_;
    std::optional<Cliff> cliff_;
};

}  // namespace bycatch
