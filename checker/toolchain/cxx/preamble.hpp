#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bycatch::toolchain {

/// A C++ source cut in two. Including `directives` before `rest` is equivalent to the source.
struct Preamble {
    std::string directives;  ///< Has no comments or blank lines, so that many sources share it.
    std::string rest;        ///< Keeps the source's line numbers.
};

/// Splits off the leading directives, up to the last large header such as bits/stdc++.h, or else to
/// the end of the run of standard headers. Macros and conditions before that point are included.
/// Returns nothing if no header is worth precompiling.
std::optional<Preamble> split_preamble(std::string_view code);

/// Whether the code has a pragma whose effect might be lost in a precompiled header.
bool has_lasting_pragma(std::string_view code);

/// Whether the code includes the real testlib.h. The light `stand_in_testlib.h` does not count.
bool uses_testlib(std::string_view code);

}  // namespace bycatch::toolchain
