#pragma once

#include <chrono>

namespace bycatch {

/// The time, in seconds from some start. Tests put their own in place of the real one.
class Clock {
  public:
    virtual ~Clock() = default;

    virtual double now() const {
        const auto since_start = std::chrono::steady_clock::now().time_since_epoch();
        return std::chrono::duration<double>(since_start).count();
    }

    static const Clock& real() {
        static const Clock clock;
        return clock;
    }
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
