#pragma once

// The server keeps its own descriptors at high numbers, so that a case finds the low ones free, as
// in a fresh process. See fork_server.cpp for what may be called.

#include <sys/syscall.h>
#include <unistd.h>

namespace bycatch::exec::own {

inline constexpr int kFirst = 40;
inline constexpr int kRequests = kFirst;
inline constexpr int kReplies = kFirst + 1;
inline constexpr int kMemorySizes = kFirst + 2;
inline constexpr int kStreams = kFirst + 3;  ///< Copies of stdin, stdout and stderr.

/// The number of close_range on every architecture. Older headers lack its name.
inline constexpr int kCloseRange = 436;

inline bool copy(long from, int to) { return syscall(SYS_dup3, from, to, 0) == to; }

inline bool move(long from, int to) { return copy(from, to) && syscall(SYS_close, from) == 0; }

/// Closes what a case has opened, and reopens the standard streams. Fails before Linux 5.9.
inline bool put_back_descriptors() {
    return copy(kStreams, 0) && copy(kStreams + 1, 1) && copy(kStreams + 2, 2) &&
           syscall(kCloseRange, 3, kFirst - 1, 0) == 0;
}

inline bool keep_streams() {
    return copy(0, kStreams) && copy(1, kStreams + 1) && copy(2, kStreams + 2) &&
           put_back_descriptors();
}

}  // namespace bycatch::exec::own
