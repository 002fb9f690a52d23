#include "checker/exec/work_clock.hpp"

#include <sys/times.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "base/strings.hpp"
#include "base/system/cores.hpp"

namespace bycatch::exec {
namespace {

/// Sums the idle time of the allowed cores. A line of /proc/stat is "cpuN user nice system idle".
std::int64_t idle_ticks() {
    constexpr std::string_view kPrefix = "cpu";
    constexpr std::size_t kIdleField = 4;
    std::int64_t ticks = 0;
    std::ifstream stat("/proc/stat");
    for (std::string line; std::getline(stat, line) && line.starts_with(kPrefix);) {
        const std::vector<std::string_view> fields = text::tokens(line);
        const int core = text::parse<int>(fields.front().substr(kPrefix.size())).value_or(-1);
        if (fields.size() > kIdleField && std::ranges::count(allowed_cores(), core) > 0)
            ticks += text::parse(fields[kIdleField]).value_or(0);
    }
    return ticks;
}

}  // namespace

WorkClock::WorkClock(int lanes)
    : cores_(std::min(lanes, available_cores())),
      tree_(getpid()),
      sampled_at_(Clock::real().now()),
      available_at_sample_(seconds_available()) {}

double WorkClock::now() const {
    // The kernel counts in hundredths of a second, which is too coarse for a shorter gap.
    constexpr double kSecondsApart = 0.25;
    // The kernel's own work and the rounding must not slow the clock of an idle machine.
    constexpr double kFullShare = 0.85;
    // A run must end even where the figures are wrong, as in some sandboxes.
    constexpr double kLeastRate = 0.1;

    const std::lock_guard lock(mutex_);
    const double real = Clock::real().now();
    if (const double gap = real - sampled_at_; gap >= kSecondsApart) {
        const double available = seconds_available();
        rate_ = std::clamp((available - available_at_sample_) / (kFullShare * cores_ * gap),
                           kLeastRate, 1.0);
        worked_at_sample_ += rate_ * gap;
        available_at_sample_ = available;
        sampled_at_ = real;
    }
    last_told_ = std::max(last_told_, worked_at_sample_ + rate_ * (real - sampled_at_));
    return last_told_;
}

double WorkClock::seconds_available() const {
    static const auto ticks_a_second = static_cast<double>(sysconf(_SC_CLK_TCK));
    tms own{};
    times(&own);
    const std::int64_t ticks =
        own.tms_utime + own.tms_stime + own.tms_cutime + own.tms_cstime + idle_ticks();
    return static_cast<double>(ticks) / ticks_a_second + tree_.usage().cpu_seconds;
}

}  // namespace bycatch::exec
