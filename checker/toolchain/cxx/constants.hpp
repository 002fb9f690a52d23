#pragma once

#include <string>
#include <string_view>

namespace bycatch::toolchain {

/// A class's `static const int k = 2;` has no address, so `min(k, n)` links only when optimised.
/// This adds `inline` to each such constant that the linker reports, and keeps the line numbers.
std::string with_constants_defined(std::string code, std::string_view linker_errors);

}  // namespace bycatch::toolchain
