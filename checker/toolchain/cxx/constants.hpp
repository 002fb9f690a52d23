#pragma once

#include <string>
#include <string_view>

namespace bycatch::toolchain {

/// A class's `static const int k = 2;` has no address, so `min(k, n)` links only once it is
/// optimised. This makes each such constant that the linker has missed `inline`, on its own line.
std::string with_constants_defined(std::string code, std::string_view linker_errors);

}  // namespace bycatch::toolchain
