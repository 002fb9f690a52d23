// On an axis of n cells a shark repeats itself after 2(n−1) steps, so its speed is reduced modulo
// that before it walks. Two grids: one to move from, and one to move to.
// Cost: C·(R·C + M·n).

#include <utility>
#include <vector>

#include "solvers/shared/solver.hpp"

namespace bycatch {
namespace {

struct Occupant {
    int size = 0;  ///< 0 in an empty cell.
    int line = 0;
    int steps = 0;
    int row_step = 0;
    int col_step = 0;

    bool beats(const Occupant& other) const {
        return size != other.size ? size > other.size : line < other.line;
    }
};

class Board {
  public:
    explicit Board(Grid grid) : cols_(grid.cols), cells_(grid.cells()) {}
    Occupant& at(int row, int col) { return cells_[(row - 1) * cols_ + col - 1]; }

  private:
    int cols_;
    std::vector<Occupant> cells_;
};

Occupant occupant_for(const Shark& shark, int line, Grid grid) {
    const auto towards = [&](Direction ahead, Direction behind) {
        return shark.direction == ahead ? 1 : shark.direction == behind ? -1 : 0;
    };
    const int row_step = towards(Direction::down, Direction::up);
    const int col_step = towards(Direction::right, Direction::left);
    const int period = 2 * ((row_step != 0 ? grid.rows : grid.cols) - 1);
    return {shark.size, line, shark.speed % period, row_step, col_step};
}

void walk_onto(Board& target, Occupant shark, int row, int col, Grid grid) {
    for (int step = 0; step < shark.steps; ++step) {
        if (row + shark.row_step < 1 || row + shark.row_step > grid.rows) shark.row_step *= -1;
        if (col + shark.col_step < 1 || col + shark.col_step > grid.cols) shark.col_step *= -1;
        row += shark.row_step;
        col += shark.col_step;
    }
    if (shark.beats(target.at(row, col))) target.at(row, col) = shark;
}

}  // namespace

std::int64_t solve(const Instance& instance) {
    const Grid grid = instance.grid;
    Board current(grid);
    Board next(grid);
    int line = 0;
    for (const Shark& shark : instance.sharks) {
        current.at(shark.row, shark.col) = occupant_for(shark, ++line, grid);
    }

    std::int64_t total = 0;
    for (int fisher = 1; fisher <= grid.cols; ++fisher) {
        for (int row = 1; row <= grid.rows; ++row) {
            if (current.at(row, fisher).size == 0) continue;
            total += std::exchange(current.at(row, fisher), {}).size;
            break;
        }
        for (int row = 1; row <= grid.rows; ++row) {
            for (int col = 1; col <= grid.cols; ++col) {
                if (current.at(row, col).size == 0) continue;
                walk_onto(next, std::exchange(current.at(row, col), {}), row, col, grid);
            }
        }
        std::swap(current, next);
    }
    return total;
}

}  // namespace bycatch
