#include "generator/constraints/drafting/values.hpp"

#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "generator/constraints/read/line_cursor.hpp"
#include "generator/constraints/syntax/tokens.hpp"

namespace bycatch::constraints {
namespace {

/// Once this many characters of a-z, A-Z or 0-9 are seen, the pattern allows the whole range.
constexpr std::size_t kLettersForAlphabet = 5;
constexpr std::size_t kMostKeywords = 4;

std::string span_text(Interval span, std::string_view separator) {
    return number_text(span.low) +
           (span.is_point() ? "" : std::string(separator) + number_text(span.high));
}

}  // namespace

std::string escaped(std::string_view text, std::string_view special) {
    std::string result;
    for (const char letter : text)
        result +=
            text::contains(special, {&letter, 1}) ? std::string{'\\', letter} : std::string{letter};
    return result;
}

std::string pattern_of(const Values& words, const std::string& length) {
    const std::set<std::string_view> different(words.begin(), words.end());
    const auto is_keyword = [](std::string_view word) {
        return word.size() > 1 && std::ranges::all_of(word, text::is_letter);
    };
    if (length.empty() && different.size() <= kMostKeywords &&
        words.size() >= 2 * different.size() && different.size() > 1 &&
        std::ranges::all_of(different, is_keyword)) {
        return text::join({different.begin(), different.end()}, "|");
    }
    std::set<char> plain;
    std::set<std::string> others;
    Interval lengths = kEmpty;
    for (std::string_view word : different) {
        std::int64_t count = 0;
        for (; !word.empty(); ++count) {
            const std::string_view before = word;
            text::take_character(word);
            if (text::is_ascii(before.front())) plain.insert(before.front());
            if (!text::is_ascii(before.front()))
                others.emplace(before.substr(0, before.size() - word.size()));
        }
        lengths = lengths.joined(Interval::of(count));
    }
    std::string letters = plain.erase(' ') > 0 ? " " : "";
    for (const std::string_view range : {"a-z", "A-Z", "0-9"}) {
        const auto first = plain.lower_bound(range.front());
        const auto last = plain.upper_bound(range.back());
        if (static_cast<std::size_t>(std::distance(first, last)) < kLettersForAlphabet) continue;
        letters += range;
        plain.erase(first, last);
    }
    letters += escaped(std::string(plain.begin(), plain.end()), kSpecialInClass);
    if (!letters.empty() || others.empty())
        others.insert("[" + (letters.empty() ? "a-z" : letters) + "]");
    const std::string any = text::join({others.begin(), others.end()}, "|");
    const bool is_counted = !length.empty() && !letters.empty() && others.size() == 1;
    return (others.size() == 1 && !letters.empty() ? any : "(" + any + ")") +
           (is_counted         ? "{" + length + "}"
            : lengths == kTrue ? ""
                               : "{" + span_text(lengths, ",") + "}");
}

std::optional<Variable> as_numbers(const Values& values) {
    Variable variable{.range = kEmpty};
    std::set<int> decimals;
    for (const std::string_view value : values)
        decimals.insert(
            static_cast<int>(value.size() - std::min(value.find('.'), value.size() - 1) - 1));
    if (values.empty() || *decimals.rbegin() > kMostDecimals || *decimals.begin() < 0)
        return std::nullopt;
    variable.decimals = *decimals.rbegin();
    variable.drops_zeros = decimals.size() > 1;
    for (const std::string_view value : values) {
        const auto number = parse_value(value, variable);
        if (!number || !kChoosable.holds(*number)) return std::nullopt;
        variable.range = variable.range.joined(Interval::of(*number));
    }
    return variable;
}

std::string decimals_of(const Variable& number) {
    if (number.decimals == 0) return "";
    return std::string("has ") + (number.drops_zeros ? "up to " : "") +
           text::counted(number.decimals, "decimal");
}

}  // namespace bycatch::constraints
