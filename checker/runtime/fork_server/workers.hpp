#pragma once

// A worker is a copy of the server that serves case after case, and puts its memory back between
// them. It has two ways to run a case, `InPlace` and `InAChild`.

#include <sched.h>
#include <ucontext.h>

#include <utility>

#include "checker/runtime/fork_server/confinement.hpp"
#include "checker/runtime/fork_server/serving.hpp"
#include "checker/runtime/fork_server/snapshot.hpp"

namespace bycatch::exec::server {

inline constexpr std::size_t kStackBytes = std::size_t{64} << 10U;

/// A worker's exit status.
enum WorkerEnd : std::uint8_t { kWornOut, kShortLived, kUnsuited };

inline ucontext_t program_start;
inline volatile bool in_a_case = false;

class InPlace {
  public:
    /// Must run before the snapshot is taken, so that restoring it keeps `running` set.
    InPlace() { running = this; }

    bool prepare() {
        struct sigaction action {};
        action.sa_sigaction = [](int, siginfo_t* cause, void*) {
            if (cause->si_errno == kCallRefused) syscall(SYS_exit, kUnsuited);
            running->status_ = cause->si_errno;
            setcontext(&running->worker_);
        };
        action.sa_flags = SA_SIGINFO;
        measure();
        return own::keep_streams() && sigaction(SIGSYS, &action, nullptr) == 0 &&
               Confinement(&usage_).impose();
    }

    End run() {
        const End before = used_so_far_;
        in_a_case = true;
        swapcontext(&worker_, &program_start);
        if (!own::put_back_descriptors()) syscall(SYS_exit, kUnsuited);
        measure();
        End end = used_so_far_;
        end.reply.cpu_microseconds -= before.reply.cpu_microseconds;
        end.page_faults -= before.page_faults;
        return end;
    }

  private:
    void measure() {
        syscall(SYS_getrusage, RUSAGE_SELF, &usage_);
        used_so_far_ = {reply_from(W_EXITCODE(status_, 0), usage_), faults_in(usage_)};
    }

    static inline InPlace* running = nullptr;
    ucontext_t worker_{};
    rusage usage_{};
    End used_so_far_{};
    volatile int status_ = 0;
};

class InAChild {
  public:
    bool prepare() const {
        syscall(SYS_prctl, PR_SET_CHILD_SUBREAPER, 1);
        return stack_ != nullptr;
    }

    End run() const {
        const auto enter_program = [](void*) {
            leave_the_server();
            in_a_case = true;
            return setcontext(&program_start);
        };
        return await_end_of(
            __clone(enter_program, stack_ + kStackBytes, CLONE_VM | SIGCHLD, nullptr));
    }

  private:
    char* stack_ = map_memory(kStackBytes);
};

/// What the server gives each of its workers.
struct Workplace {
    Snapshot surveyed;
    char* stack;                ///< A worker needs its own stack, since cases use the main one.
    volatile bool* owes_reply;  ///< Points to memory that the server and the worker share.
};

/// Serves until the memory cannot be put back. Returns a WorkerEnd.
template <class Way>
int work(void* given) {
    constexpr int kWorthwhile = 8;
    Workplace place = *static_cast<const Workplace*>(given);
    Snapshot& snapshot = place.surveyed;
    Way way;
    die_with_parent();
    if (!snapshot.take()) return kShortLived;
    if (!way.prepare()) return kUnsuited;
    for (int served = 1;; served += served < kWorthwhile ? 1 : 0) {
        await_request();
        *place.owes_reply = true;
        const End end = way.run();
        send(end.reply);
        *place.owes_reply = false;
        if (!snapshot.restore(end.page_faults))
            return served == kWorthwhile ? kWornOut : kShortLived;
    }
}

/// Starts one worker after another. Returns false once workers have proved too short-lived to pay,
/// and true if `Way` does not suit the program but another way may.
template <class Way>
bool employ_workers(Workplace& place) {
    for (int short_lived = 0; short_lived < 3;) {
        const std::int64_t end =
            await_end_of(__clone(work<Way>, place.stack + kStackBytes, SIGCHLD, &place))
                .reply.wait_status;
        if (std::exchange(*place.owes_reply, false)) {
            send({.remark = Remark::not_modelled});
            return true;
        }
        if (end != W_EXITCODE(kWornOut, 0) && end != W_EXITCODE(kShortLived, 0)) return true;
        short_lived = end == W_EXITCODE(kWornOut, 0) ? 0 : short_lived + 1;
    }
    return false;
}

/// Returns to run a case, with `in_a_case` set, or else once workers have proved not to pay.
inline void serve_from_workers() {
    widen_stack();
    Workplace place;
    if (!place.surveyed.survey()) return;
    place.stack = map_memory(kStackBytes);
    place.owes_reply = reinterpret_cast<bool*>(map_memory(sizeof(bool), MAP_SHARED));
    if (place.stack == nullptr || place.owes_reply == nullptr) return;
    getcontext(&program_start);
    if (!in_a_case && employ_workers<InPlace>(place)) employ_workers<InAChild>(place);
}

}  // namespace bycatch::exec::server
