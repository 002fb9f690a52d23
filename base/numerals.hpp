#pragma once

// The ways in which a number may be written. All is inline, since the recorder that is linked
// into users' programs uses it too.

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
    return !token.empty() && std::all_of(token.begin(), token.end(), is_digit);
}

/// Of any size, and perhaps with a sign.
inline bool is_integer(std::string_view token) {
    return is_digits(token.substr(token.starts_with('-') || token.starts_with('+') ? 1 : 0));
}

/// As a validator wants it: no plus, no leading zero and no "-0".
template <class Whole>
std::optional<Whole> parse_whole(std::string_view token) {
    Whole value{};
    std::from_chars(token.data(), token.data() + token.size(), value);
    return std::to_string(value) == token ? std::optional(value) : std::nullopt;
}

/// As testlib reads one: a sign may lead, what is too small is zero, and nan, inf and hexadecimal
/// forms are words.
inline std::optional<double> parse_real(std::string_view token) {
    if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return std::nullopt;
    const std::string terminated(token);
    char* end = nullptr;
    const double value = std::strtod(terminated.c_str(), &end);
    return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

/// The number of digits after the point, if the token is a whole number's digits, perhaps with a
/// point and more digits, and with a minus only if it is below zero.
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

/// 1250 with two decimals as "12.50".
inline std::string with_point(std::int64_t units, std::size_t decimals) {
    std::string digits = std::to_string(std::abs(units));
    if (decimals > 0) {
        digits.insert(0, std::max(digits.size(), decimals + 1) - digits.size(), '0');
        digits.insert(digits.size() - decimals, 1, '.');
    }
    return units < 0 ? '-' + digits : digits;
}

}  // namespace bycatch::text
