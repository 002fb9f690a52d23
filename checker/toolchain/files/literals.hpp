#pragma once

#include "checker/toolchain/files/source.hpp"

namespace bycatch::toolchain {

/// The words in a source's strings, and its whole numbers in decimal, each once and in order. A
/// constant such as `1e9 + 7`, `10**9 + 7` or `1 << 30` gives its value as well as its parts.
std::vector<std::string> literals_in(const Tokens& tokens);

}  // namespace bycatch::toolchain
