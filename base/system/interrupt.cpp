#include "base/system/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <utility>

namespace bycatch {
namespace {

std::atomic<bool> signal_arrived{false};
thread_local std::stop_token thread_cancellation;

}  // namespace

void catch_signals() {
    struct sigaction action {};
    action.sa_handler = [](int /*signal*/) { signal_arrived = true; };
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    struct sigaction hangup {};
    sigaction(SIGHUP, nullptr, &hangup);
    if (hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // Respect nohup.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
}

bool interrupted() { return signal_arrived; }

void cancel_thread_on(std::stop_token token) { thread_cancellation = std::move(token); }

void throw_if_cancelled() {
    if (interrupted() || thread_cancellation.stop_requested()) throw Interrupted();
}

}  // namespace bycatch
