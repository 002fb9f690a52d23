#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bycatch::toolchain {

/// A C++ source cut in two, so that including `directives` before `rest` means the same.
struct Preamble {
    std::string directives;  ///< Without comments and blank lines, so that many sources share it.
    std::string rest;        ///< With its line numbers as they were.
};

/// The directives that the source starts with, up to its last large header such as
/// bits/stdc++.h, or else up to the end of its run of standard headers. Macros and conditions
/// before that header are part of it. Nothing, if there is none worth precompiling.
std::optional<Preamble> split_preamble(std::string_view code);

/// Whether the code holds a pragma whose effect a precompiled header might not carry on.
bool has_lasting_pragma(std::string_view code);

/// The real one, and not a light stand-in such as `stand_in_testlib.h`.
bool uses_testlib(std::string_view code);

}  // namespace bycatch::toolchain
