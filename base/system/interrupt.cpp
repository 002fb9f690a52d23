#include "base/system/interrupt.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include "base/system/stopwatch.hpp"

namespace bycatch {
namespace {

std::atomic<bool> signal_arrived{false};
thread_local std::stop_token thread_cancellation;

/// A follower is a `StoppedWithUs` process. Descriptors run out before this many are started.
constexpr std::size_t kMostFollowers = 8192;
/// A fixed table, since a signal handler reads it. Zero is a free slot.
std::array<std::atomic<pid_t>, kMostFollowers> followers;

void tell_followers(int signal) {
    for (const std::atomic<pid_t>& slot : followers) {
        if (const pid_t process = slot; process != 0) kill(process, signal);
    }
}

void handle(int signal, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART | SA_NODEFER;
    sigaction(signal, &action, nullptr);
}

/// Leaves an ignored signal ignored, as nohup and a shell without job control expect.
void handle_unless_ignored(int signal, void (*handler)(int)) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    if (before.sa_handler != SIG_IGN) handle(signal, handler);
}

void stop_with_followers(int signal) {
    static std::atomic<bool> stopping = false;
    if (stopping.exchange(true)) return;
    const int error = errno;
    Clock::stop();
    tell_followers(SIGTSTP);
    handle(signal, SIG_DFL);
    raise(signal);  // Returns once we are continued.
    handle(signal, stop_with_followers);
    tell_followers(SIGCONT);
    Clock::resume();
    errno = error;
    stopping = false;
}

}  // namespace

void catch_signals() {
    const auto interrupt = [](int /*signal*/) { signal_arrived = true; };
    handle(SIGINT, interrupt);
    handle(SIGTERM, interrupt);
    handle_unless_ignored(SIGHUP, interrupt);
    for (const int signal : {SIGTSTP, SIGTTIN, SIGTTOU})
        handle_unless_ignored(signal, stop_with_followers);
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
    handle(SIGCHLD, SIG_DFL);
}

StoppedWithUs::StoppedWithUs(pid_t process) {
    for (std::atomic<pid_t>& slot : followers) {
        pid_t vacant = 0;
        if (!slot.compare_exchange_strong(vacant, process)) continue;
        slot_ = &slot;
        return;
    }
}

StoppedWithUs::~StoppedWithUs() {
    if (slot_ != nullptr) *slot_ = 0;
}

bool interrupted() { return signal_arrived; }

CancelledBy::CancelledBy(std::stop_token token) { thread_cancellation = std::move(token); }

CancelledBy::~CancelledBy() { thread_cancellation = {}; }

void throw_if_cancelled() {
    if (interrupted() || thread_cancellation.stop_requested()) throw Interrupted();
}

}  // namespace bycatch
