#include "checker/runtime/recorders/native/tape.hpp"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "checker/exec/protocol.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,modernize-avoid-c-arrays)
extern "C" const char __executable_start[], __etext[];  // The linker's bounds of the code.
extern "C" void* __libc_stack_end;
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,modernize-avoid-c-arrays)

namespace bycatch::recorder {
namespace {

Tape* the_tape = nullptr;  // Never freed: a program may draw while its statics are destroyed.

[[gnu::destructor]] void finish_tape() {
    if (the_tape != nullptr) the_tape->write_record();
}

wire::Instructions read_instructions() {
    syscall(SYS_lseek, exec::protocol::kSideFile, 0, SEEK_SET);
    return wire::decode_instructions(read_all(exec::protocol::kSideFile));
}

/// The record that a frame pointer points to, on x86-64 and on AArch64.
struct Frame {
    const Frame* caller;
    const char* return_address;
};

}  // namespace

std::int64_t Tape::choose(Site site, std::int64_t low, std::int64_t high, std::int64_t natural) {
    if (task() == wire::Task::plain) return natural;
    const std::int64_t value = chooser_.wanted(site, low, high).value_or(natural);
    note({site, low, high, value});
    return value;
}

void Tape::arrange(Site site, std::int64_t size, std::int64_t* permutation) {
    // Values only rank the items. The wide range keeps forced choices from a longer list unclamped.
    std::vector<std::pair<std::int64_t, std::int64_t>> ranked;
    for (std::int64_t place = 0; place < size; ++place)
        ranked.emplace_back(chooser_.wanted(site, 0, INT32_MAX).value_or(permutation[place]),
                            place);
    std::sort(ranked.begin(), ranked.end());
    for (std::int64_t rank = 0; rank < size; ++rank) permutation[ranked[rank].second] = rank;
    for (std::int64_t place = 0; place < size; ++place)
        note({site, 0, size - 1, permutation[place]});
}

void Tape::note(const choices::Choice& choice) {
    chooser_.note(choice);
    if (chooser_.is_spent()) _exit(1);
}

void Tape::write_record() {
    if (task() == wire::Task::plain) return;
    const long file = syscall(SYS_openat, AT_FDCWD, instructions_.record_path.c_str(), O_WRONLY);
    write_all(file, wire::encode_record(chooser_.made()));
    syscall(SYS_close, file);
}

Tape& tape() {
    if (the_tape == nullptr) the_tape = new Tape(read_instructions());
    return *the_tape;
}

Site site_of(const void* frame) {
    // The recorder's own wrappers may take up three of these frames.
    constexpr std::size_t kMostFrames = 8;
    // A caller without a frame pointer leaves garbage in its place. A pointer that lies at most
    // this far below the top of the stack is safe to follow.
    constexpr std::ptrdiff_t kLargestFrameBytes = std::ptrdiff_t{1} << 26U;
    const auto* top = static_cast<const char*>(__libc_stack_end);
    std::array<const char*, kMostFrames> seen{};
    Site site = 0;
    const auto* at = static_cast<const Frame*>(frame);
    for (const char*& slot : seen) {
        const char* address = at->return_address;
        if (address < __executable_start || address >= __etext) break;
        // A repeated address is skipped, so that every depth of a recursion is the same site.
        if (std::count(seen.begin(), seen.end(), address) == 0)
            site = part_of(site, address - __executable_start);
        slot = address;
        const auto* next = reinterpret_cast<const char*>(at->caller);
        if (at->caller <= at || next >= top || top - next > kLargestFrameBytes) break;
        at = at->caller;
    }
    return site;
}

std::string read_all(long descriptor) {
    std::string bytes;
    std::array<char, 4096> chunk;
    for (long count = 0; (count = syscall(SYS_read, descriptor, chunk.data(), chunk.size())) > 0;)
        bytes.append(chunk.data(), count);
    return bytes;
}

void write_all(long descriptor, std::string_view bytes) {
    for (long count = 0; (count = syscall(SYS_write, descriptor, bytes.data(), bytes.size())) > 0;)
        bytes.remove_prefix(count);
}

}  // namespace bycatch::recorder
