#pragma once

// A snapshot of all the writable memory of this process. Pages in use are copied. The rest, mostly
// static arrays and the stack, held only zeros, and is restored by clearing.

#include <cstring>

#include "checker/runtime/fork_server/blank_memory.hpp"
#include "checker/runtime/fork_server/descriptors.hpp"
#include "checker/runtime/fork_server/memory.hpp"

namespace bycatch::exec {

class Snapshot {
  public:
    /// Lists the writable regions. False if restoring so much would cost more than a fork.
    bool survey() { return list_writable(copied_, anonymous_) && copied_.bytes() <= kMostCopied; }

    bool take() {
        Regions untouched;
        for (const Region& region : anonymous_) {
            if (!split_by_use(region, untouched, copied_)) return false;
        }
        if (copied_.bytes() > kMostCopied || !blank_.adopt(untouched)) return false;
        copy_ = map_memory(copied_.bytes());
        const long sizes = syscall(SYS_openat, AT_FDCWD, "/proc/self/statm", O_RDONLY);
        if (copy_ == nullptr || !own::move(sizes, own::kMemorySizes)) return false;
        for_each_copied(
            [](char* region, char* copy, std::size_t size) { std::memcpy(copy, region, size); });
        heap_end_ = syscall(SYS_brk, 0);
        pages_ = mapped_pages();
        return true;
    }

    /// `faults` counts the page faults since the last restore. Returns false if the case left
    /// memory mapped or grew the stack, which copying cannot undo, or if it touched too much.
    bool restore(long faults) {
        // With no fault, no new page was touched, and the kernel need not be asked. Some sandboxes
        // never count faults, so zero is trusted only once a fault has been seen.
        counts_faults_ = counts_faults_ || faults > 0;
        const bool has_spread = faults > 0 || !counts_faults_;
        if (syscall(SYS_brk, heap_end_) != heap_end_) return false;
        if (has_spread && (mapped_pages() != pages_ || !blank_.find_touched())) return false;
        for_each_copied(
            [](char* region, char* copy, std::size_t size) { std::memcpy(region, copy, size); });
        return blank_.clear();
    }

  private:
    static constexpr std::size_t kMostCopied = std::size_t{3} << 20U;

    /// The result is only compared for equality, so the decimal digits may be read as hexadecimal.
    static std::uintptr_t mapped_pages() {
        std::array<char, 16> sizes{};
        sizes.back() = ' ';
        syscall(SYS_pread64, own::kMemorySizes, sizes.data(), sizes.size() - 1, 0);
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

    Regions anonymous_;  ///< `take` divides these between `copied_` and `blank_`.
    Regions copied_;
    BlankMemory blank_;
    char* copy_ = nullptr;
    long heap_end_ = 0;
    std::uintptr_t pages_ = 0;
    bool counts_faults_ = false;
};

}  // namespace bycatch::exec
