// Linked into C, C++ and Rust programs. It starts each case before any of the program's own
// initialisers has run, in the first of three ways that suits the program:
//
//   in place      A worker runs the case itself, and then puts back its memory and descriptors.
//                 A case that touches anything else, or crashes, is declined (confinement.hpp).
//   in a child    The case is a process, with its own signal handlers, threads and exit. It shares
//                 the worker's memory, since most of a fork's cost is page tables and page faults.
//   by forking    For a program whose memory cannot be put back.
//
// The program may define its own read, fork or clone, and a C program has no C++ runtime. So this
// calls only syscall, memcpy and a few functions whose names nobody takes.

#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <ucontext.h>

#include <csignal>
#include <utility>

#include "checker/exec/protocol.hpp"
#include "checker/runtime/fork_server/confinement.hpp"
#include "checker/runtime/fork_server/snapshot.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" pid_t __fork();
extern "C" int __clone(int (*start)(void*), void* stack, int flags, void* argument, ...);
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace {

using namespace bycatch::exec;
using namespace bycatch::exec::protocol;

constexpr std::size_t kStackBytes = std::size_t{64} << 10U;

/// A worker's exit status.
enum WorkerEnd : std::uint8_t { kWornOut, kShortLived, kUnsuited };

Request request;
ucontext_t program_start;
volatile bool in_a_case = false;

/// The entry of a null-terminated list that equals `wanted`, or the null.
char** find_entry(char** list, std::string_view wanted) {
    for (; *list != nullptr; ++list) {
        std::size_t same = 0;
        while (same < wanted.size() && (*list)[same] == wanted[same]) ++same;
        if (same == wanted.size() && (*list)[same] == '\0') break;
    }
    return list;
}

/// Ends the server. bycatch then runs the case in a fresh process.
void require(bool condition) {
    if (!condition) syscall(SYS_kill, syscall(SYS_getpid), SIGKILL);
}

void await_request() {
    require(syscall(SYS_read, own::kRequests, request.data(), request.size()) > 0);
}

/// How a case, or a worker, has ended.
struct End {
    Reply reply;
    long page_faults;
};

long faults_in(const rusage& usage) { return usage.ru_minflt + usage.ru_majflt; }

End await_end_of(pid_t child) {
    int status = 0;
    rusage usage{};
    require(child > 0 && syscall(SYS_wait4, child, &status, 0, &usage) == child);
    Reply reply = reply_from(status, usage);
    if (syscall(SYS_wait4, -1, nullptr, WNOHANG, nullptr) >= 0) reply.remark = Remark::left_behind;
    return {reply, faults_in(usage)};
}

void die_with_parent() { syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL); }

void send(const Reply& reply) {
    require(syscall(SYS_write, own::kReplies, &reply, sizeof reply) == sizeof reply);
}

/// What a case's own process does first.
void leave_the_server() {
    die_with_parent();
    for (const int descriptor : {own::kRequests, own::kReplies, own::kMemorySizes})
        syscall(SYS_close, descriptor);
}

class InPlace {
  public:
    /// Before the snapshot is taken, which then holds `running`.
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
    char* stack;                ///< Of its own, since the cases use the real one.
    volatile bool* owes_reply;  ///< In memory that both share.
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

/// Starts one worker after another. False once they have proved too short-lived to pay, and true
/// if it is only this way that does not suit the program.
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

/// Returns in a case, or in the server once workers have proved not to pay.
void serve_from_workers() {
    widen_stack();
    Workplace place;
    if (!place.surveyed.survey()) return;
    place.stack = map_memory(kStackBytes);
    place.owes_reply = reinterpret_cast<bool*>(map_memory(sizeof(bool), MAP_SHARED));
    if (place.stack == nullptr || place.owes_reply == nullptr) return;
    getcontext(&program_start);
    if (!in_a_case && employ_workers<InPlace>(place)) employ_workers<InAChild>(place);
}

/// Returns in a case's process.
void serve_by_forking() {
    for (;;) {
        await_request();
        const pid_t child = __fork();
        if (child == 0) return leave_the_server();
        send(await_end_of(child).reply);
    }
}

/// A handler runs on the program's stack, so after an overflow this one cannot.
void tell_other_faults_from_overflows() {
    struct sigaction action {};
    action.sa_handler = [](int signal) {
        syscall(SYS_write, STDERR_FILENO, kStackHadRoom.data(), kStackHadRoom.size());
        syscall(SYS_kill, syscall(SYS_getpid), signal);
    };
    action.sa_flags = SA_RESETHAND;
    sigaction(SIGSEGV, &action, nullptr);
}

/// Returns in a case, or at once when the program was started in the ordinary way.
void serve(int /*argc*/, char** arguments, char** environment) {
    char* marker = *find_entry(environment, kWarmMarker);
    if (marker == nullptr) {
        if (*find_entry(environment, kIdleMarker) != nullptr) syscall(SYS_exit_group, 0);
        if (*find_entry(environment, kCappedStackMarker) != nullptr)
            tell_other_faults_from_overflows();
        return;
    }
    marker[kWarmMarker.size() - 1] = '0';  // Whatever the program starts must not serve too.
    char** argument = find_entry(arguments, kArgumentSlot);
    if (*argument != nullptr) *argument = request.data();

    require(own::move(kRequests, own::kRequests) && own::move(kReplies, own::kReplies));
    send({});
    serve_from_workers();
    if (!in_a_case) serve_by_forking();
}

[[gnu::used, gnu::section(".preinit_array")]] constinit auto* const hook = serve;

}  // namespace
