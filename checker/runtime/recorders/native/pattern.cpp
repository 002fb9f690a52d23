#include "checker/runtime/recorders/native/pattern.hpp"

#include <algorithm>
#include <bitset>
#include <charconv>
#include <span>

namespace bycatch::recorder {
namespace {

/// A character of a pattern's source. An escaped character has no special meaning.
struct Symbol {
    char character;
    bool escaped;

    bool is(char special) const { return !escaped && character == special; }
};

using Symbols = std::span<const Symbol>;
using CharacterSet = std::bitset<256>;

std::vector<Symbol> symbols_of(std::string_view source) {
    std::vector<Symbol> symbols;
    for (std::size_t at = 0; at < source.size(); ++at) {
        const bool escaped = source[at] == '\\' && at + 1 < source.size();
        if (escaped || source[at] != ' ') symbols.push_back({source[escaped ? ++at : at], escaped});
    }
    return symbols;
}

bool take_special(Symbols& rest, char special) {
    if (rest.empty() || !rest.front().is(special)) return false;
    rest = rest.subspan(1);
    return true;
}

unsigned char take_character(Symbols& rest) {
    const char character = rest.front().character;
    rest = rest.subspan(1);
    return character;
}

std::string simplest_first(CharacterSet set) {
    std::string ordered;
    for (const std::string_view range : {"az", "AZ", "09", "!~", "  ", "\1\376"}) {
        for (int code = static_cast<unsigned char>(range[0]);
             code <= static_cast<unsigned char>(range[1]); ++code) {
            if (set[code]) ordered += static_cast<char>(code);
            set[code] = false;
        }
    }
    return ordered;
}

std::optional<CharacterSet> take_set(Symbols& rest) {
    CharacterSet set;
    if (!take_special(rest, '[')) return set.set(take_character(rest));
    const bool negated = take_special(rest, '^');
    while (!take_special(rest, ']')) {
        if (rest.empty()) return std::nullopt;
        const int first = take_character(rest);
        const bool is_range = rest.size() > 2 && !rest[1].is(']') && take_special(rest, '-');
        const int last = is_range ? take_character(rest) : first;
        if (last < first) return std::nullopt;
        for (int code = first; code <= last; ++code) set.set(code);
    }
    return negated ? ~set : set;
}

std::optional<std::int64_t> take_number(Symbols& rest) {
    std::string digits;
    while (!rest.empty() && !rest.front().is(',') && !rest.front().is('}'))
        digits += static_cast<char>(take_character(rest));
    std::int64_t number = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc{})
        return std::nullopt;
    return number;
}

bool take_counts(Symbols& rest, Pattern& run) {
    run.least = run.most = 1;
    if (take_special(rest, '?')) {
        run.least = 0;
    } else if (take_special(rest, '+')) {
        run.most = Pattern::kUnbounded;
    } else if (take_special(rest, '*')) {
        run.least = 0;
        run.most = Pattern::kUnbounded;
    } else if (take_special(rest, '{')) {
        const std::optional<std::int64_t> least = take_number(rest);
        if (!least) return false;
        run.least = *least;
        // In testlib `{3,}` means exactly three.
        run.most = take_special(rest, ',') ? take_number(rest).value_or(*least) : *least;
        return take_special(rest, '}') && run.least <= run.most;
    }
    return true;
}

/// Splits at each top-level `|`, or else unwraps a group that spans the whole pattern.
std::optional<std::vector<Symbols>> alternatives_in(Symbols symbols) {
    std::vector<Symbols> parts;
    std::size_t start = 0;
    std::size_t first_group_end = 0;
    int depth = 0;
    for (std::size_t at = 0; at < symbols.size(); ++at) {
        if (symbols[at].is('(')) ++depth;
        if (symbols[at].is(')') && --depth == 0 && first_group_end == 0) first_group_end = at + 1;
        if (symbols[at].is('|') && depth == 0) {
            parts.push_back(symbols.subspan(start, at - start));
            start = at + 1;
        }
    }
    if (depth != 0) return std::nullopt;
    if (!parts.empty()) {
        parts.push_back(symbols.subspan(start));
    } else if (first_group_end == symbols.size() && symbols.front().is('(')) {
        parts.push_back(symbols.subspan(1, symbols.size() - 2));
    }
    return parts;
}

std::optional<Pattern> parse_symbols(Symbols symbols) {
    if (symbols.empty()) return std::nullopt;
    std::optional<std::vector<Symbols>> parts = alternatives_in(symbols);
    if (!parts) return std::nullopt;
    Pattern pattern;
    if (parts->empty()) {
        const std::optional<CharacterSet> set = take_set(symbols);
        if (!set || !take_counts(symbols, pattern)) return std::nullopt;
        pattern.characters = simplest_first(*set);
        if (!symbols.empty()) parts->push_back(symbols);
    }
    for (const Symbols part : *parts) {
        std::optional<Pattern> alternative = parse_symbols(part);
        if (!alternative) return std::nullopt;
        pattern.alternatives.push_back(std::move(*alternative));
    }
    return pattern;
}

}  // namespace

std::optional<Pattern> Pattern::parse(std::string_view source) {
    return parse_symbols(symbols_of(source));
}

std::int64_t Pattern::run_length(std::string_view text) const {
    text = text.substr(0, most);
    return static_cast<std::int64_t>(std::min(text.find_first_not_of(characters), text.size()));
}

bool Pattern::matches(std::string_view text) const {
    const std::int64_t length = run_length(text);
    if (length < least) return false;
    text.remove_prefix(length);
    if (alternatives.empty()) return text.empty();
    return std::any_of(alternatives.begin(), alternatives.end(),
                       [&](const Pattern& alternative) { return alternative.matches(text); });
}

void Pattern::forbid(std::string_view unwanted) {
    std::erase_if(characters, [&](char c) { return unwanted.find(c) != std::string_view::npos; });
    for (Pattern& alternative : alternatives) alternative.forbid(unwanted);
}

std::string Pattern::choose(Tape& tape, Site site, std::string_view natural) const {
    enum Part : std::uint8_t { length_part, character_part, alternative_part, first_child_part };
    // Where there is only one option, nothing is chosen.
    const auto pick = [&](Part part, std::int64_t low, std::int64_t high, std::int64_t otherwise) {
        return low >= high
                   ? low
                   : tape.choose(part_of(site, part), low, high, std::clamp(otherwise, low, high));
    };
    const std::int64_t natural_length = run_length(natural);
    const std::int64_t length =
        characters.empty() ? 0 : pick(length_part, least, most, natural_length);
    std::string text;
    for (std::int64_t at = 0; at < length; ++at) {
        const std::size_t index = at < natural_length ? characters.find(natural[at]) : 0;
        // A run of variable length records even a lone character, so `most_choices` bounds it.
        text +=
            characters[least == most ? pick(character_part, 0, std::ssize(characters) - 1, index)
                                     : tape.choose(part_of(site, character_part), 0,
                                                   std::ssize(characters) - 1, index)];
    }
    if (alternatives.empty()) return text;
    natural.remove_prefix(natural_length);
    const auto fitting = std::find_if(alternatives.begin(), alternatives.end(),
                                      [&](const Pattern& other) { return other.matches(natural); });
    const std::int64_t index =
        pick(alternative_part, 0, std::ssize(alternatives) - 1, fitting - alternatives.begin());
    return text +
           alternatives[index].choose(tape, part_of(site, first_child_part + index), natural);
}

}  // namespace bycatch::recorder
