#pragma once

// Judges offer several standards of C and C++, and a source does not say which it is in. When the
// usual one fails, the compiler's errors tell whether another is worth a build.

#include <optional>
#include <string>
#include <vector>

#include "checker/toolchain/build.hpp"

namespace bycatch::toolchain {

struct FailedBuild {
    Command dialect;  ///< The flags added for this attempt; empty for the usual standard.
    std::string message;
};

/// Returns the flags to try next, or nothing if no dialect can help, as after a typo.
std::optional<Command> next_cpp_dialect(const std::vector<FailedBuild>& failures);
std::optional<Command> next_c_dialect(const std::vector<FailedBuild>& failures);

/// Returns the errors of the dialect that had the fewest, without the warnings among them.
std::string errors_to_show(const std::vector<FailedBuild>& failures);

}  // namespace bycatch::toolchain
