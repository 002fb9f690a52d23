#pragma once

// Reads expressions in the tokens of any of our languages, far enough to follow a file's name.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "checker/toolchain/files/source.hpp"

namespace bycatch::toolchain {

using Code = std::span<const Token>;

/// `words` are separated by spaces.
bool is_one_of(const Token& token, std::string_view words);

/// Counts the tokens before the first of `stops` outside brackets, or before an unmatched bracket.
std::size_t length_before(Code code, std::string_view stops);

Code after(Code code, std::size_t index);

/// Returns the tokens between the bracket at `open` and its partner.
Code bracketed(Code code, std::size_t open);

/// Marks the part of a string that is known only at run time.
inline constexpr const char* kUnknown = "\x01";

/// Returns the strings that `expression`, a part of `program`, may evaluate to. `__dirname` and the
/// like evaluate to the program's own folder.
std::vector<std::string> possible_strings(Code expression, Code program);

}  // namespace bycatch::toolchain
