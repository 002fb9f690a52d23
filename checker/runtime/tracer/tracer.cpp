// The callbacks of -fsanitize-coverage=trace-pc,trace-cmp, linked into a traced C or C++ program.
// They keep the profile in static memory, which the fork server clears between cases. As in the
// fork server, nothing is called that a program could define for itself.

#include <sys/syscall.h>
#include <unistd.h>

#include <array>

#include "checker/exec/profile.hpp"
#include "checker/exec/protocol.hpp"

namespace {

using bycatch::exec::distance_between;
using bycatch::exec::ProfileRecord;

constexpr std::size_t kMostRecords = 2'000;
constexpr unsigned kIndexBits = 12;

struct {
    std::int64_t work;
    /// The spare record takes the sites for which there is no room.
    std::array<ProfileRecord, kMostRecords + 1> records;
} profile;

std::size_t record_count;
/// An open-addressed table of positions in `profile.records`, from 1. Sites never share a record,
/// so a run is guided alike wherever the compiler has placed the code.
std::array<std::uint16_t, 1U << kIndexBits> positions;
std::uint32_t previous_block;

ProfileRecord& record_of(std::uint64_t site) {
    std::size_t slot = site * 0x9E3779B97F4A7C15 >> (64 - kIndexBits);
    for (; positions[slot] != 0; slot = (slot + 1) % positions.size()) {
        ProfileRecord& record = profile.records[positions[slot] - 1];
        if (record.site == site) return record;
    }
    const std::size_t position = record_count;
    if (position >= kMostRecords) return profile.records.back();
    positions[slot] = record_count = position + 1;
    profile.records[position].site = site;
    return profile.records[position];
}

/// The same number in every run, also of a position-independent program.
std::uint32_t offset_of(const void* code) {
    return reinterpret_cast<std::uintptr_t>(code) - reinterpret_cast<std::uintptr_t>(&profile);
}

void compare(const void* code, std::int64_t left, std::int64_t right) {
    ProfileRecord& record = record_of(offset_of(code));
    if (left == right) {
        ++record.count;
    } else if (record.left == record.right ||
               distance_between(left, right) < distance_between(record.left, record.right)) {
        record.left = left;
        record.right = right;
    }
}

void compare_reals(const void* code, double left, double right) {
    const auto fits = [](double number) { return number > -9e18 && number < 9e18; };
    if (fits(left) && fits(right))
        compare(code, static_cast<std::int64_t>(left), static_cast<std::int64_t>(right));
}

[[gnu::destructor]] void write_profile() {
    syscall(SYS_pwrite64, bycatch::exec::protocol::kSideFile, &profile,
            sizeof profile.work + record_count * sizeof(ProfileRecord), 0);
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {

void __sanitizer_cov_trace_pc() {
    const std::uint32_t block = offset_of(__builtin_return_address(0));
    ++record_of(std::uint64_t{previous_block} << 32U | block).count;
    ++profile.work;
    previous_block = block;
}

#define BYCATCH_TRACE_COMPARISONS(bytes, Number)                             \
    void __sanitizer_cov_trace_cmp##bytes(Number left, Number right) {       \
        compare(__builtin_return_address(0), left, right);                   \
    }                                                                        \
    void __sanitizer_cov_trace_const_cmp##bytes(Number left, Number right) { \
        compare(__builtin_return_address(0), left, right);                   \
    }

BYCATCH_TRACE_COMPARISONS(1, std::uint8_t)
BYCATCH_TRACE_COMPARISONS(2, std::uint16_t)
BYCATCH_TRACE_COMPARISONS(4, std::int32_t)
BYCATCH_TRACE_COMPARISONS(8, std::int64_t)

void __sanitizer_cov_trace_cmpf(float left, float right) {
    compare_reals(__builtin_return_address(0), left, right);
}

void __sanitizer_cov_trace_cmpd(double left, double right) {
    compare_reals(__builtin_return_address(0), left, right);
}

/// `cases` holds the number of cases, their width in bits, and then their values.
void __sanitizer_cov_trace_switch(std::int64_t value, const std::int64_t* cases) {
    for (std::int64_t index = 0; index < cases[0]; ++index)
        compare(__builtin_return_address(0), value, cases[2 + index]);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
