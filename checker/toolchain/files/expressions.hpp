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

/// The length of the code before the first of `stops` outside brackets, or an unmatched bracket.
std::size_t length_before(Code code, std::string_view stops);

Code after(Code code, std::size_t index);

/// What stands between the bracket at `open` and its partner.
Code bracketed(Code code, std::size_t open);

/// Stands in a string for a part that is known only when the program runs.
inline constexpr const char* kUnknown = "\x01";

/// The strings that a part of `program` may stand for. `__dirname` and its like are taken for the
/// program's own folder.
std::vector<std::string> possible_strings(Code expression, Code program);

}  // namespace bycatch::toolchain
