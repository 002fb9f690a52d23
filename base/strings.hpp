#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bycatch::text {

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
/// Replaces each key by its value.
std::string replace_each(std::string text, const std::map<std::string, std::string>& values);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// "a, b, c, d, and 3 more".
std::string first_few(std::vector<std::string> items);

/// Removes the leading characters that pass the test from `text`, and returns them.
template <class Test>
std::string_view take_while(std::string_view& text, Test test) {
    const auto taken = text.substr(0, std::ranges::find_if_not(text, test) - text.begin());
    text.remove_prefix(taken.size());
    return taken;
}
/// Removes the first whitespace-separated token from `text` and returns it; empty at the end.
std::string_view take_token(std::string_view& text);
/// The largest magnitude among the tokens that are numbers, or 0.
double largest_number_in(std::string_view text);
/// Removes the first line from `text` and returns it without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

std::vector<std::string_view> tokens(std::string_view text);
std::vector<std::string_view> lines(std::string_view text);
/// Whether `token` is one of the tokens of `list`.
bool is_among(std::string_view token, std::string_view list);
std::string_view last_token(std::string_view text);
bool same_tokens(std::string_view left, std::string_view right);

/// The value of `token` if all of it is one number that fits the type.
template <class Number = std::int64_t>
std::optional<Number> parse(std::string_view token) {
    Number value{};
    const char* end = token.data() + token.size();
    const auto result = std::from_chars(token.data(), end, value);
    if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
    return value;
}

/// The value of a command-line option. Throws Error unless it is a whole number in low..high.
std::int64_t number_option(std::string_view option, std::string_view value, std::int64_t low,
                           std::int64_t high);

/// Groups the digits: 12345 is "12,345".
std::string with_commas(std::int64_t number);
/// Puts the count before the noun, in the plural if needed: "1 case", "2,000 cases".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace bycatch::text
