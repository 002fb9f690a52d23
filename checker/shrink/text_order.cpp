#include "checker/shrink/text_order.hpp"

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"

namespace bycatch::shrink {

TextOrder::TextOrder(std::string_view sample) {
    for (std::string_view token; !(token = text::take_token(sample)).empty();) {
        const bool digits =
            token.size() > 1 && std::all_of(token.begin(), token.end(), text::is_digit);
        digits_are_strings_ =
            digits_are_strings_ || (digits && (token[0] == '0' || token.size() > 20));
    }
}

Rank TextOrder::operator()(std::string_view input) const {
    constexpr double kLargestCounted =
        1e12;  // The sum must not overflow; above it, the text decides.
    std::int64_t length = 0;
    std::int64_t characters = 0;
    std::int64_t magnitude = 0;
    for (std::string_view token; !(token = text::take_token(input)).empty();) {
        const bool numeric = !digits_are_strings_ && (text::is_digit(token[0]) || token[0] == '-');
        const auto number = numeric ? text::parse<double>(token) : std::nullopt;
        const bool negative = number && token[0] == '-';
        length += number ? 1 : std::ssize(token);
        characters += std::ssize(token) - (negative ? 1 : 0);
        if (number)
            magnitude +=
                static_cast<std::int64_t>(2 * std::fmin(std::abs(*number), kLargestCounted)) +
                (negative ? 1 : 0);
    }
    return {length, characters, magnitude};
}

std::vector<std::int64_t> with_fewer_digits(std::int64_t number) {
    std::vector<std::int64_t> shorter;
    for (std::int64_t power = 1; number >= 100 && power <= number / 10; power *= 10) {
        shorter.insert(shorter.end(), {number % (10 * power), number / (10 * power)});
    }
    std::sort(shorter.begin(), shorter.end());
    return shorter;
}

}  // namespace bycatch::shrink
