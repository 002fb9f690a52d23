#pragma once

// Parsing and printing of numbers. Everything is inline, since the recorder that is linked into
// users' programs uses this header too.

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "base/strings.hpp"

namespace bycatch::text {

inline bool is_digits(std::string_view token) {
    return !token.empty() && std::ranges::all_of(token, is_digit);
}

/// Whether the token is an integer of any length, with an optional sign.
inline bool is_integer(std::string_view token) {
    return is_digits(token.substr(token.starts_with('-') || token.starts_with('+') ? 1 : 0));
}

/// Parses an integer as strictly as a validator does: no plus, no leading zero and no "-0".
template <class Whole>
std::optional<Whole> parse_whole(std::string_view token) {
    Whole value{};
    std::from_chars(token.data(), token.data() + token.size(), value);
    return std::to_string(value) == token ? std::optional(value) : std::nullopt;
}

/// Parses a real number as testlib does. A sign may lead and an underflow gives zero, but nan, inf
/// and hexadecimal forms are rejected.
inline std::optional<double> parse_real(std::string_view token) {
    if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return std::nullopt;
    const std::string terminated(token);
    char* end = nullptr;
    const double value = std::strtod(terminated.c_str(), &end);
    return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// Counts the digits after the point, which is 0 for an integer. Returns nothing unless the token
/// is a plain decimal, with no plus, exponent, extra leading zero or negative zero.
inline std::optional<int> strict_decimals(std::string_view token) {
    if (token.starts_with('-')) {
        token.remove_prefix(1);
        if (token.find_first_not_of("0.") == std::string_view::npos) return std::nullopt;
    }
    const std::string_view whole = token.substr(0, token.find('.'));
    if (!is_digits(whole) || (whole.size() > 1 && whole.front() == '0')) return std::nullopt;
    if (whole.size() == token.size()) return 0;
    const std::string_view fraction = token.substr(whole.size() + 1);
    return is_digits(fraction) ? std::optional<int>(fraction.size()) : std::nullopt;
}

/// Prints a fixed-point number: 1250 with two decimals is "12.50".
inline std::string with_point(std::int64_t units, std::size_t decimals) {
    std::string digits = std::to_string(std::abs(units));
    if (decimals > 0) {
        digits.insert(0, std::max(digits.size(), decimals + 1) - digits.size(), '0');
        digits.insert(digits.size() - decimals, 1, '.');
    }
    return units < 0 ? '-' + digits : digits;
}

}  // namespace bycatch::text
