#include "checker/exec/monitor.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace bycatch::exec {
namespace {

/// What runtimes say when memory is refused to them.
bool ran_out_of_memory(std::string_view err) {
    constexpr std::array kSigns{"std::bad_alloc", "MemoryError", "heap out of memory",
                                "memory allocation of"};
    return std::any_of(kSigns.begin(), kSigns.end(),
                       [&](const char* sign) { return text::contains(err, sign); });
}

}  // namespace

std::optional<Ending> Monitor::check() {
    const double now = stopwatch_.seconds();
    if ((now - sampled_at_) * 1000 < kMillisecondsApart) return std::nullopt;

    const Usage usage = tree_.usage();
    if (!cpu_before_) cpu_before_ = usage.cpu_seconds;
    cpu_seconds_ = std::max(cpu_seconds_, usage.cpu_seconds - *cpu_before_);
    if (usage.asleep) seconds_asleep_ += std::min(now - sampled_at_, 0.1);
    sampled_at_ = now;
    const double megabytes = static_cast<double>(usage.memory_bytes) / kMebibyte;
    if (megabytes > megabytes_ + 1) grew_at_ = now;
    megabytes_ = std::max(megabytes_, megabytes);

    const auto most_megabytes = static_cast<double>(limits_.megabytes);
    if (megabytes_ > most_megabytes) return Ending::memory_limit;
    // Filling memory takes time, and a hog must not pass for a hang on a slow machine.
    const bool filling_memory = megabytes_ > most_megabytes / 8 && now - grew_at_ < 0.3;
    if (cpu_seconds_ > limits_.seconds * (filling_memory ? 5 : 1)) return Ending::overran;
    if (seconds_asleep_ > limits_.seconds + std::min(limits_.seconds, 0.5)) return Ending::slept;
    if (now > 10 * limits_.seconds + 20) return Ending::overran;
    return std::nullopt;
}

void Monitor::conclude(Outcome& outcome) const {
    outcome.wall_seconds = stopwatch_.seconds();
    outcome.cpu_seconds = std::max(outcome.cpu_seconds, cpu_seconds_);
    outcome.peak_megabytes = std::max(outcome.peak_megabytes, megabytes_);
    if (outcome.succeeded()) {
        if (outcome.cpu_seconds > limits_.seconds) outcome.ending = Ending::overran;
        if (outcome.peak_megabytes > static_cast<double>(limits_.megabytes)) {
            outcome.ending = Ending::memory_limit;
        }
    } else if (ran_out_of_memory(outcome.err)) {
        outcome.ending = Ending::memory_limit;
    }
}

}  // namespace bycatch::exec
