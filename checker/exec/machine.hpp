#pragma once

// A program that this machine does not let run is not at fault.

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
    /// Whether the stack cannot be as large as `stack_bytes_for` that memory.
    bool cut_the_stack(std::int64_t megabytes) const;
};

/// The stack may take nearly all of the memory, as on a judge. With a little less than all,
/// endless recursion always ends in the same way: as a crash.
constexpr std::int64_t stack_bytes_for(std::int64_t megabytes) {
    return megabytes * static_cast<std::int64_t>(kMebibyte) / 8 * 7;
}

/// Throws Error if a cap or a full disk may be why this fresh run failed. Otherwise it takes
/// protocol::kStackHadRoom out of the run's stderr.
void throw_if_machine_is_at_fault(const std::string& name, Outcome& failed, const Limits& limits,
                                  const Caps& caps);

/// Runs a program that should do nothing, and throws Error if even that fails.
void require_to_start(const Program& idle, std::int64_t megabytes);

}  // namespace bycatch::exec
