#include "checker/problem/figure.hpp"

#include <map>
#include <numeric>
#include <optional>
#include <utility>

#include "base/numerals.hpp"
#include "base/strings.hpp"

namespace bycatch {
namespace {

using Kind = Figure::Kind;
using Row = Figure::Row;

/// Two counts that are printed one after the other. `second` is 0 if there is only one.
struct Counts {
    std::size_t first;
    std::size_t second;
};

class Finder {
  public:
    explicit Finder(std::string_view input) {
        for (const std::string_view line : text::lines(input)) {
            const std::vector<std::string_view> tokens = text::tokens(line);
            lines_.emplace_back(tokens.begin(), tokens.end());
        }
    }

    std::vector<Figure> find(Kind kind) const {
        std::vector<Figure> figures;
        for (std::size_t top = 1; top < lines_.size(); ++top) {
            for (const Counts counts :
                 counts_above(top, figures.empty() ? 0 : figures.back().bottom)) {
                std::optional<Figure> figure = figure_at(top, counts, kind);
                if (!figure) continue;
                figure->kind = kind;
                top = figure->bottom;
                figures.push_back(std::move(*figure));
                break;
            }
        }
        return figures;
    }

  private:
    std::vector<Counts> counts_above(std::size_t top, std::size_t floor) const {
        constexpr std::size_t kLinesAbove = 3;
        constexpr std::size_t kWidestHeader = 5;
        constexpr std::size_t kLargestCount = 1'000'000;
        std::vector<Counts> all;
        for (std::size_t line = std::max(floor, top - std::min(top, kLinesAbove)); line < top;
             ++line) {
            if (lines_[line].size() > kWidestHeader) continue;
            for (const std::string& token : lines_[line]) {
                const std::size_t count = text::parse<std::size_t>(token).value_or(0);
                if (count == 0 || count > kLargestCount) continue;
                if (!all.empty()) all.back().second = count;
                all.push_back({count, 0});
            }
        }
        return all;
    }

    std::optional<Figure> figure_at(std::size_t top, Counts counts, Kind kind) const {
        const auto [first, second] = counts;
        switch (kind) {
            case Kind::tree:
                return if_tree(edges(block(top, first - 1), first));
            case Kind::parents:
                return parents(block(top, 1), first);
            case Kind::graph:
                return edges(block(top, second), first);
            case Kind::grid:
                if (auto figure = grid(block(top, first), second)) return figure;
                return grid(block(top, first), first);
            case Kind::points:
                break;
        }
        return points(block(top, first));
    }

    /// These lines, if they are all there and equally wide.
    std::optional<Figure> block(std::size_t top, std::size_t height) const {
        const std::size_t bottom = top + height;
        if (height == 0 || bottom > lines_.size() || lines_[top].empty()) return std::nullopt;
        Figure figure{.top = top, .bottom = bottom};
        for (std::size_t line = top; line < bottom; ++line) {
            if (lines_[line].size() != lines_[top].size()) return std::nullopt;
            figure.rows.push_back(lines_[line]);
        }
        figure.ends_cleanly =
            bottom == lines_.size() || lines_[bottom].size() != lines_[top].size();
        return figure;
    }

    static std::optional<Figure> edges(std::optional<Figure> figure, std::size_t vertices) {
        constexpr std::size_t kWidestEdge = 4;
        if (!figure || figure->rows[0].size() < 2 || figure->rows[0].size() > kWidestEdge)
            return std::nullopt;
        std::size_t lowest = 1;
        std::size_t highest = 0;
        for (const Row& row : figure->rows) {
            for (const std::string& end : {row[0], row[1]}) {
                const std::size_t label = text::parse<std::size_t>(end).value_or(SIZE_MAX);
                lowest = std::min(lowest, label);
                highest = std::max(highest, label);
            }
        }
        if (highest >= lowest + vertices) return std::nullopt;
        figure->first_vertex = static_cast<int>(lowest);
        figure->vertices = static_cast<int>(vertices);
        return figure;
    }

    static std::optional<Figure> if_tree(std::optional<Figure> figure) {
        return figure && figure->is_tree() ? figure : std::nullopt;
    }

    /// The line leaves out the root, or marks it by a number below every label.
    static std::optional<Figure> parents(const std::optional<Figure>& line, std::size_t vertices) {
        if (!line) return std::nullopt;
        const Row& parents = line->rows[0];
        if (parents.size() != vertices && parents.size() + 1 != vertices) return std::nullopt;
        for (const std::int64_t first_vertex : {1, 0}) {
            Figure figure = *line;
            figure.rows.clear();
            auto child = static_cast<std::int64_t>(first_vertex + vertices - parents.size());
            for (const std::string& parent : parents) {
                if (text::parse(parent) >= first_vertex)
                    figure.rows.push_back({parent, std::to_string(child)});
                ++child;
            }
            if (figure.rows.empty()) continue;
            if (auto tree = if_tree(edges(std::move(figure), vertices))) return tree;
        }
        return std::nullopt;
    }

    static std::optional<Figure> grid(std::optional<Figure> figure, std::size_t width) {
        if (!figure || figure->rows.size() * width < 2) return std::nullopt;
        for (Row& row : figure->rows) {
            if (row.size() == width) continue;
            if (row.size() > 1 || row[0].size() != width) return std::nullopt;
            const std::string word = std::exchange(row, {})[0];
            for (const char cell : word) row.emplace_back(1, cell);
        }
        return figure;
    }

    static std::optional<Figure> points(std::optional<Figure> figure) {
        const auto is_point = [](const Row& row) {
            return row.size() == 2 && text::parse_real(row[0]) && text::parse_real(row[1]);
        };
        return figure && std::ranges::all_of(figure->rows, is_point) ? figure : std::nullopt;
    }

    std::vector<Row> lines_;
};

}  // namespace

bool Figure::is_tree() const {
    if (!has_edges() || std::ssize(rows) != vertices - 1) return false;
    std::vector<int> leaders(first_vertex + vertices);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](const std::string& label) {
        int vertex = std::stoi(label);
        while (leaders[vertex] != vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
        return vertex;
    };
    return std::ranges::all_of(rows, [&](const Row& edge) {
        const int from = leader_of(edge[0]);
        const int to = leader_of(edge[1]);
        leaders[from] = to;
        return from != to;
    });
}

int Figure::root() const {
    if (kind != Kind::parents && !is_directed) return first_vertex;
    int vertex = first_vertex;
    while (std::ranges::any_of(rows, [&](const Row& edge) { return std::stoi(edge[1]) == vertex; }))
        ++vertex;
    return vertex;
}

std::vector<Figure> figures_in(std::string_view input, Figure::Kind kind) {
    constexpr std::size_t kMostBytes = 20'000;
    return input.size() > kMostBytes ? std::vector<Figure>() : Finder(input).find(kind);
}

std::string with_rows_of(const Figure& figure, std::string_view input) {
    std::string changed;
    for (std::size_t line = 0; !input.empty(); ++line) {
        const std::string_view old = text::take_line(input);
        const bool is_inside = line >= figure.top && line < figure.bottom;
        changed += is_inside ? text::join(figure.rows[line - figure.top], " ") : std::string(old);
        changed += '\n';
    }
    return changed;
}

Figure with_natural_labels(Figure figure) {
    std::map<std::string, std::size_t> labels;
    for (Row& row : figure.rows) {
        for (std::string* end : {row.data(), &row[1]})
            *end = std::to_string(
                labels.try_emplace(*end, figure.first_vertex + labels.size()).first->second);
    }
    return figure;
}

}  // namespace bycatch
