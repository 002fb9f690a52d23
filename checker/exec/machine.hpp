#pragma once

// Tells failures that this machine causes, such as by a low ulimit, from the program's own.

#include <optional>
#include <string>

#include "checker/exec/outcome.hpp"
#include "checker/exec/program.hpp"

namespace bycatch::exec {

/// The limits that programs inherit from whoever started bycatch, as `ulimit` sets them.
struct Caps {
    std::optional<std::int64_t> stack_bytes;
    std::optional<std::int64_t> address_bytes;
    std::optional<std::int64_t> file_bytes;
    std::optional<std::int64_t> cpu_seconds;

    static const Caps& of_this_process();
    /// Whether the hard stack limit is below `stack_bytes_for(megabytes)`.
    bool cut_the_stack(std::int64_t megabytes) const;
};

/// The stack may take nearly all of the memory, as on a judge. The margin makes endless recursion
/// always end as a crash, and never at the memory limit.
constexpr std::int64_t stack_bytes_for(std::int64_t megabytes) {
    return megabytes * static_cast<std::int64_t>(kMebibyte) / 8 * 7;
}

/// Throws Error if a ulimit, a full disk or a broken runtime may have made this fresh run fail.
/// Also removes protocol::kStackHadRoom from `failed.err`.
void throw_if_machine_is_at_fault(const std::string& name, Outcome& failed, const Limits& limits,
                                  const Caps& caps);

/// Runs a program that should do nothing, and throws Error if even that fails.
void require_to_start(const Program& idle, std::int64_t megabytes);

}  // namespace bycatch::exec
