#pragma once

// All the memory that a process can write to, as it was at one moment. What was in use then is
// copied. The rest, which is mostly static arrays, was zeros, and only the pages of it that a case
// has touched need to be cleared.

#include <cstring>

#include "checker/runtime/fork_server/memory.hpp"

namespace bycatch::exec {

class Snapshot {
  public:
    /// Lists the writable regions. False if restoring so much would cost more than a fork.
    bool survey() { return list_writable(copied_, anonymous_) && copied_.bytes() <= kMostCopied; }

    bool take() {
        for (const Region& region : anonymous_) {
            if (!split_by_use(region, blank_, copied_)) return false;
        }
        if (copied_.bytes() > kMostCopied) return false;
        page_ = getpagesize();
        copy_ = map_memory(copied_.bytes());
        residence_ = map_memory(blank_.bytes() / page_ + 1);
        sizes_file_ = syscall(SYS_openat, AT_FDCWD, "/proc/self/statm", O_RDONLY | O_CLOEXEC);
        if (copy_ == nullptr || residence_ == nullptr || sizes_file_ < 0) return false;
        // With huge pages, one byte written would make megabytes to clear.
        for (const Region& region : blank_)
            syscall(SYS_madvise, region.start, region.size, MADV_NOHUGEPAGE);
        for_each_copied(
            [](char* region, char* copy, std::size_t size) { std::memcpy(copy, region, size); });
        heap_end_ = syscall(SYS_brk, 0);
        pages_ = mapped_pages();
        return true;
    }

    /// False if memory has been mapped or the stack has grown since, which no copy undoes, or if
    /// so much was touched that it would count towards the peak memory of later cases.
    bool restore() {
        constexpr std::size_t kMostTouched = std::size_t{32} << 20U;
        // A page that is kept spares the next case a fault, which costs as much as this many looks
        // at it. Letting go now and then also forgets what only one large case needed.
        constexpr unsigned kCasesBetweenReleases = 32;
        if (syscall(SYS_brk, heap_end_) != heap_end_ || mapped_pages() != pages_) return false;
        for_each_copied(
            [](char* region, char* copy, std::size_t size) { std::memcpy(region, copy, size); });
        const bool release_all = ++restored_ % kCasesBetweenReleases == 0;
        touched_bytes_ = 0;
        for (const Region& region : blank_) {
            if (!(release_all ? release(region) : clear_touched(region))) return false;
        }
        return touched_bytes_ <= kMostTouched;
    }

    long descriptor() const { return sizes_file_; }

  private:
    static constexpr std::size_t kMostCopied = std::size_t{3} << 20U;

    /// Gives the pages back to the kernel, after which they read as zeros.
    static bool release(Region region) {
        return region.size == 0 ||
               syscall(SYS_madvise, region.start, region.size, MADV_DONTNEED) == 0;
    }

    bool clear_touched(Region region) {
        if (syscall(SYS_mincore, region.start, region.size, residence_) != 0) return false;
        const std::size_t count = region.size / page_;
        for (std::size_t next = 0;;) {
            const auto* found = static_cast<char*>(std::memchr(residence_ + next, 1, count - next));
            const std::size_t resident = found == nullptr ? count : found - residence_;
            // A page that is not resident may have been written and then swapped out.
            if (!release({region.start + next * page_, (resident - next) * page_})) return false;
            if (resident == count) return true;
            // One that was only read is the kernel's shared page of zeros, and should stay so.
            char* const page = region.start + resident * page_;
            if (page[0] != 0 || std::memcmp(page, page + 1, page_ - 1) != 0)
                std::memset(page, 0, page_);
            touched_bytes_ += page_;
            next = resident + 1;
        }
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
    void for_each_copied(Visit visit) const {
        char* copy = copy_;
        for (const Region& region : copied_) {
            visit(region.start, copy, region.size);
            copy += region.size;
        }
    }

    Regions anonymous_;  ///< Until `take` divides them among the next two.
    Regions copied_;
    Regions blank_;
    std::size_t page_ = 0;
    char* copy_ = nullptr;
    char* residence_ = nullptr;  ///< A byte for each blank page, which mincore fills.
    long sizes_file_ = -1;
    long heap_end_ = 0;
    std::uintptr_t pages_ = 0;
    unsigned restored_ = 0;
    std::size_t touched_bytes_ = 0;
};

}  // namespace bycatch::exec
