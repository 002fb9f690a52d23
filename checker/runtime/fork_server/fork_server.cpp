// Linked into C, C++ and Rust programs. It starts a process for each case before any of the
// program's own initialisers has run, so each is a fresh process in all but its exec.
//
// Most of a fork's cost is its page tables and page faults. So the cases run in the memory of a
// worker, which puts back what each has changed. All else that a process has, such as
// descriptors, signal handlers and its exit, is still the case's own.
//
// The program may define its own read, fork or clone, and a C program has no C++ runtime. So this
// calls only syscall, memcpy and a few functions whose names nobody takes.

#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <ucontext.h>

#include <csignal>

#include "checker/exec/protocol.hpp"
#include "checker/runtime/fork_server/snapshot.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" pid_t __fork();
extern "C" int __clone(int (*start)(void*), void* stack, int flags, void* argument, ...);
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace {

using namespace bycatch::exec;
using namespace bycatch::exec::protocol;

constexpr std::size_t kStackBytes = std::size_t{64} << 10U;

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

void await_request() { require(syscall(SYS_read, kRequests, request.data(), request.size()) > 0); }

Reply await_end_of(pid_t child) {
    int status = 0;
    rusage usage{};
    require(child > 0 && syscall(SYS_wait4, child, &status, 0, &usage) == child);
    Reply reply = reply_from(status, usage);
    if (syscall(SYS_wait4, -1, nullptr, WNOHANG, nullptr) >= 0) reply.remark = Remark::left_behind;
    return reply;
}

void die_with_parent() { syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL); }

void send(const Reply& reply) { syscall(SYS_write, kReplies, &reply, sizeof reply); }

int enter_program(void* snapshot) {
    syscall(SYS_close, static_cast<const Snapshot*>(snapshot)->descriptor());
    in_a_case = true;
    return setcontext(&program_start);
}

/// Runs on a stack of its own, since the cases use the real one. Serves until the memory cannot be
/// put back, and exits with 0 if it has served enough cases to have been worth starting.
int work(void* surveyed) {
    constexpr int kWorthwhile = 8;
    Snapshot snapshot = *static_cast<const Snapshot*>(surveyed);
    char* entry_stack = map_memory(kStackBytes);
    if (entry_stack == nullptr || !snapshot.take()) return 1;
    die_with_parent();
    syscall(SYS_prctl, PR_SET_CHILD_SUBREAPER, 1);
    for (int served = 1;; served += served < kWorthwhile ? 1 : 0) {
        await_request();
        send(await_end_of(
            __clone(enter_program, entry_stack + kStackBytes, CLONE_VM | SIGCHLD, &snapshot)));
        if (!snapshot.restore()) return served == kWorthwhile ? 0 : 1;
    }
}

/// Returns in a case's process, or in the server once workers have proved not to pay.
void serve_from_workers() {
    Snapshot snapshot;
    char* const stack = snapshot.survey() ? map_memory(kStackBytes) : nullptr;
    if (stack == nullptr) return;
    getcontext(&program_start);
    if (in_a_case) return;
    for (int short_lived = 0; short_lived < 3;) {
        const auto status = static_cast<int>(
            await_end_of(__clone(work, stack + kStackBytes, SIGCHLD, &snapshot)).wait_status);
        require(WIFEXITED(status));
        short_lived = status == 0 ? 0 : short_lived + 1;
    }
}

/// Returns in a case's process.
void serve_by_forking() {
    for (;;) {
        await_request();
        const pid_t child = __fork();
        if (child == 0) return;
        send(await_end_of(child));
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

/// Returns in a case's process, or at once when the program was started in the ordinary way.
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

    send({});
    serve_from_workers();
    if (!in_a_case) serve_by_forking();
    die_with_parent();
    syscall(SYS_close, kRequests);
    syscall(SYS_close, kReplies);
}

[[gnu::used, gnu::section(".preinit_array")]] constinit auto* const hook = serve;

}  // namespace
