#include "checker/exec/monitor.hpp"

#include <algorithm>

#include "checker/exec/signs.hpp"

namespace bycatch::exec {
namespace {

constexpr double kLongestGap = 0.1;

/// Recognises an uncaught exception in a thread, as Rust, Python and Java report one.
bool thread_threw(std::string_view err) {
    if (text::contains(err, "thread '<unnamed>'") && text::contains(err, " panicked at "))
        return true;
    const std::size_t start = err.find("Exception in thread ");
    return start != std::string_view::npos &&
           mentions_any(err.substr(start), {"Traceback (most recent call last)", "\n\tat "});
}

}  // namespace

std::optional<Ending> Monitor::check(bool may_wait) {
    const double now = stopwatch_.seconds();
    if ((now - sampled_at_) * 1000 < kMillisecondsApart) return std::nullopt;

    const Usage usage = tree_.usage();
    if (!cpu_before_) cpu_before_ = usage.cpu_seconds;
    cpu_seconds_ = std::max(cpu_seconds_, usage.cpu_seconds - *cpu_before_);
    // A long gap means that bycatch was stalled, and the program may have been blocked on bycatch.
    const double gap = std::min(now - sampled_at_, kLongestGap);
    was_awake_ = !usage.asleep;
    const bool is_excused = is_in_dialogue_ && usage.asleep && (may_wait || tree_.reads_stdin());
    if (!is_excused) seconds_watched_ += gap;
    if (!is_excused && usage.asleep) seconds_asleep_ += gap;
    sampled_at_ = now;
    const double megabytes = static_cast<double>(usage.memory_bytes) / kMebibyte;
    if (megabytes > megabytes_ + 1) grew_at_ = now;
    megabytes_ = std::max(megabytes_, megabytes);

    const auto most_megabytes = static_cast<double>(limits_.megabytes);
    if (megabytes_ > most_megabytes) return Ending::memory_limit;
    // A program whose memory is still growing gets longer, so that it is not taken for a hang.
    const bool filling_memory = megabytes_ > most_megabytes / 8 && now - grew_at_ < 0.3;
    if (cpu_seconds_ > limits_.seconds * (filling_memory ? 5 : 1)) return Ending::overran;
    if (seconds_asleep_ > limits_.seconds + std::min(limits_.seconds, 0.5)) return Ending::slept;
    if (seconds_watched_ > 10 * limits_.seconds + 20) return Ending::overran;
    return std::nullopt;
}

void Monitor::conclude(Outcome& outcome, const std::vector<std::string_view>& out_of_memory) const {
    outcome.wall_seconds = stopwatch_.seconds();
    outcome.cpu_seconds = std::max(outcome.cpu_seconds, cpu_seconds_);
    outcome.peak_megabytes = std::max(outcome.peak_megabytes, megabytes_);
    if (outcome.succeeded() && thread_threw(outcome.err)) outcome.ending = Ending::thread_threw;
    if (outcome.succeeded()) {
        if (outcome.cpu_seconds > limits_.seconds) outcome.ending = Ending::overran;
        if (outcome.peak_megabytes > static_cast<double>(limits_.megabytes))
            outcome.ending = Ending::memory_limit;
    } else if (std::ranges::any_of(out_of_memory, [&](auto message) {
                   return text::contains(outcome.err, message);
               })) {
        outcome.ending = Ending::memory_limit;
    }
}

}  // namespace bycatch::exec
