// Linked into C, C++ and Rust programs. It forks for each case before any of the program's own
// initialisers has run, so each child is a fresh process in all but its exec.
//
// The program may define its own read, fork or strcmp, and a C program has no C++ runtime. So this
// calls nothing but syscall() and __fork(), whose names nobody takes.

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "checker/run/protocol.hpp"

extern "C" pid_t __fork();  // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)

namespace {

using namespace bycatch::run::protocol;

/// The entry of a null-terminated list that equals `wanted`, or the null.
char** find_entry(char** list, std::string_view wanted) {
    for (; *list != nullptr; ++list) {
        std::size_t same = 0;
        while (same < wanted.size() && (*list)[same] == wanted[same]) ++same;
        if (same == wanted.size() && (*list)[same] == '\0') break;
    }
    return list;
}

Reply await(pid_t child) {
    int status = 0;
    rusage usage{};
    if (syscall(SYS_wait4, child, &status, 0, &usage) != child) syscall(SYS_exit_group, 1);
    Reply reply = reply_from(status, usage);
    reply.left_behind = syscall(SYS_wait4, -1, nullptr, WNOHANG, nullptr) >= 0 ? 1 : 0;
    return reply;
}

/// Returns only in a child, or when the program was started in the ordinary way.
void serve(int /*argc*/, char** arguments, char** environment) {
    char* marker = *find_entry(environment, kWarmMarker);
    if (marker == nullptr) return;
    marker[kWarmMarker.size() - 1] = '0';  // Whatever the program starts must not serve too.

    static Request request;
    char** argument = find_entry(arguments, kArgumentSlot);
    if (*argument != nullptr) *argument = request.data();
    for (Reply reply{};;) {
        syscall(SYS_write, kReplies, &reply, sizeof reply);
        if (syscall(SYS_read, kRequests, request.data(), request.size()) <= 0) {
            syscall(SYS_exit_group, 0);
        }
        const pid_t child = __fork();
        if (child == 0) break;
        reply = await(child);
    }
    syscall(SYS_close, kRequests);
    syscall(SYS_close, kReplies);
}

[[gnu::used, gnu::section(".preinit_array")]] constinit auto* const hook = serve;

}  // namespace
