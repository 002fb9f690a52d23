#include "base/strings.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/unicode.hpp"

namespace bycatch::text {

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string lowercase(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lowered;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string replaced;
    for (auto at = text.find(from); !from.empty() && at != std::string_view::npos;
         at = text.find(from)) {
        replaced.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return replaced.append(text);
}

std::string replace_each(std::string text, const std::map<std::string, std::string>& values) {
    for (const auto& [key, value] : values) text = replace_all(text, key, value);
    return text;
}

std::string first_few(std::vector<std::string> items) {
    constexpr std::size_t kMostNamed = 4;
    if (items.size() > kMostNamed + 1) {
        const std::string rest = "and " + std::to_string(items.size() - kMostNamed) + " more";
        items.resize(kMostNamed);
        items.push_back(rest);
    }
    return join(items, ", ");
}

double largest_number_in(std::string_view text) {
    double largest = 0;
    for (std::string_view token; !(token = take_token(text)).empty();)
        largest = std::max(largest, std::abs(parse<double>(token).value_or(0)));
    return largest;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string joined;
    for (const std::string& part : parts) {
        if (&part != parts.data()) joined += separator;
        joined += part;
    }
    return joined;
}

std::string_view take_token(std::string_view& text) {
    std::size_t begin = 0;
    while (begin < text.size() && is_space(text[begin])) ++begin;
    std::size_t end = begin;
    while (end < text.size() && !is_space(text[end])) ++end;
    const std::string_view token = text.substr(begin, end - begin);
    text.remove_prefix(end);
    return token;
}

std::string_view take_line(std::string_view& text) {
    std::size_t end = 0;
    while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(end);
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

std::vector<std::string_view> tokens(std::string_view text) {
    std::vector<std::string_view> found;
    for (auto token = take_token(text); !token.empty(); token = take_token(text))
        found.push_back(token);
    return found;
}

bool is_among(std::string_view token, std::string_view list) {
    for (auto listed = take_token(list); !listed.empty(); listed = take_token(list)) {
        if (listed == token) return true;
    }
    return false;
}

std::vector<std::string_view> lines(std::string_view text) {
    std::vector<std::string_view> found;
    while (!text.empty()) found.push_back(take_line(text));
    return found;
}

std::string_view last_token(std::string_view text) {
    text = trim(text);
    const auto space = std::find_if(text.rbegin(), text.rend(), is_space);
    return {space.base(), text.end()};
}

bool same_tokens(std::string_view left, std::string_view right) {
    for (;;) {
        const std::string_view token = take_token(left);
        if (token != take_token(right)) return false;
        if (token.empty()) return true;
    }
}

std::int64_t number_option(std::string_view option, std::string_view value, std::int64_t low,
                           std::int64_t high) {
    const auto number = parse(value);
    if (number && *number >= low && *number <= high) return *number;
    throw Error(std::string(option) + " needs a whole number in " + std::to_string(low) + ".." +
                std::to_string(high) + ", not '" + excerpt(value, 40) + "'");
}

std::string with_commas(std::int64_t number) {
    std::string digits = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > sign + 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

std::string counted(std::int64_t count, std::string_view noun) {
    return with_commas(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

}  // namespace bycatch::text
