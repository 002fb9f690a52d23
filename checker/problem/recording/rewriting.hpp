#pragma once

// The changes to a copy of a source that let checker/runtime/recorders see its choices. They keep
// the number of every line. Each is only made where it cannot change what the program prints.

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

/// The source with our stand-in in place of testlib.h. Nothing unless it is a testlib validator.
std::optional<std::string> reversible_validator(std::string_view code, const Path& headers);
/// The constants that a validator may compare its input with, as wire::kHintsVariable has them.
std::string hints_in(std::string_view code);

}  // namespace bycatch::recording
