#pragma once

#include "checker/toolchain/build.hpp"

namespace bycatch::recording {

/// Whether the program is a source in a language that has a recorder. `language` may be empty.
bool has_recorder_for(const std::string& file, const std::string& language);
/// Builds such a generator with its recorder. Throws Error.
exec::Program build_recordable(const std::string& file, const toolchain::BuildOptions& options);

/// Whether the program is the source of a testlib validator.
bool is_reversible(const std::string& file, const std::string& language);
/// Builds such a validator with our stand-in for testlib.h. Throws Error.
exec::Program build_reversible(const std::string& file, const toolchain::BuildOptions& options);

}  // namespace bycatch::recording
