#pragma once

// The memory of this process, through system calls. See fork_server.cpp for what may be called.

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace bycatch::exec {

inline char* at_address(std::uintptr_t address) {
    return reinterpret_cast<char*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// Returns anonymous memory, or null. Memory mapped after `list_writable` is not in the snapshot.
inline char* map_memory(std::size_t bytes, int sharing = MAP_PRIVATE) {
    const long address =
        syscall(SYS_mmap, nullptr, bytes, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS, -1, 0);
    return address == -1 ? nullptr : at_address(address);
}

/// Grows the stack's mapping ahead of need, for large local arrays and deep recursion.
[[gnu::noinline]] inline void widen_stack() {
    constexpr std::size_t kBytes = std::size_t{16} << 20U;
    rlimit limit{};
    rlimit addresses{};
    syscall(SYS_prlimit64, 0, RLIMIT_STACK, nullptr, &limit);
    syscall(SYS_prlimit64, 0, RLIMIT_AS, nullptr, &addresses);
    if (limit.rlim_cur < 2 * kBytes || addresses.rlim_cur != RLIM_INFINITY) return;
    *static_cast<volatile char*>(__builtin_alloca(kBytes)) = 0;
}

/// Reads a number, and also skips the '-' or the space that ends it.
inline std::uintptr_t take_hexadecimal(const char*& at) {
    std::uintptr_t value = 0;
    for (; *at != '-' && *at != ' '; ++at)
        value = value * 16 + (*at <= '9' ? *at - '0' : *at - 'a' + 10);
    ++at;
    return value;
}

struct Region {
    char* start;
    std::size_t size;
};

/// A list that needs no heap.
class Regions {
  public:
    /// Returns false if the list is full.
    bool add(Region region) {
        if (region.size == 0) return true;
        if (count_ == regions_.size()) return false;
        regions_[count_++] = region;
        bytes_ += region.size;
        return true;
    }

    const Region* begin() const { return regions_.data(); }
    const Region* end() const { return regions_.data() + count_; }
    std::size_t bytes() const { return bytes_; }

  private:
    std::array<Region, 64> regions_{};
    std::size_t count_ = 0;
    std::size_t bytes_ = 0;
};

/// Lists the writable mappings, divided into file-backed and anonymous ones.
inline bool list_writable(Regions& from_files, Regions& anonymous) {
    constexpr std::string_view kAnonymous = "rw-p 00000000 00:00 0 ";
    std::array<char, 4096> maps{};
    const std::size_t room = maps.size() - kAnonymous.size();
    const long file = syscall(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY);
    std::size_t size = 0;
    for (long count = 1; count > 0 && size<room; size += count> 0 ? count : 0)
        count = syscall(SYS_read, file, &maps[size], room - size);
    syscall(SYS_close, file);
    if (size == 0 || size == room) return false;

    for (const char* at = maps.data(); *at != '\0';) {  // Each line: START-END rw-p ...
        const std::uintptr_t start = take_hexadecimal(at);
        const std::uintptr_t end = take_hexadecimal(at);
        Regions& list =
            std::string_view(at, kAnonymous.size()) == kAnonymous ? anonymous : from_files;
        if (at[1] == 'w' && !list.add({at_address(start), end - start})) return false;
        while (*at++ != '\n') {
        }
    }
    return true;
}

/// Divides an anonymous region into the long stretches that nothing has touched, and the rest.
inline bool split_by_use(Region region, Regions& untouched, Regions& rest) {
    constexpr std::size_t kLeastStretch = std::size_t{32} << 10U;         // Less is faster to copy.
    constexpr std::uint64_t kPresentOrSwapped = std::uint64_t{3} << 62U;  // See proc(5), pagemap.
    const std::size_t page = getpagesize();
    const long file = syscall(SYS_openat, AT_FDCWD, "/proc/self/pagemap", O_RDONLY);
    std::array<std::uint64_t, 512> entries{};
    std::size_t listed = 0;   // The region is already in the lists up to this offset.
    std::size_t stretch = 0;  // The current untouched stretch starts at this offset.
    bool fits = true;
    for (std::size_t at = 0; at <= region.size; at += page) {
        const std::size_t index = at / page % entries.size();
        const auto number = reinterpret_cast<std::uintptr_t>(region.start + at) / page;
        if (index == 0 && syscall(SYS_pread64, file, entries.data(), sizeof entries,
                                  number * sizeof entries[0]) != sizeof entries) {
            break;
        }
        if (at < region.size && (entries[index] & kPresentOrSwapped) == 0) continue;
        if (at - stretch >= kLeastStretch) {
            fits = fits && rest.add({region.start + listed, stretch - listed}) &&
                   untouched.add({region.start + stretch, at - stretch});
            listed = at;
        }
        stretch = at + page;
    }
    syscall(SYS_close, file);
    return fits && rest.add({region.start + listed, region.size - listed});
}

}  // namespace bycatch::exec
