#pragma once

// Numbers as testlib's validators want them written.

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

namespace bycatch::recorder {

/// No plus, no leading zero and no "-0".
template <class Whole>
std::optional<Whole> parse_whole(std::string_view token) {
    Whole value{};
    std::from_chars(token.data(), token.data() + token.size(), value);
    return std::to_string(value) == token ? std::optional(value) : std::nullopt;
}

/// Decimal, with or without an exponent.
inline std::optional<double> parse_real(const std::string& token) {
    char* end = nullptr;
    const double value = std::strtod(token.c_str(), &end);
    const bool is_decimal = token.find_first_not_of("0123456789+-.eE") == std::string::npos;
    return is_decimal && !token.empty() && *end == '\0' ? std::optional(value) : std::nullopt;
}

/// The number of digits after the point, if the token is a whole number's digits, perhaps with a
/// point and more digits, and with a minus only if it is below zero.
inline std::optional<int> strict_decimals(std::string_view token) {
    constexpr std::size_t kLongest = 1'000;  // testlib's limit.
    constexpr std::size_t kNone = std::string_view::npos;
    const auto is_digits = [](std::string_view part) {
        return !part.empty() && part.find_first_not_of("0123456789") == kNone;
    };
    if (token.size() > kLongest) return std::nullopt;
    if (token.starts_with('-')) {
        token.remove_prefix(1);
        if (token.find_first_not_of("0.") == kNone) return std::nullopt;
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

}  // namespace bycatch::recorder
