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

using Place = Figure::Place;

class Finder {
  public:
    explicit Finder(std::string_view input) {
        constexpr std::size_t kMostBytes = 20'000;
        for (const std::string_view line : text::lines(input.size() > kMostBytes ? "" : input)) {
            const std::vector<std::string_view> tokens = text::tokens(line);
            lines_.emplace_back(tokens.begin(), tokens.end());
        }
    }

    /// Figures that do not overlap, each by the first wanted layout that gives one.
    template <class Test>
    std::vector<Figure> find(std::size_t top, Test is_wanted) const {
        std::vector<Figure> figures;
        for (; top < lines_.size(); ++top) {
            for (const Figure::Layout& layout :
                 layouts_at(top, figures.empty() ? 0 : figures.back().bottom)) {
                std::optional<Figure> figure = is_wanted(layout) ? read(top, layout) : std::nullopt;
                if (!figure) continue;
                top = figure->bottom;
                figures.push_back(std::move(*figure));
                break;
            }
        }
        return figures;
    }

    std::vector<Figure> find_first_of_each_layout() const {
        std::vector<Figure> figures;
        for (std::size_t top = 1; top < lines_.size(); ++top) {
            for (const Figure::Layout& layout : layouts_at(top, 0)) {
                if (std::ranges::count(figures, layout, &Figure::layout) > 0) continue;
                if (auto figure = read(top, layout)) figures.push_back(std::move(*figure));
            }
        }
        return figures;
    }

  private:
    /// 0 if the token there is no count.
    std::size_t count_at(std::size_t top, Place place) const {
        constexpr std::size_t kLargestCount = 1'000'000;
        const auto count = text::parse<std::size_t>(lines_[top - place.first][place.second]);
        return count <= kLargestCount ? count.value_or(0) : 0;
    }

    /// Two counts of one figure are printed one after the other. No count lies above line `floor`.
    std::vector<Figure::Layout> layouts_at(std::size_t top, std::size_t floor) const {
        constexpr std::size_t kLinesAbove = 3;
        constexpr std::size_t kWidestHeader = 5;
        std::vector<Place> places;
        for (std::size_t above = std::min(top - floor, kLinesAbove); above > 0; --above) {
            const std::size_t width = lines_[top - above].size();
            for (std::size_t column = 0; width <= kWidestHeader && column < width; ++column) {
                if (count_at(top, {above, column}) > 0) places.emplace_back(above, column);
            }
        }
        std::vector<Figure::Layout> layouts;
        for (std::size_t at = 0; at < places.size(); ++at) {
            if (at + 1 < places.size()) {
                layouts.push_back({Kind::graph, places[at], places[at + 1]});
                layouts.push_back({Kind::grid, places[at], places[at + 1]});
                layouts.push_back({Kind::grid, places[at + 1], places[at]});
            }
            for (const Kind kind : {Kind::tree, Kind::parents, Kind::grid, Kind::points})
                layouts.push_back({kind, places[at], places[at]});
        }
        return layouts;
    }

    std::optional<Figure> read(std::size_t top, const Figure::Layout& layout) const {
        std::optional<Figure> figure = figure_at(top, layout);
        if (!figure) return figure;
        figure->kind = layout.kind;
        figure->layout = layout;
        return figure;
    }

    std::optional<Figure> figure_at(std::size_t top, const Figure::Layout& layout) const {
        const std::size_t first = count_at(top, layout.first_count);
        const std::size_t second = count_at(top, layout.second_count);
        switch (layout.kind) {
            case Kind::tree:
                return if_tree(edges(block(top, first - 1), first));
            case Kind::parents:
                if (auto tree = parents(as_column(block(top, 1)), first)) return tree;
                return parents(block(top, first - 1), first);
            case Kind::graph:
                return edges(block(top, second), first);
            case Kind::grid:
                return grid(block(top, first), second);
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

    /// Gives each value of a line a row of its own.
    static std::optional<Figure> as_column(std::optional<Figure> line) {
        if (!line) return line;
        const Row values = std::exchange(line->rows, {})[0];
        for (const std::string& value : values) line->rows.push_back({value});
        return line;
    }

    /// Each row holds a parent, and perhaps weights. The root is left out, or is marked by a number
    /// below every label.
    static std::optional<Figure> parents(const std::optional<Figure>& list, std::size_t vertices) {
        if (!list || (list->rows.size() != vertices && list->rows.size() + 1 != vertices))
            return std::nullopt;
        for (const std::int64_t first_vertex : {1, 0}) {
            Figure figure = *list;
            figure.rows.clear();
            auto child = static_cast<std::int64_t>(first_vertex + vertices - list->rows.size());
            for (Row row : list->rows) {
                row.insert(row.begin() + 1, std::to_string(child++));
                if (text::parse(row[0]) >= first_vertex) figure.rows.push_back(std::move(row));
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
    if (stated_root) return *stated_root;
    if (kind != Kind::parents && !is_directed) return first_vertex;
    int vertex = first_vertex;
    while (std::ranges::any_of(rows, [&](const Row& edge) { return std::stoi(edge[1]) == vertex; }))
        ++vertex;
    return vertex;
}

std::vector<Figure> figures_in(std::string_view input, Figure::Kind kind) {
    return Finder(input).find(1, [&](const Figure::Layout& layout) { return layout.kind == kind; });
}

std::vector<Figure> figures_by_any_layout(std::string_view input) {
    return Finder(input).find_first_of_each_layout();
}

std::vector<Figure> figures_by(const Figure::Layout& layout, std::string_view input,
                               std::size_t top) {
    return Finder(input).find(top, [&](const Figure::Layout& other) { return other == layout; });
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
