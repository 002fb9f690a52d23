#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace bycatch {

/// Numbered as in the input.
enum class Direction : std::uint8_t { up = 1, down = 2, right = 3, left = 4 };

constexpr bool is_vertical(Direction direction) { return direction <= Direction::down; }

/// Whether the row or column number grows in this direction.
constexpr bool is_forward(Direction direction) {
    return direction == Direction::down || direction == Direction::right;
}

constexpr Direction opposite(Direction direction) {
    if (is_vertical(direction)) return is_forward(direction) ? Direction::up : Direction::down;
    return is_forward(direction) ? Direction::left : Direction::right;
}

/// Rows and columns count from 1; row 1 is at the top.
struct Shark {
    int row = 1;
    int col = 1;
    int speed = 0;
    Direction direction = Direction::up;
    int size = 1;

    bool operator==(const Shark&) const = default;
};

struct Grid {
    int rows = 2;
    int cols = 2;

    int cells() const { return rows * cols; }
    /// Cells are numbered from 0 in reading order.
    int cell_of(const Shark& shark) const { return (shark.row - 1) * cols + shark.col - 1; }
    void put(Shark& shark, int cell) const {
        shark.row = cell / cols + 1;
        shark.col = cell % cols + 1;
    }
    bool holds(const Shark& shark) const {
        return shark.row >= 1 && shark.row <= rows && shark.col >= 1 && shark.col <= cols;
    }
    int length_along(Direction direction) const { return is_vertical(direction) ? rows : cols; }
    /// The steps after which a shark is back where it was, facing the same way.
    int period_along(Direction direction) const { return 2 * (length_along(direction) - 1); }

    bool operator==(const Grid&) const = default;
};

/// One input of the Fishing King problem. The order of the sharks is that of their lines.
struct Instance {
    Grid grid;
    std::vector<Shark> sharks;

    int count() const { return static_cast<int>(sharks.size()); }
    bool operator==(const Instance&) const = default;
};

/// The canonical text: single spaces, LF, and a final newline.
std::string to_text(const Instance& instance);

}  // namespace bycatch
