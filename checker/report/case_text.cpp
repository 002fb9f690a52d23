#include "checker/report/case_text.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch::report {
namespace {

constexpr std::size_t kInputLines = 16;
constexpr std::size_t kOutputLines = 8;
constexpr std::size_t kLinesBeforeTheMark = 3;
constexpr int kMargin = 2;
constexpr int kColumnGap = 3;
constexpr int kGapBesideTheInput = 7;
constexpr int kNarrowestColumn = 12;

using Lines = std::vector<std::string_view>;

/// Splits an output into lines, without the trailing blank ones, which every judge ignores.
Lines lines_of(std::string_view output) {
    Lines lines = text::lines(output);
    while (!lines.empty() && text::trim(lines.back()).empty()) lines.pop_back();
    return lines;
}

std::string cut_to(std::string_view line, int width) {
    constexpr std::size_t kMoreThanAnyScreen = 4'096;
    return text::excerpt(text::replace_all(line.substr(0, kMoreThanAnyScreen), "\t", " "), width);
}

std::string more_lines(std::size_t count) {
    return "… " + text::counted(static_cast<std::int64_t>(count), "more line");
}

Block labelled_input(const ShownCase& shown, const Canvas& canvas) {
    Block labels = shown.line_labels;
    labels.resize(std::min({labels.size(), kInputLines, text::lines(shown.input).size()}));
    const int room = std::max(kNarrowestColumn, canvas.columns() - 2 * kMargin);
    for (std::string& label : labels) {
        if (!label.empty()) label = canvas.paint(Ink::faint, cut_to(label, room / 3));
    }
    if (width_of(labels) == 0) return excerpt_of(shown.input, kInputLines, room);
    return side_by_side(
        {excerpt_of(shown.input, kInputLines, room - width_of(labels) - kColumnGap), labels},
        kColumnGap);
}

Block one_above_the_other(const ShownCase& shown, const Canvas& canvas) {
    constexpr std::string_view kExpected = "expected  ";
    const int room =
        std::max<int>(kNarrowestColumn, canvas.columns() - 3 * kMargin - std::ssize(kExpected));
    Block lines;
    const auto add = [&](std::string_view label, Ink ink, std::string_view output) {
        Block excerpt = excerpt_of(text::trim(output), kOutputLines, room);
        if (excerpt.empty()) excerpt.emplace_back("(nothing)");
        for (const std::string& line : excerpt)
            lines.push_back(padded(std::string(std::exchange(label, "")), std::ssize(kExpected)) +
                            canvas.paint(ink, line));
    };
    if (shown.expected) add(kExpected, Ink::green, *shown.expected);
    add("yours", Ink::red, shown.actual);
    return lines;
}

/// The lines around the mark, numbered.
Block beside_each_other(const Lines& expected, const Lines& actual, std::size_t mark,
                        const Canvas& canvas) {
    const std::size_t height = std::max(expected.size(), actual.size());
    const std::size_t last =
        std::min(height, std::max(kOutputLines, mark + kOutputLines - kLinesBeforeTheMark - 1));
    const std::size_t first = last > kOutputLines ? last - kOutputLines + 1 : 1;

    Block numbers{canvas.paint(Ink::faint, "  line")};
    for (std::size_t number = first; number <= last; ++number) {
        numbers.push_back(number == mark ? canvas.paint(Ink::bold, fmt::format("> {:>4}", number))
                                         : canvas.paint(Ink::faint, fmt::format("{:>6}", number)));
    }
    const int room = std::max(
        kNarrowestColumn, (canvas.columns() - 2 * kMargin - width_of(numbers)) / 2 - kColumnGap);
    const auto column = [&](const char* title, Ink ink, const Lines& lines) {
        Block block{title};
        for (std::size_t number = first; number <= std::min(last, lines.size()); ++number)
            block.push_back(
                canvas.paint(number == mark ? ink : Ink::plain, cut_to(lines[number - 1], room)));
        if (lines.size() < last)
            block.push_back(canvas.paint(Ink::faint, lines.empty() ? "(nothing)" : "(the end)"));
        if (lines.size() > last) block.push_back(more_lines(lines.size() - last));
        return block;
    };
    return side_by_side(
        {numbers, column("expected", Ink::green, expected), column("yours", Ink::red, actual)},
        kColumnGap);
}

}  // namespace

Block excerpt_of(std::string_view content, std::size_t most_lines, int width) {
    const Lines all = text::lines(content);
    Block lines;
    for (std::size_t i = 0; i < std::min(all.size(), most_lines); ++i)
        lines.push_back(cut_to(all[i], width));
    if (all.size() > most_lines) lines.push_back(more_lines(all.size() - most_lines));
    return lines;
}

std::string case_as_text(const ShownCase& shown, const Canvas& canvas) {
    const Lines expected = lines_of(shown.expected.value_or(""));
    const Lines actual = lines_of(shown.actual);
    const bool is_long = shown.expected && std::max(expected.size(), actual.size()) > 1;
    const Block outputs = is_long ? beside_each_other(expected, actual, shown.marked_line, canvas)
                                  : one_above_the_other(shown, canvas);
    const Block input = labelled_input(shown, canvas);
    const Block beside = side_by_side({input, outputs}, kGapBesideTheInput);
    return width_of(beside) + kMargin <= canvas.columns()
               ? indented(beside)
               : indented(input) + "\n" + indented(outputs);
}

}  // namespace bycatch::report
