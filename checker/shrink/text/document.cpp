#include "checker/shrink/text/document.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace bycatch::shrink {

Document::Document(std::string_view text) : text_(text) {
    const std::size_t most_lines = std::ranges::count(text, '\n') + 1;
    starts_.reserve(most_lines + 1);
    widths_.reserve(most_lines);
    for (std::string_view rest = text; !rest.empty();) {
        starts_.push_back(position_of(rest));
        std::string_view tokens = text::take_line(rest);
        widths_.push_back(0);
        while (!text::take_token(tokens).empty()) ++widths_.back();
    }
    starts_.push_back(text.size());
}

std::string_view Document::line(std::size_t index) const {
    return text::trim(text_.substr(starts_[index], starts_[index + 1] - starts_[index]));
}

std::string_view Document::token(std::size_t line, std::size_t column) const {
    if (line >= lines() || column >= width(line)) return {};
    std::string_view rest = this->line(line);
    for (; column > 0; --column) text::take_token(rest);
    return text::take_token(rest);
}

std::optional<std::size_t> Document::number(std::size_t line, std::size_t column) const {
    const auto value = text::parse<std::int32_t>(token(line, column));
    return value && *value >= 0 ? std::optional<std::size_t>(*value) : std::nullopt;
}

std::size_t Document::block_end(std::size_t line) const {
    std::size_t end = line;
    while (end < lines() && width(end) == width(line)) ++end;
    return end;
}

/// A count is any number in a short line that opens the input or a new kind of line, or a number
/// that is followed by as many tokens.
std::vector<Count> counts_in(const Document& document) {
    constexpr std::size_t kLongestHeader = 5;
    constexpr std::size_t kMostCounts = 300;
    std::vector<Count> counts;
    for (std::size_t line = 0; line < document.lines() && counts.size() < kMostCounts; ++line) {
        const std::size_t width = document.width(line);
        const bool is_header = width <= kLongestHeader &&
                               (line < 2 || document.width(line - 1) != width ||
                                (line + 1 < document.lines() && document.width(line + 1) != width));
        for (std::size_t column = 0; column < std::min(width, kLongestHeader); ++column) {
            const std::size_t value = document.number(line, column).value_or(0);
            if (value > 0 && (is_header || (width - column - 1 >= value && column == 0) ||
                              width - column - 1 == value))
                counts.push_back({line, column, value});
        }
        if (line == 0) std::ranges::reverse(counts);
    }
    return counts;
}

std::string edited(std::string_view text, const Edit& edit) {
    std::string result;
    auto change = edit.changes.begin();
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (edit.drops(at)) continue;
        while (change != edit.changes.end() && change->at < at) ++change;
        if (change != edit.changes.end() && change->at == at) {
            std::string_view rest = text.substr(at);
            const std::string_view token = text::take_token(rest);
            result += std::to_string(text::parse(token).value_or(0) + change->by);
            at += token.size() - 1;
            continue;
        }
        if (text[at] == '\n' && result.ends_with(' ')) result.pop_back();
        result += text[at];
    }
    return result;
}

}  // namespace bycatch::shrink
