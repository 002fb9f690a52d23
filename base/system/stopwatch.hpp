#pragma once

#include <atomic>
#include <chrono>

namespace bycatch {

/// Monotonic seconds, without the time spent stopped by Ctrl-Z. Tests substitute a fake clock.
class Clock {
  public:
    virtual ~Clock() = default;

    virtual double now() const {
        const double state = real_state;
        return state > 0 ? state : steady_seconds() + state;
    }

    // `stop` and `resume` pause the real clock. A signal handler may call them.
    static void stop() { real_state = steady_seconds() + real_state; }
    static void resume() { real_state = real_state - steady_seconds(); }

    static const Clock& real() {
        static const Clock clock;
        return clock;
    }

  private:
    static double steady_seconds() {
        const auto since_start = std::chrono::steady_clock::now().time_since_epoch();
        return std::chrono::duration<double>(since_start).count();
    }

    /// The frozen time if positive; else minus the time paused. A single atomic cannot be torn.
    static inline std::atomic<double> real_state = 0;
};

class Stopwatch {
  public:
    Stopwatch() : Stopwatch(Clock::real()) {}
    explicit Stopwatch(const Clock& clock) : clock_(&clock), start_(clock.now()) {}

    double seconds() const { return clock_->now() - start_; }

  private:
    const Clock* clock_;
    double start_;
};

}  // namespace bycatch
