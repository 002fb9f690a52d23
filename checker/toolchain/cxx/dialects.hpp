#pragma once

// Judges offer several standards of C and C++, and a source does not say which it is in. When the
// usual one fails, the compiler's errors tell whether another is worth a build.

#include <optional>
#include <string>
#include <vector>

#include "checker/toolchain/build.hpp"

namespace bycatch::toolchain {

struct FailedBuild {
    Command dialect;  ///< The flags that it added; none for the usual standard.
    std::string message;
};

/// The dialect to try after these, if any may help. None does after a slip of the pen.
std::optional<Command> next_cpp_dialect(const std::vector<FailedBuild>& failures);
std::optional<Command> next_c_dialect(const std::vector<FailedBuild>& failures);

/// The errors of the dialect that fitted best, without the warnings among them.
std::string errors_to_show(const std::vector<FailedBuild>& failures);

}  // namespace bycatch::toolchain
