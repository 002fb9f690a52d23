#include "checker/search/explain/clues.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch {
namespace {

using Tokens = std::vector<std::string_view>;

constexpr char32_t kDelete = 0x7F;
constexpr const char* kCheckerAdvice = "add --output-checker.";

/// Empty for a character that can be seen, and for ordinary white space.
std::string_view name_of_unseen(char32_t character) {
    constexpr std::array<std::pair<char32_t, std::string_view>, 8> kNames{{
        {0x0000, "a NUL"},
        {0x0008, "a backspace"},
        {0x001B, "an escape, as in a colour code"},
        {0x00A0, "a no-break space"},
        {0x00AD, "a soft hyphen"},
        {0x200B, "a zero-width space"},
        {0x3000, "an ideographic space"},
        {0xFEFF, "a byte order mark"},
    }};
    for (const auto& [known, name] : kNames) {
        if (character == known) return name;
    }
    if (text::is_unusual_space(character)) return "an unusual space";
    const bool is_control =
        character == kDelete || (character < ' ' && !text::is_space(static_cast<char>(character)));
    return is_control ? "a control character" : "";
}

/// The first unseen character of `own` that `other` lacks, with its line.
std::string first_unseen(std::string_view own, std::string_view other) {
    std::u32string shared;
    for (int line = 1; !own.empty();) {
        const std::string_view before = own;
        const char32_t character = text::take_character(own).value_or('?');
        if (character == '\n') ++line;
        const std::string_view name = name_of_unseen(character);
        if (name.empty() || shared.find(character) != std::u32string::npos) continue;
        if (!text::contains(other, before.substr(0, before.size() - own.size())))
            return fmt::format("a character that cannot be seen, on line {}: {} (U+{:04X}).", line,
                               name, static_cast<std::uint32_t>(character));
        shared += character;
    }
    return "";
}

/// Names a letter of another alphabet that stands in place of an ASCII one, which it may look like.
std::string first_foreign(std::string_view expected, std::string_view actual) {
    std::string found;
    for (const char wanted : text::trim(expected)) {
        if (actual.empty()) return "";
        const char32_t character = text::take_character(actual).value_or(0);
        if (character == static_cast<char32_t>(wanted)) continue;
        if (!text::is_ascii(wanted) || character <= kDelete) return "";
        if (found.empty())
            found = fmt::format("Its output has U+{:04X} in place of the ASCII '{}'.",
                                static_cast<std::uint32_t>(character), wanted);
    }
    return text::trim(actual).empty() ? found : "";
}

/// The remainder, from 0, of an integer of any length.
std::optional<std::int64_t> remainder_of(std::string_view number, std::int64_t modulus) {
    const bool is_negative = number.starts_with('-');
    if (is_negative) number.remove_prefix(1);
    if (number.empty() || !std::ranges::all_of(number, text::is_digit)) return std::nullopt;
    std::int64_t remainder = 0;
    for (const char digit : number) remainder = (10 * remainder + digit - '0') % modulus;
    return is_negative ? (modulus - remainder) % modulus : remainder;
}

/// Whether the test holds for all tokens that differ, and not only in how they are written.
template <class Test>
bool all_differences(const Tokens& expected, const Tokens& actual, Test test) {
    return std::ranges::equal(expected, actual, [&](std::string_view one, std::string_view other) {
        const auto right = text::parse(one);
        return one == other || ((!right || right != text::parse(other)) && test(one, other));
    });
}

bool is_cut_to_32_bits(std::int64_t right, std::int64_t given) {
    return given == static_cast<std::int32_t>(right) || given == static_cast<std::uint32_t>(right);
}

bool is_unsigned_form(std::int64_t right, std::int64_t given) {
    return std::in_range<std::int32_t>(right) && is_cut_to_32_bits(right, given);
}

/// An overflow that is then halved, as in n * (n + 1) / 2, leaves 31 bits right.
bool have_same_low_bits(std::int64_t right, std::int64_t given) {
    return ((right ^ given) & INT32_MAX) == 0 && std::in_range<std::int32_t>(given) &&
           given != INT32_MAX && given != INT32_MIN;  // These are more often a starting value.
}

std::string describe_arithmetic(const Tokens& expected, const Tokens& actual) {
    constexpr std::array<std::int64_t, 6> kModuli{1'000'000'007, 998'244'353, 1'000'000'009,
                                                  1'000'003,     100'003,     10'007};
    const auto all_numbers = [&](bool (*test)(std::int64_t right, std::int64_t given)) {
        return all_differences(expected, actual, [&](std::string_view one, std::string_view other) {
            const auto right = text::parse(one);
            const auto given = text::parse(other);
            return right && given && test(*right, *given);
        });
    };
    // Each test is wider than the one before.
    if (all_numbers(is_unsigned_form))
        return "Yours is the negative answer as an unsigned 32-bit number.";
    if (all_numbers(is_cut_to_32_bits))
        return "Yours is the answer cut to 32 bits: look for an int that needs 64.";
    if (all_numbers(have_same_low_bits))
        return "Yours is off by a multiple of 2^31: look for an int that needs 64 bits.";
    for (const std::int64_t modulus : kModuli) {
        // One of the two must be a remainder, or a small modulus would fit large numbers by chance.
        const auto is_remainder = [&](std::string_view one, std::string_view other) {
            const auto remainder = remainder_of(other, modulus);
            return remainder && text::parse(one) == remainder;
        };
        const auto are_congruent = [&](std::string_view right, std::string_view given) {
            return is_remainder(right, given) || is_remainder(given, right);
        };
        if (all_differences(expected, actual, are_congruent))
            return fmt::format(
                "Yours equals the answer modulo {}: is a remainder missing, negative or unwanted?",
                text::with_commas(modulus));
    }
    return "";
}

template <class Item>
bool same_when_sorted(std::vector<Item> one, std::vector<Item> other) {
    std::ranges::sort(one);
    std::ranges::sort(other);
    return one == other;
}

std::vector<Tokens> rows_of(std::string_view output) {
    std::vector<Tokens> rows;
    for (const std::string_view line : text::lines(text::trim(output)))
        rows.push_back(text::tokens(line));
    return rows;
}

/// A value that agrees, and then a list that does not: a length and a path, or YES and an example.
bool may_be_another_witness(const std::vector<Tokens>& expected,
                            const std::vector<Tokens>& actual) {
    return expected.size() > 1 && expected[0].size() == 1 && expected[1].size() > 1 &&
           std::ranges::equal(expected, actual, {}, &Tokens::size, &Tokens::size) &&
           expected[0] == actual[0];
}

}  // namespace

std::string describe_unreadable(std::string_view expected, std::string_view actual) {
    if (text::trim(actual).empty()) return "It printed nothing.";
    if (!text::is_utf8(actual)) return "Its output is not text.";
    if (const std::string own = first_unseen(actual, expected); !own.empty())
        return "Its output has " + own;
    const std::string answers = first_unseen(expected, actual);
    return answers.empty() ? first_foreign(expected, actual) : "The answer has " + answers;
}

std::string describe_usual_difference(std::string_view expected, std::string_view actual) {
    constexpr std::size_t kMostBytes = 1 << 22;
    if (std::max(expected.size(), actual.size()) > kMostBytes) return "";
    const Tokens right = text::tokens(expected);
    const Tokens given = text::tokens(actual);
    if (right == given || right.size() != given.size()) return "";
    if (std::string arithmetic = describe_arithmetic(right, given); !arithmetic.empty())
        return arithmetic;
    const bool same_lines = same_when_sorted(rows_of(expected), rows_of(actual));
    if (same_lines || same_when_sorted(right, given))
        return fmt::format("It prints the right {} in another order. If any order is allowed, {}",
                           same_lines ? "lines" : "values", kCheckerAdvice);
    if (may_be_another_witness(rows_of(expected), rows_of(actual)))
        return fmt::format(
            "The first line is right, and the rest is as long. If several answers are valid, {}",
            kCheckerAdvice);
    return "";
}

}  // namespace bycatch
