// The plain statement of the rules: a list of sharks, each walking every step.
// Cost: C·M·s.

#include <utility>
#include <vector>

#include "solvers/shared/solver.hpp"

namespace bycatch {
namespace {

int catch_topmost(std::vector<Shark>& sharks, int column) {
    auto topmost = sharks.end();
    for (auto shark = sharks.begin(); shark != sharks.end(); ++shark) {
        if (shark->col != column) continue;
        if (topmost == sharks.end() || shark->row < topmost->row) topmost = shark;
    }
    if (topmost == sharks.end()) return 0;
    const int size = topmost->size;
    sharks.erase(topmost);
    return size;
}

void walk(Shark& shark, Grid grid) {
    const bool vertical = shark.direction == Direction::up || shark.direction == Direction::down;
    const int length = vertical ? grid.rows : grid.cols;
    const Direction onward = vertical ? Direction::down : Direction::right;
    const Direction back = vertical ? Direction::up : Direction::left;

    int position = vertical ? shark.row : shark.col;
    int step = shark.direction == onward ? 1 : -1;
    for (int left = shark.speed; left > 0; --left) {
        if (position + step < 1 || position + step > length) step = -step;
        position += step;
    }
    (vertical ? shark.row : shark.col) = position;
    shark.direction = step == 1 ? onward : back;
}

void eat(std::vector<Shark>& sharks, Grid grid) {
    std::vector<const Shark*> largest(grid.cells());
    for (const Shark& shark : sharks) {
        const Shark*& rival = largest[grid.cell_of(shark)];
        if (rival == nullptr || shark.size > rival->size) rival = &shark;
    }
    std::vector<Shark> survivors;
    survivors.reserve(sharks.size());
    for (const Shark& shark : sharks) {
        if (largest[grid.cell_of(shark)] == &shark) survivors.push_back(shark);
    }
    sharks = std::move(survivors);
}

}  // namespace

std::int64_t solve(const Instance& instance) {
    std::vector<Shark> sharks = instance.sharks;
    std::int64_t total = 0;
    for (int column = 1; column <= instance.grid.cols; ++column) {
        total += catch_topmost(sharks, column);
        for (Shark& shark : sharks) walk(shark, instance.grid);
        eat(sharks, instance.grid);
    }
    return total;
}

}  // namespace bycatch
