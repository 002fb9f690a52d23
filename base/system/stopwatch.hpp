#pragma once

#include <atomic>
#include <chrono>

namespace bycatch {

/// The time, in seconds from some start, less the time spent stopped by Ctrl-Z. Tests put their own
/// in place of the real one.
class Clock {
  public:
    virtual ~Clock() = default;

    virtual double now() const {
        const double state = real_state;
        return state > 0 ? state : steady_seconds() + state;
    }

    // These two hold the real clock still. A signal handler may call them.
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

    /// While it is stopped, the time; else minus the time lost. One value, so no thread sees half.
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
