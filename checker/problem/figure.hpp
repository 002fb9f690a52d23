#pragma once

// The parts of an input that can be drawn. They are found in its text, so it does not matter
// whether constraints, a validator or a generator describe the problem.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace bycatch {

struct Figure {
    /// Where two kinds fit equally well, the earlier is taken.
    enum class Kind : std::uint8_t { tree, parents, graph, grid, points };
    using Row = std::vector<std::string>;

    /// Where a count stands: so many lines above the figure, and in that column.
    using Place = std::pair<std::size_t, std::size_t>;
    /// How an input is read. The counts are vertices and edges, or rows and columns.
    struct Layout {
        Kind kind = Kind::tree;
        Place first_count;
        Place second_count;

        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 sees a 0 in the generated code.
        auto operator<=>(const Layout&) const = default;
    };

    Kind kind = Kind::tree;
    Layout layout;
    std::size_t top = 0;     ///< Its first line, from 0.
    std::size_t bottom = 0;  ///< The line after its last.
    /// An edge's ends and weights, a grid's cells, or a point's coordinates.
    std::vector<Row> rows;
    int first_vertex = 1;
    int vertices = 0;
    std::optional<int> stated_root;
    bool is_directed = false;
    /// The input ends after it, or goes on with lines of another width.
    bool ends_cleanly = false;

    bool has_edges() const { return kind <= Kind::graph; }
    bool is_tree() const;
    /// Of a tree with no stated root: the first vertex, unless the edges have directions and one is
    /// the end of none.
    int root() const;
};

/// The blocks that have this shape, and whose size a line above them gives. A small input may have
/// a shape by chance, so see that other inputs of the problem have it too.
std::vector<Figure> figures_in(std::string_view input, Figure::Kind kind);

/// The first figure that each layout gives.
std::vector<Figure> figures_by_any_layout(std::string_view input);

/// The figures that one layout gives, from line `top` on.
std::vector<Figure> figures_by(const Figure::Layout& layout, std::string_view input,
                               std::size_t top);

/// Puts the figure's rows in place of its lines. It must have a line for each row.
std::string with_rows_of(const Figure& figure, std::string_view input);

/// Numbers the vertices in the order in which they first appear.
Figure with_natural_labels(Figure figure);

}  // namespace bycatch
