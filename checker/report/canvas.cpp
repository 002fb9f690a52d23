#include "checker/report/canvas.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch::report {

std::string Canvas::paint(Ink ink, std::string_view words) const {
    constexpr std::array kCodes{"0", "1", "2", "1;31", "1;32", "33", "36"};
    if (!console_.colour || ink == Ink::plain) return std::string(words);
    return fmt::format("\x1b[{}m{}\x1b[0m", kCodes.at(static_cast<std::size_t>(ink)), words);
}

std::string Canvas::paragraph(std::string_view first_indent, std::string_view words) const {
    const int indent = width_of(first_indent);
    const Block lines =
        console_.interactive ? folded(words, columns() - indent) : Block{std::string(words)};
    return std::string(first_indent) + indented(lines, indent).substr(indent);
}

int width_of(std::string_view line) {
    int width = 0;
    while (!line.empty()) {
        if (line[0] == '\x1b') {
            line.remove_prefix(std::min(line.find('m'), line.size() - 1) + 1);
            continue;
        }
        width += text::columns_of(text::take_character(line).value_or(U'?'));
    }
    return width;
}

int width_of(const Block& block) {
    int width = 0;
    for (const std::string& line : block) width = std::max(width, width_of(line));
    return width;
}

std::string padded(std::string line, int width) {
    return line.append(std::max(0, width - width_of(line)), ' ');
}

Block folded(std::string_view words, int width) {
    Block lines{""};
    for (const std::string_view word : text::tokens(words)) {
        if (!lines.back().empty() && width_of(lines.back()) + 1 + width_of(word) > width)
            lines.emplace_back();
        lines.back() += (lines.back().empty() ? "" : " ") + std::string(word);
    }
    return lines;
}

Block side_by_side(const std::vector<Block>& blocks, int gap) {
    Block joined;
    int left = 0;
    for (const Block& block : blocks) {
        joined.resize(std::max(joined.size(), block.size()));
        for (std::size_t row = 0; row < block.size(); ++row)
            joined[row] = padded(joined[row], left) + block[row];
        left += width_of(block) + gap;
    }
    return joined;
}

std::string indented(const Block& block, int indent) {
    std::string lines;
    for (const std::string& line : block) {
        const std::size_t length = line.find_last_not_of(' ') + 1;
        lines += std::string(length > 0 ? indent : 0, ' ') + line.substr(0, length) + "\n";
    }
    return lines;
}

}  // namespace bycatch::report
