#pragma once

#include "checker/toolchain/build.hpp"

namespace bycatch::recording {

/// Whether the program is a source in a language that has a recorder. `language` may be empty.
bool has_recorder_for(const std::string& file, const std::string& language);
/// Builds a generator with its recorder. Requires `has_recorder_for`. Throws Error.
exec::Program build_recordable(const std::string& file, const toolchain::BuildOptions& options);

/// Whether the program is the source of a testlib validator.
bool is_reversible(const std::string& file, const std::string& language);
/// Builds a validator with our stand-in for testlib.h. Requires `is_reversible`. Throws Error.
exec::Program build_reversible(const std::string& file, const toolchain::BuildOptions& options);

}  // namespace bycatch::recording
