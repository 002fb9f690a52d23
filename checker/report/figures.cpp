#include "checker/report/figures.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch::report {
namespace {

constexpr std::size_t kFewestRows = 2;
constexpr std::size_t kMostRows = 12;

/// Adds a line for each vertex below `vertex`, in the order of the input's edges.
void add_subtrees(const Figure& tree, int vertex, int parent, const std::string& indent,
                  Block& lines) {
    std::vector<std::pair<int, const Figure::Row*>> children;
    for (const Figure::Row& edge : tree.rows) {
        const int from = std::stoi(edge[0]);
        const int to = std::stoi(edge[1]);
        if ((from == vertex && to != parent) || (to == vertex && from != parent))
            children.emplace_back(from == vertex ? to : from, &edge);
    }
    for (const auto& [child, edge] : children) {
        const bool is_last = child == children.back().first;
        const char* arrow = std::stoi((*edge)[1]) == child ? "→" : "←";
        const std::string weights = text::join({edge->begin() + 2, edge->end()}, " ");
        lines.push_back(
            fmt::format("{}{}{} {}{}", indent, is_last ? "└" : "├", tree.is_directed ? arrow : "─",
                        child, weights.empty() ? "" : " (" + text::excerpt(weights, 40) + ")"));
        add_subtrees(tree, child, vertex, indent + (is_last ? "   " : "│  "), lines);
    }
}

Block tree_as_lines(const Figure& tree) {
    Block lines{std::to_string(tree.root())};
    add_subtrees(tree, tree.root(), -1, "", lines);
    return lines;
}

Block grid_as_lines(const Figure& grid, const Canvas& canvas) {
    const auto number = [&](std::size_t index) {
        return canvas.paint(Ink::faint, std::to_string(index + 1));
    };
    std::vector<Block> columns{{""}};
    for (std::size_t column = 0; column < grid.rows[0].size(); ++column)
        columns.push_back({number(column)});
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        columns[0].push_back(number(row));
        for (std::size_t column = 0; column < grid.rows[row].size(); ++column)
            columns[column + 1].push_back(text::printable(grid.rows[row][column]));
    }
    return side_by_side(columns, 1);
}

}  // namespace

std::string caption_of(const Figure& figure) {
    constexpr std::array kNouns{"a tree", "a tree", "a graph", "a grid", "points"};
    const std::string lines = figure.bottom == figure.top + 1
                                  ? fmt::format("Line {}", figure.bottom)
                                  : fmt::format("Lines {} to {}", figure.top + 1, figure.bottom);
    return lines + ", as " + kNouns.at(static_cast<std::size_t>(figure.kind));
}

std::string figure_as_text(const Figure& figure, const Canvas& canvas) {
    const bool is_grid = figure.kind == Figure::Kind::grid;
    if (figure.rows.size() < kFewestRows || figure.rows.size() > kMostRows ||
        (!is_grid && !figure.is_tree()))
        return "";
    const Block lines = is_grid ? grid_as_lines(figure, canvas) : tree_as_lines(figure);
    if (width_of(lines) + 2 > canvas.columns()) return "";
    return canvas.paint(Ink::bold, caption_of(figure) + ":") + "\n" + indented(lines) + "\n";
}

}  // namespace bycatch::report
