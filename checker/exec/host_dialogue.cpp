// The part of Host through which a dialogue drives a case.

#include <csignal>

#include "checker/exec/host.hpp"

namespace bycatch::exec {

void Host::await_any(Host& one, Host& other) {
    constexpr int kMostMilliseconds = 5;
    constexpr std::size_t kEach = std::tuple_size_v<Events>;
    const bool are_two = &one != &other;
    std::array<pollfd, 2 * kEach> all{};
    std::ranges::copy(one.events(), all.begin());
    std::ranges::copy(other.events(), all.begin() + kEach);
    poll(all.data(), are_two ? all.size() : kEach, kMostMilliseconds);
    const auto collect_from = [&](Host& host, std::size_t first) {
        Events ready{};
        std::copy_n(all.begin() + first, kEach, ready.begin());
        if (host.is_running()) host.progress_ = host.collect(ready, host.outcome_);
    };
    collect_from(one, 0);
    if (are_two) collect_from(other, kEach);
}

std::string Host::take_output(bool may_wait) {
    bytes_said_ += outcome_.out.size();
    if (is_running()) {
        if (bytes_said_ > limits_.output_bytes) {
            abandon(Ending::flooded);
        } else if (const auto broken = monitor_->check(may_wait)) {
            abandon(*broken);
        }
    }
    return std::exchange(outcome_.out, {});
}

void Host::send(std::string_view bytes) {
    if (is_running()) talk_->send(bytes);
}

void Host::end_input() { talk_->end(); }

bool Host::has_closed_output() { return monitor_->tree().has_closed_stdout(); }

bool Host::waits_for_input() { return talk_->is_drained() && monitor_->tree().reads_stdin(); }

bool Host::interrupt() {
    if (warm_ || !program_.flushes_on_interrupt) return false;
    monitor_->tree().signal_descendants(SIGINT);
    return true;
}

void Host::abandon(Ending ending) {
    outcome_.ending = ending;
    progress_ = Progress::abandoned;
}

}  // namespace bycatch::exec
