// Finds the tests of a file by trying formulas for how many lines each takes.

#include <algorithm>
#include <array>

#include "checker/shrink/text/guesses.hpp"

namespace bycatch::shrink {
namespace {

/// A run of `fixed` lines, plus a weighted sum of the numbers in its first line.
struct Segment {
    std::size_t fixed;
    std::array<std::size_t, 3> weights;
};

std::vector<Segment> all_segments() {
    constexpr std::size_t kMostFixed = 5;
    constexpr std::array<std::array<std::size_t, 3>, 7> kWeights = {
        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 0}, {0, 1, 1}, {2, 0, 0}, {0, 0, 0}}};
    std::vector<Segment> segments;
    for (const auto& weights : kWeights) {
        for (std::size_t fixed = 0; fixed <= kMostFixed; ++fixed)
            segments.push_back({fixed, weights});
    }
    return segments;
}

/// The line after the segment. If the segment does not fit, the result lies past the document.
std::size_t line_after(const Document& document, std::size_t line, const Segment& segment) {
    const std::size_t nowhere = document.lines() + 1;
    std::size_t end = line + segment.fixed;
    for (std::size_t column = 0; column < segment.weights.size(); ++column) {
        if (segment.weights.at(column) == 0) continue;
        const std::optional<std::size_t> number = document.number(line, column);
        if (!number) return nowhere;
        end += segment.weights.at(column) * *number;
    }
    return end > line ? std::min(end, nowhere) : nowhere;
}

/// Returns each test's first line, then the last one's end. Empty unless the tests fill the text.
std::vector<std::size_t> starts_by(const Document& document, std::size_t top,
                                   std::optional<std::size_t> tests,
                                   const std::vector<Segment>& formula) {
    const std::size_t last_start = document.lines() - (tests ? 1 : 2);
    std::vector<std::size_t> starts{top};
    while (starts.back() <= last_start && starts.size() <= tests.value_or(SIZE_MAX - 1)) {
        std::size_t line = starts.back();
        if (document.width(line) != document.width(top) && !tests) return {};
        for (const Segment& segment : formula) line = line_after(document, line, segment);
        starts.push_back(line);
    }
    const bool fits = tests ? starts.back() == document.lines() && starts.size() == *tests + 1
                            : starts.back() <= document.lines() && starts.size() > 2;
    // Tests of one line each are left to the guesses for plain lists of lines.
    return fits && starts.back() - top >= starts.size() ? starts : std::vector<std::size_t>();
}

}  // namespace

std::vector<Strand> groups_from(const Document& document, std::size_t top,
                                std::optional<std::size_t> tests) {
    constexpr std::size_t kMostWays = 4;
    std::vector<Strand> ways;
    if (top + 2 > document.lines() || tests.value_or(2) < 2) return ways;
    const auto attempt = [&](const std::vector<Segment>& formula) {
        Strand way{.unit = Strand::Unit::lines, .top = top, .bottom = document.lines()};
        way.starts = starts_by(document, top, tests, formula);
        if (!way.starts.empty() && std::ranges::count(ways, way) == 0)
            ways.push_back(std::move(way));
    };
    static const std::vector<Segment> segments = all_segments();
    for (const Segment& segment : segments) {
        if (ways.size() < kMostWays) attempt({segment});
    }
    // A test may also be an array or a tree, followed by a count of queries and their lines.
    for (std::size_t first = 0; first < segments.size() && ways.empty() && tests; ++first) {
        for (const std::size_t fixed : {1, 2}) attempt({segments[first], {fixed, {1, 0, 0}}});
    }
    return ways;
}

}  // namespace bycatch::shrink
