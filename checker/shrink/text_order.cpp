#include "checker/shrink/text_order.hpp"

#include <cmath>

#include "base/numerals.hpp"
#include "base/strings.hpp"

namespace bycatch::shrink {
namespace {

/// Whole numbers are tried first, since they are far more common and much faster to parse.
std::optional<double> number_in(std::string_view token) {
    if (!text::is_digit(token[0]) && token[0] != '-') return std::nullopt;
    if (const auto whole = text::parse(token)) return static_cast<double>(*whole);
    return text::parse<double>(token);
}

}  // namespace

TextOrder::TextOrder(std::string_view sample) {
    constexpr std::size_t kLongestNumber = 20;
    sample = sample.substr(0, kTellingBytes);
    for (std::string_view token; !(token = text::take_token(sample)).empty();) {
        const bool digits = token.size() > 1 && text::is_digits(token);
        digits_are_strings_ =
            digits_are_strings_ || (digits && (token[0] == '0' || token.size() > kLongestNumber));
    }
}

Rank TextOrder::operator()(std::string_view input) const {
    // Numbers are capped so that their sum cannot overflow. Between larger ones, the text decides.
    constexpr double kLargestCounted = 1e11;
    const std::int64_t bytes = std::ssize(input);  // So that a needless blank line can go.
    std::int64_t length = 0;
    std::int64_t characters = 0;
    std::int64_t magnitude = 0;
    for (std::string_view token; !(token = text::take_token(input)).empty();) {
        const std::optional<double> number = digits_are_strings_ ? std::nullopt : number_in(token);
        const int sign = number && token[0] == '-' ? 1 : 0;
        length += number ? 1 : std::ssize(token);
        characters += std::ssize(token) - sign;
        if (number)
            magnitude += std::int64_t(2 * std::fmin(std::abs(*number), kLargestCounted)) + sign;
    }
    return {length, characters, magnitude, bytes};
}

Ranking<Recording> TextOrder::ranking() const {
    return {.text = [](const Recording& made) { return made.input; },
            .rank = [this](const Recording& made) { return (*this)(made.input); }};
}

}  // namespace bycatch::shrink
