#include "generator/constraints/syntax/spelling.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/strings.hpp"

namespace bycatch::constraints {
namespace {

struct Spelling {
    std::string_view pasted;
    std::string_view plain;
};

// clang-format off
constexpr auto kSigns = std::to_array<Spelling>({
    {"≤", "<="}, {"⩽", "<="}, {"≦", "<="}, {"≥", ">="}, {"⩾", ">="}, {"≧", ">="}, {"≠", "!="},
    {"＜", "<"}, {"＞", ">"}, {"＝", "="}, {"，", ","}, {"（", "("}, {"）", ")"}, {"。", "."},
    {"×", "*"}, {"·", "*"}, {"⋅", "*"}, {"∗", "*"}, {"∙", "*"}, {"÷", "/"}, {"−", "-"}, {"–", "-"},
    {"∣", "|"}, {"∈", " in "}, {"…", "..."}, {"⋯", "..."}, {"∑", " sum "}, {"Σ", " sum "},
    {"⌊", " floor("}, {"⌋", ")"}, {"⌈", " ceil("}, {"⌉", ")"}, {"½", "frac{1}{2}"}, {"；", ";"},
    {"ᵢ", "_i"}, {"ⱼ", "_j"}, {"{,}", ","}, {"$", ""}, {"`", ""},
    {"==", "="}, {"**", "^"}, {"&&", " and "}, {"||", " or "}, {"\\(", ""}, {"\\)", ""},
    {"\\,", " "}, {"\\;", " "}, {"\\ ", " "}, {"\\!", ""}, {"\\{", "{"}, {"\\}", "}"}, {"\\%", "%"},
    {"\\_", "_"}, {"\\|", "|"}, {"\\:", " "}, {"\\not=", "!="}, {"=<", "<="},
});
constexpr auto kCommands = std::to_array<Spelling>({
    {"le", "<="}, {"leq", "<="}, {"leqslant", "<="}, {"leqq", "<="}, {"lt", "<"}, {"ge", ">="},
    {"geq", ">="}, {"geqslant", ">="}, {"geqq", ">="}, {"gt", ">"}, {"ne", "!="}, {"neq", "!="},
    {"cdot", "*"}, {"times", "*"}, {"bmod", "%"}, {"mod", "%"}, {"lvert", "|"}, {"rvert", "|"},
    {"vert", "|"}, {"lfloor", " floor("}, {"rfloor", ")"}, {"lceil", " ceil("}, {"rceil", ")"},
    {"dfrac", " frac"}, {"tfrac", " frac"}, {"ldots", "..."}, {"dots", "..."}, {"dotsc", "..."},
    {"cdots", "..."}, {"left", ""}, {"right", ""}, {"displaystyle", ""}, {"quad", " "},
    {"text", ""}, {"mathrm", ""}, {"mathit", ""}, {"item", ""},
});
constexpr auto kSuperscripts = std::to_array<Spelling>({
    {"⁰", "0"}, {"¹", "1"}, {"²", "2"}, {"³", "3"}, {"⁴", "4"}, {"⁵", "5"}, {"⁶", "6"}, {"⁷", "7"},
    {"⁸", "8"}, {"⁹", "9"}, {"⁻", "-"},
});
// clang-format on

const Spelling* take_spelling(std::string_view& text, std::span<const Spelling> spellings) {
    for (const Spelling& spelling : spellings) {
        if (!text.starts_with(spelling.pasted)) continue;
        text.remove_prefix(spelling.pasted.size());
        return &spelling;
    }
    return nullptr;
}

std::string command_spelling(std::string_view command) {
    for (const Spelling& spelling : kCommands) {
        if (spelling.pasted == command) return std::string(spelling.plain);
    }
    return " " + std::string(command);  // \min, \sum and \frac are functions by these names.
}

/// The length of the quoted text at the start, with its quotes, or else of one byte.
std::size_t kept_length(std::string_view text) {
    const std::size_t end = text::contains("\"'", text.substr(0, 1)) ? text.find(text[0], 1) : 0;
    return end == std::string_view::npos ? 1 : end + 1;
}

}  // namespace

std::string plain_spelling(std::string_view text) {
    const bool ties_are_spaces = has_tex(text);
    std::string plain;
    bool is_raised = false;
    while (!text.empty()) {
        const Spelling* raised_sign = take_spelling(text, kSuperscripts);
        if (is_raised != (raised_sign != nullptr)) plain += is_raised ? ")" : "^(";
        is_raised = raised_sign != nullptr;
        if (const Spelling* sign = is_raised ? raised_sign : take_spelling(text, kSigns)) {
            plain += sign->plain;
        } else if (text.front() == '\\') {
            text.remove_prefix(1);
            plain += command_spelling(text::take_while(text, text::is_letter));
        } else {
            const std::string_view kept = text.substr(0, kept_length(text));
            plain += kept == "~" && ties_are_spaces ? " " : kept;
            text.remove_prefix(kept.size());
        }
    }
    return is_raised ? plain + ")" : plain;
}

bool has_tex(std::string_view text) { return text.find_first_of("\\$") != std::string_view::npos; }

bool looks_pasted(std::string_view text) {
    return has_tex(text) || !std::ranges::all_of(text, text::is_ascii);
}

std::optional<std::string> lost_power(std::string_view digits) {
    if (text::is_among(digits, "230 231 232 260 261 262 263 264"))
        return "2^" + std::string(digits.substr(1));
    if (!digits.starts_with("10") || digits.starts_with("100")) return std::nullopt;
    const std::string exponent(digits.substr(2));
    const auto value = text::parse(exponent).value_or(0);
    // Beyond 64 bits, only round exponents occur: 10^100, 10^100000.
    const bool is_usual = (value >= 2 && value <= 18) || (value >= 100 && value % 100 == 0);
    return is_usual ? std::optional("10^" + exponent) : std::nullopt;
}

}  // namespace bycatch::constraints
