#pragma once

// How bycatch talks to whatever starts a program's cases: the warden, or a warm host under it.
// The hosts in other languages repeat these numbers.

#include <sys/resource.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace bycatch::exec::protocol {

inline constexpr int kRequests = 3;  ///< Carries one Request for each case.
inline constexpr int kReplies = 4;   ///< An empty Reply when ready, then one for each case.
inline constexpr int kLifeline = 5;  ///< Carries no data. Its EOF tells the warden to clean up.

/// An instrumented program finds its first attachment open here, since opening a file by name would
/// add a tenth to a short run. A traced one writes its profile to it. It lies above the descriptors
/// that the fork server uses.
inline constexpr int kSideFile = 46;

/// The text that replaces the argument kArgumentSlot for one case, padded with zeros.
using Request = std::array<char, 32>;
inline constexpr std::string_view kArgumentSlot = "{bycatch-argument}";

/// What a warm host has to add about a case.
enum class Remark : std::int64_t {
    none,
    left_behind,   ///< A process or a thread outlived the case.
    not_modelled,  ///< The case did something that the host cannot imitate, so it must run afresh.
};

struct Reply {
    std::int64_t wait_status;
    std::int64_t cpu_microseconds;
    std::int64_t peak_kibibytes;
    Remark remark;
};

inline Reply reply_from(int wait_status, const rusage& usage) {
    const std::int64_t seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
    return {
        .wait_status = wait_status,
        .cpu_microseconds = seconds * 1'000'000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec,
        .peak_kibibytes = usage.ru_maxrss,
        .remark = Remark::none};
}

/// Stderr begins with this if the command could not be executed, which is not the program's fault.
inline constexpr const char* kCannotStart = "bycatch cannot start ";

/// This environment entry makes a program with the fork server linked in serve cases.
inline constexpr std::string_view kWarmMarker = "BYCATCH_WARM=1";
/// This entry makes such a program exit as soon as it has been loaded.
inline constexpr std::string_view kIdleMarker = "BYCATCH_IDLE=1";
/// This entry makes Python's host write a profile, and the warden fix the addresses that one shows.
inline constexpr std::string_view kTracedMarker = "BYCATCH_TRACED=1";
/// This entry makes a program with the fork server print kStackHadRoom on any SIGSEGV but a stack
/// overflow.
inline constexpr std::string_view kCappedStackMarker = "BYCATCH_CAPPED_STACK=1";
inline constexpr std::string_view kStackHadRoom = "{bycatch-stack-had-room}";

}  // namespace bycatch::exec::protocol
