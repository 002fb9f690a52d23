#pragma once

// A copy of all the memory that a process can write to. See fork_server.cpp for what may be called.

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace bycatch::exec {

inline char* at_address(std::uintptr_t address) {
    return reinterpret_cast<char*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// Anonymous memory, or null. It is mapped after the regions are listed, so it is none of them.
inline char* map_memory(std::size_t bytes) {
    const long address = syscall(SYS_mmap, nullptr, bytes, PROT_READ | PROT_WRITE,
                                 MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return address == -1 ? nullptr : at_address(address);
}

class Snapshot {
  public:
    /// Lists the writable regions. False if restoring so much would cost more than a fork.
    bool survey() {
        constexpr std::size_t kMostBytes = std::size_t{3} << 20U;
        std::array<char, 4096> maps{};
        const long file = syscall(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY);
        std::size_t size = 0;
        for (long count = 1; count > 0 && size + 1 < maps.size(); size += count > 0 ? count : 0) {
            count = syscall(SYS_read, file, &maps[size], maps.size() - 1 - size);
        }
        syscall(SYS_close, file);
        if (size == 0 || size + 1 == maps.size()) return false;

        for (const char* at = maps.data(); *at != '\0';) {  // Each line: START-END rw-p ...
            const std::uintptr_t start = take_hexadecimal(at);
            const std::uintptr_t end = take_hexadecimal(at);
            if (at[1] == 'w') {
                if (count_ == regions_.size()) return false;
                regions_[count_++] = {at_address(start), end - start};
                bytes_ += end - start;
            }
            while (*at++ != '\n') {
            }
        }
        return bytes_ <= kMostBytes;
    }

    bool take() {
        copy_ = map_memory(bytes_);
        sizes_file_ = syscall(SYS_openat, AT_FDCWD, "/proc/self/statm", O_RDONLY | O_CLOEXEC);
        if (copy_ == nullptr || sizes_file_ < 0) return false;
        for_each_region(
            [](char* region, char* copy, std::size_t size) { std::memcpy(copy, region, size); });
        heap_end_ = syscall(SYS_brk, 0);
        pages_ = mapped_pages();
        return true;
    }

    /// False if memory has been mapped or the stack has grown since, which no copy undoes.
    bool restore() const {
        if (syscall(SYS_brk, heap_end_) != heap_end_ || mapped_pages() != pages_) return false;
        for_each_region(
            [](char* region, char* copy, std::size_t size) { std::memcpy(region, copy, size); });
        return true;
    }

    long descriptor() const { return sizes_file_; }

  private:
    struct Region {
        char* start;
        std::size_t size;
    };

    /// Also steps over the character after it.
    static std::uintptr_t take_hexadecimal(const char*& at) {
        std::uintptr_t value = 0;
        for (; *at != '-' && *at != ' '; ++at)
            value = value * 16 + (*at <= '9' ? *at - '0' : *at - 'a' + 10);
        ++at;
        return value;
    }

    /// Only ever compared, so the decimal digits may be read as hexadecimal.
    std::uintptr_t mapped_pages() const {
        std::array<char, 16> sizes{};
        sizes.back() = ' ';
        syscall(SYS_pread64, sizes_file_, sizes.data(), sizes.size() - 1, 0);
        const char* at = sizes.data();
        return take_hexadecimal(at);
    }

    template <class Visit>
    void for_each_region(Visit visit) const {
        char* copy = copy_;
        for (std::size_t i = 0; i < count_; copy += regions_[i++].size)
            visit(regions_[i].start, copy, regions_[i].size);
    }

    std::array<Region, 8> regions_{};
    std::size_t count_ = 0;
    std::size_t bytes_ = 0;
    char* copy_ = nullptr;
    long sizes_file_ = -1;
    long heap_end_ = 0;
    std::uintptr_t pages_ = 0;
};

}  // namespace bycatch::exec
