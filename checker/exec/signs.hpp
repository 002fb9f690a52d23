#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "base/strings.hpp"

namespace bycatch::exec {

/// Compilers and runtimes have no error codes, so their messages are classified by their words.
inline bool mentions_any(std::string_view message, std::initializer_list<std::string_view> signs) {
    return std::ranges::any_of(signs, [&](auto sign) { return text::contains(message, sign); });
}

}  // namespace bycatch::exec
