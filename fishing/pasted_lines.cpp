#include "fishing/pasted_lines.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/numerals.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "fishing/records.hpp"

namespace bycatch::pasted {
namespace {

using namespace std::string_view_literals;

constexpr std::array kAnswerWords{"ans"sv,    "answer"sv,   "out"sv,     "output"sv, "res"sv,
                                  "result"sv, "expected"sv, "correct"sv, "expect"sv};
constexpr std::array kKoreanAnswerWords{"답"sv, "출력"sv, "결과"sv};
/// After one of these, as in "Sample Output 1", a number may count the samples.
constexpr std::array kSampleWords{"sample"sv, "example"sv, "예제"sv};
constexpr std::array kOpeningMarks{"/*"sv, "*/"sv,  "//"sv,  "#"sv,
                                   "* "sv, "```"sv, "'''"sv, R"(""")"sv};
constexpr std::array kClosingMarks{"*/"sv, "```"sv, "'''"sv, R"(""")"sv};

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
    return std::ranges::count(kAnswerWords, word) > 0 ||
           std::ranges::any_of(kKoreanAnswerWords,
                               [&](auto korean) { return text::contains(word, korean); });
}

bool is_sample_word(std::string_view word) {
    return std::ranges::any_of(kSampleWords, [&](auto sample) { return word.starts_with(sample); });
}

}  // namespace

std::string normalise(std::string_view bytes) {
    const std::string decoded = text::decode(bytes);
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
    const bool labelled = arrow || std::ranges::any_of(numbers, is_answer_word);
    const bool numbered_sample = std::ranges::any_of(numbers, is_sample_word);
    if (!labelled && !(awaiting_number_ && text::is_integer(text::trim(line.content))))
        return false;

    std::erase_if(numbers, [](const std::string& part) { return !text::is_integer(part); });
    const bool ordinal =
        line.content.ends_with(':') ||
        (numbered_sample && (numbers.size() > 1 || !text::contains(line.content, ":")));
    if (ordinal && !numbers.empty()) numbers.erase(numbers.begin());
    awaiting_number_ = numbers.empty();
    if (numbers.empty()) return true;

    const std::int64_t value = integer_at(numbers.front(), line.number);
    if (numbers.size() > 1 || answer_.value_or(value) != value)
        throw InputError(line.number, "more than one answer is given");
    answer_ = value;
    return true;
}

}  // namespace bycatch::pasted
