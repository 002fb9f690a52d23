// A built-in solver with a mistake: sharks that meet do not eat each other.

#include <algorithm>
#include <vector>

#include "solvers/shared/solver.hpp"

namespace bycatch {
namespace {

void step_once(Shark& shark, Grid grid) {
    int& position = is_vertical(shark.direction) ? shark.row : shark.col;
    const int wall = is_forward(shark.direction) ? grid.length_along(shark.direction) : 1;
    if (position == wall) shark.direction = opposite(shark.direction);
    position += is_forward(shark.direction) ? 1 : -1;
}

}  // namespace

std::int64_t solve(const Instance& instance) {
    std::vector<Shark> sharks = instance.sharks;
    std::int64_t total = 0;
    for (int column = 1; column <= instance.grid.cols; ++column) {
        const auto depth = [&](const Shark& shark) {
            return shark.col == column ? shark.row : instance.grid.rows + 1;
        };
        const auto topmost = std::ranges::min_element(sharks, {}, depth);
        if (topmost != sharks.end() && topmost->col == column) {
            total += topmost->size;
            sharks.erase(topmost);
        }
        for (Shark& shark : sharks) {
            const int steps = shark.speed % instance.grid.period_along(shark.direction);
            for (int step = 0; step < steps; ++step) step_once(shark, instance.grid);
        }
    }
    return total;
}

}  // namespace bycatch
