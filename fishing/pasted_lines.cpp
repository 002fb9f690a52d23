#include "fishing/pasted_lines.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "fishing/records.hpp"

namespace bycatch::pasted {
namespace {

using namespace std::string_view_literals;

/// The CP949 characters that the labels below are made of, and its wide space.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kCp949{{
    {"\xC1\xA4", "정"},
    {"\xB4\xE4", "답"},
    {"\xC3\xE2", "출"},
    {"\xB7\xC2", "력"},
    {"\xB0\xE1", "결"},
    {"\xB0\xFA", "과"},
    {"\xBF\xB9", "예"},
    {"\xC1\xA6", "제"},
    {"\xC0\xD4", "입"},
    {"\xA3\xBA", ":"},
    {"\xA1\xA1", " "},
}};
constexpr std::array kAnswerWords{"ans"sv,    "answer"sv,   "out"sv,     "output"sv, "res"sv,
                                  "result"sv, "expected"sv, "correct"sv, "expect"sv};
constexpr std::array kKoreanAnswerWords{"답"sv, "출력"sv, "결과"sv};
/// After one of these, as in "Sample Output 1", a number may count the samples.
constexpr std::array kSampleWords{"sample"sv, "example"sv, "예제"sv};
constexpr std::array kOpeningMarks{"/*"sv, "*/"sv,  "//"sv,  "#"sv,
                                   "* "sv, "```"sv, "'''"sv, R"(""")"sv};
constexpr std::array kClosingMarks{"*/"sv, "```"sv, "'''"sv, R"(""")"sv};

std::string from_legacy_encoding(std::string_view bytes) {
    std::string converted;
    while (!bytes.empty()) {
        const bool lone_no_break_space =
            bytes[0] == '\xA0' && (bytes.size() == 1 || bytes[1] == '\xA0' ||
                                   (text::is_ascii(bytes[1]) && !text::is_letter(bytes[1])));
        const bool pair = !text::is_ascii(bytes[0]) && !lone_no_break_space && bytes.size() > 1 &&
                          (!text::is_ascii(bytes[1]) || text::is_letter(bytes[1]));
        const std::string_view character = bytes.substr(0, pair ? 2 : 1);
        bytes.remove_prefix(character.size());
        const auto* known = std::find_if(kCp949.begin(), kCp949.end(), [&](const auto& entry) {
            return entry.first == character;
        });
        if (known != kCp949.end()) {
            converted += known->second;
        } else {
            converted += lone_no_break_space ? " " : text::is_ascii(character[0]) ? character : "?";
        }
    }
    return converted;
}

/// Splits a label line into lowercase words and integers: "Ans:7" gives "ans" and "7".
std::vector<std::string> label_parts(std::string_view content) {
    enum class Kind { gap, word, number };
    std::vector<std::string> parts;
    Kind previous = Kind::gap;
    for (std::size_t i = 0; i < content.size(); ++i) {
        const char c = content[i];
        const bool sign = c == '-' && i + 1 < content.size() && text::is_digit(content[i + 1]);
        Kind kind = text::is_letter(c) || !text::is_ascii(c) ? Kind::word : Kind::gap;
        if (text::is_digit(c) || sign) kind = Kind::number;
        if (kind != Kind::gap && (kind != previous || sign)) parts.emplace_back();
        if (kind != Kind::gap) parts.back() += text::lowercase({&c, 1});
        previous = kind;
    }
    return parts;
}

bool is_answer_word(std::string_view word) {
    return std::count(kAnswerWords.begin(), kAnswerWords.end(), word) > 0 ||
           std::any_of(kKoreanAnswerWords.begin(), kKoreanAnswerWords.end(),
                       [&](auto korean) { return text::contains(word, korean); });
}

bool is_sample_word(std::string_view word) {
    return std::any_of(kSampleWords.begin(), kSampleWords.end(),
                       [&](auto sample) { return word.starts_with(sample); });
}

}  // namespace

std::string normalise(std::string_view bytes) {
    const std::string decoded = text::without_utf16_or_bom(bytes);
    if (!text::is_utf8(decoded)) return from_legacy_encoding(decoded);
    std::string plain;
    for (std::string_view rest = decoded; !rest.empty();) {
        const char* const begin = rest.data();
        const char32_t character = text::take_character(rest).value_or(0);
        if (text::is_unusual_space(character)) {
            plain += ' ';
        } else if (character == U'：') {
            plain += ':';
        } else {
            plain.append(begin, rest.data());
        }
    }
    return plain;
}

bool is_integer(std::string_view token) {
    if (token.starts_with('-') || token.starts_with('+')) token.remove_prefix(1);
    return !token.empty() && std::all_of(token.begin(), token.end(), text::is_digit);
}

std::int64_t integer_at(std::string_view token, int line) {
    if (const auto value = text::parse(token.substr(token.starts_with('+') ? 1 : 0))) return *value;
    throw InputError(line, "the number " + text::excerpt(token, 24) + " is too large");
}

std::optional<Line> Lines::next() {
    while (!rest_.empty()) {
        Line line{text::trim(text::take_line(rest_)), ++number_};
        for (bool stripped = true; stripped;) {
            stripped = false;
            for (const std::string_view mark : kOpeningMarks) {
                if (!line.content.starts_with(mark)) continue;
                line.content.remove_prefix(mark.size());
                while (line.content.starts_with(mark.back())) line.content.remove_prefix(1);
                line.content = text::trim(line.content);
                stripped = true;
                // A mark that opens a block says nothing about the lines inside it.
                line.commented = line.commented || mark == "//" || mark == "#" || mark == "* ";
            }
        }
        for (const std::string_view mark : kClosingMarks) {
            if (line.content.ends_with(mark)) line.content.remove_suffix(mark.size());
        }
        if (line.content.find_first_not_of(" \t-=*_~") != std::string_view::npos) return line;
    }
    return std::nullopt;
}

bool AnswerReader::read(const Line& line) {
    constexpr std::size_t kLongestLabel = 200;
    if (line.content.size() > kLongestLabel) return false;
    std::vector<std::string> numbers = label_parts(line.content);
    const bool arrow = line.content.starts_with('=') || line.content.starts_with("->") ||
                       line.content.starts_with("→");
    const bool labelled = arrow || std::any_of(numbers.begin(), numbers.end(), is_answer_word);
    const bool numbered_sample = std::any_of(numbers.begin(), numbers.end(), is_sample_word);
    if (!labelled && !(awaiting_number_ && is_integer(text::trim(line.content)))) return false;

    std::erase_if(numbers, [](const std::string& part) { return !is_integer(part); });
    const bool ordinal =
        line.content.ends_with(':') ||
        (numbered_sample && (numbers.size() > 1 || !text::contains(line.content, ":")));
    if (ordinal && !numbers.empty()) numbers.erase(numbers.begin());
    awaiting_number_ = numbers.empty();
    if (numbers.empty()) return true;

    const std::int64_t value = integer_at(numbers.front(), line.number);
    if (numbers.size() > 1 || answer_.value_or(value) != value) {
        throw InputError(line.number, "more than one answer is given");
    }
    answer_ = value;
    return true;
}

}  // namespace bycatch::pasted
