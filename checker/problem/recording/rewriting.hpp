#pragma once

// Rewrites a copy of a source so that checker/runtime/recorders can see its choices. Line numbers
// are preserved, and an edit is made only where it cannot change what the program prints.

#include <optional>
#include <string>
#include <string_view>

#include "base/system/files.hpp"

namespace bycatch::recording {

/// `headers` is the folder of recorder.h.
std::string recordable_c_family(std::string_view code, bool is_cpp, const Path& headers);
/// The caller must append the recorder's classes to the result.
std::string recordable_java(std::string_view code);
std::string recordable_javascript(std::string_view code);

/// Replaces testlib.h with our stand-in. Returns nothing unless the code is a testlib validator.
std::optional<std::string> reversible_validator(std::string_view code, const Path& headers);
/// Lists the constants that a validator may compare its input with, for wire::kHintsVariable.
std::string hints_in(std::string_view code);

}  // namespace bycatch::recording
