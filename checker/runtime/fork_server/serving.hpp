#pragma once

// What every way of starting cases needs. See fork_server.cpp for what may be called.

#include <sys/prctl.h>
#include <sys/wait.h>

#include <csignal>

#include "checker/exec/protocol.hpp"
#include "checker/runtime/fork_server/descriptors.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" pid_t __fork();
extern "C" int __clone(int (*start)(void*), void* stack, int flags, void* argument, ...);
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace bycatch::exec::server {

using protocol::Remark;
using protocol::Reply;
using protocol::reply_from;

inline protocol::Request request;

/// Kills the server if the condition is false. bycatch then runs the case in a fresh process.
inline void require(bool condition) {
    if (!condition) syscall(SYS_kill, syscall(SYS_getpid), SIGKILL);
}

inline void await_request() {
    require(syscall(SYS_read, own::kRequests, request.data(), request.size()) > 0);
}

/// How a case, or a worker, has ended.
struct End {
    Reply reply;
    long page_faults;
};

inline long faults_in(const rusage& usage) { return usage.ru_minflt + usage.ru_majflt; }

inline End await_end_of(pid_t child) {
    int status = 0;
    rusage usage{};
    require(child > 0 && syscall(SYS_wait4, child, &status, 0, &usage) == child);
    Reply reply = reply_from(status, usage);
    if (syscall(SYS_wait4, -1, nullptr, WNOHANG, nullptr) >= 0) reply.remark = Remark::left_behind;
    return {reply, faults_in(usage)};
}

inline void die_with_parent() { syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL); }

inline void send(const Reply& reply) {
    require(syscall(SYS_write, own::kReplies, &reply, sizeof reply) == sizeof reply);
}

/// A case that has a process of its own calls this first.
inline void leave_the_server() {
    die_with_parent();
    for (const int descriptor : {own::kRequests, own::kReplies, own::kMemorySizes})
        syscall(SYS_close, descriptor);
}

}  // namespace bycatch::exec::server
