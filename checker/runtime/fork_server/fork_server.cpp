// The fork server is linked into C, C++ and Rust programs. It starts each case before any of the
// program's own initialisers has run, in the first of three ways that suits the program:
//
//   in place      A worker runs the case itself, and then puts back its memory and descriptors.
//                 A case that touches anything else, or crashes, is declined (confinement.hpp).
//   in a child    The case is a process, with its own signal handlers, threads and exit. It shares
//                 the worker's memory, since most of a fork's cost is page tables and page faults.
//   by forking    For a program whose memory cannot be put back.
//
// The program may define its own read, fork or clone, and a C program has no C++ runtime. So this
// folder calls only syscall, memcpy and a few functions that no program is likely to redefine.

#include <cstdlib>

#include "checker/runtime/fork_server/workers.hpp"

namespace {

using namespace bycatch::exec;
using namespace bycatch::exec::protocol;
using namespace bycatch::exec::server;

/// The entry of a null-terminated list that equals `wanted`, or the null.
char** find_entry(char** list, std::string_view wanted) {
    for (; *list != nullptr; ++list) {
        std::size_t same = 0;
        while (same < wanted.size() && (*list)[same] == wanted[same]) ++same;
        if (same == wanted.size() && (*list)[same] == '\0') break;
    }
    return list;
}

/// Returns only in the child process that is to run a case.
void serve_by_forking() {
    for (;;) {
        await_request();
        const pid_t child = __fork();
        if (child == 0) return leave_the_server();
        send(await_end_of(child).reply);
    }
}

/// Prints kStackHadRoom on SIGSEGV. After an overflow the handler has no stack, and cannot run.
void tell_other_faults_from_overflows() {
    struct sigaction action {};
    action.sa_handler = [](int signal) {
        syscall(SYS_write, STDERR_FILENO, kStackHadRoom.data(), kStackHadRoom.size());
        syscall(SYS_kill, syscall(SYS_getpid), signal);
    };
    action.sa_flags = SA_RESETHAND;
    sigaction(SIGSEGV, &action, nullptr);
}

/// In a deadlock, bycatch interrupts the program to see what it has left in its buffers.
void flush_on_interrupt() {
    struct sigaction action {};
    action.sa_handler = [](int signal) { std::exit(signal); };
    sigaction(SIGINT, &action, nullptr);
}

/// Returns in order to let the program run: for each case, or at once if kWarmMarker is not set.
void serve(int /*argc*/, char** arguments, char** environment) {
    char* marker = *find_entry(environment, kWarmMarker);
    if (marker == nullptr) {
        if (*find_entry(environment, kIdleMarker) != nullptr) syscall(SYS_exit_group, 0);
        if (*find_entry(environment, kCappedStackMarker) != nullptr)
            tell_other_faults_from_overflows();
        flush_on_interrupt();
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
