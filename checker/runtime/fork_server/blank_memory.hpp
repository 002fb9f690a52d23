#pragma once

#include <cstring>
#include <span>

#include "checker/runtime/fork_server/memory.hpp"

namespace bycatch::exec {

/// Regions that every case must find full of zeros. Only the pages that were touched are cleared,
/// so a large array costs nothing for the part that a small case does not use.
class BlankMemory {
  public:
    bool adopt(const Regions& regions) {
        regions_ = regions;
        page_ = getpagesize();
        residence_ = map_memory(regions_.bytes() / page_ + 1);
        touched_ = reinterpret_cast<char**>(map_memory(kMostTouched / page_ * sizeof(char*)));
        // With huge pages, one byte written would make megabytes to clear.
        for (const Region& region : regions_)
            syscall(SYS_madvise, region.start, region.size, MADV_NOHUGEPAGE);
        return residence_ != nullptr && touched_ != nullptr;
    }

    /// Lists the touched pages. False if so many would inflate the peak memory of later cases.
    bool find_touched() {
        count_ = 0;
        for (const Region& region : regions_) {
            if (!find_touched_in(region)) return false;
        }
        return true;
    }

    bool clear() {
        // Keeping a page saves the next case a fault, but every kept page is scanned after every
        // case. So all are released now and then, to shed the pages that one large case touched.
        constexpr std::size_t kLooksAPage = 32;
        constexpr std::size_t kLeastLooks = 4096;
        looks_ += count_;
        if (looks_ > kLeastLooks + kLooksAPage * count_) {
            looks_ = count_ = 0;
            for (const Region& region : regions_) {
                if (!release(region)) return false;
            }
        }
        for (char* page : std::span(touched_, count_)) {
            // A page that was only read is the kernel's shared zero page, which a write would copy.
            if (page[0] != 0 || std::memcmp(page, page + 1, page_ - 1) != 0)
                std::memset(page, 0, page_);
        }
        return true;
    }

  private:
    static constexpr std::size_t kMostTouched = std::size_t{32} << 20U;

    /// Gives the pages back to the kernel, after which they read as zeros.
    static bool release(Region region) {
        return region.size == 0 ||
               syscall(SYS_madvise, region.start, region.size, MADV_DONTNEED) == 0;
    }

    bool find_touched_in(Region region) {
        if (syscall(SYS_mincore, region.start, region.size, residence_) != 0) return false;
        const std::size_t pages = region.size / page_;
        for (std::size_t next = 0;;) {
            const auto* found = static_cast<char*>(std::memchr(residence_ + next, 1, pages - next));
            const std::size_t resident = found == nullptr ? pages : found - residence_;
            // A page that is not resident may have been written and then swapped out.
            if (!release({region.start + next * page_, (resident - next) * page_})) return false;
            if (resident == pages) return true;
            if (count_ == kMostTouched / page_) return false;
            touched_[count_++] = region.start + resident * page_;
            next = resident + 1;
        }
    }

    Regions regions_;
    std::size_t page_ = 0;
    char* residence_ = nullptr;  ///< A byte for each page, which mincore fills.
    char** touched_ = nullptr;
    std::size_t count_ = 0;  ///< The number of pages in `touched_`.
    std::size_t looks_ = 0;  ///< The number of page scans since all pages were last released.
};

}  // namespace bycatch::exec
