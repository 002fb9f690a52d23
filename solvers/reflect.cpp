// No walking: the reduced speed is added to the position, which is then mirrored back across the
// walls. Less than a period crosses at most two of them.
// Cost: C·M.

#include <vector>

#include "solvers/shared/solver.hpp"

namespace bycatch {
namespace {

/// Motion along one axis, in cells counted from 0.
struct Motion {
    int position;
    int velocity;

    void advance(int last) {
        position += velocity;
        while (position < 0 || position > last) {
            position = position < 0 ? -position : 2 * last - position;
            velocity = -velocity;
        }
    }
};

struct Fish {
    Motion row;
    Motion col;
    int size;  ///< 0 once it is dead.
};

Fish fish_for(const Shark& shark, Grid grid) {
    Fish fish{{shark.row - 1, 0}, {shark.col - 1, 0}, shark.size};
    const int vertical_steps = shark.speed % (2 * (grid.rows - 1));
    const int horizontal_steps = shark.speed % (2 * (grid.cols - 1));
    switch (shark.direction) {
        case Direction::up:
            fish.row.velocity = -vertical_steps;
            break;
        case Direction::down:
            fish.row.velocity = vertical_steps;
            break;
        case Direction::right:
            fish.col.velocity = horizontal_steps;
            break;
        case Direction::left:
            fish.col.velocity = -horizontal_steps;
            break;
    }
    return fish;
}

}  // namespace

std::int64_t solve(const Instance& instance) {
    const Grid grid = instance.grid;
    std::vector<Fish> school;
    school.reserve(instance.sharks.size());
    for (const Shark& shark : instance.sharks) school.push_back(fish_for(shark, grid));

    std::vector<Fish*> holders(grid.cells());
    const auto holder_for = [&](const Fish& fish) -> Fish*& {
        return holders[fish.row.position * grid.cols + fish.col.position];
    };

    std::int64_t total = 0;
    for (int fisher = 0; fisher < grid.cols; ++fisher) {
        Fish* hooked = nullptr;
        for (Fish& fish : school) {
            if (fish.col.position != fisher) continue;
            if (hooked == nullptr || fish.row.position < hooked->row.position) hooked = &fish;
        }
        if (hooked != nullptr) {
            total += hooked->size;
            hooked->size = 0;
        }
        for (Fish& fish : school) {
            fish.row.advance(grid.rows - 1);
            fish.col.advance(grid.cols - 1);
            Fish*& holder = holder_for(fish);
            if (holder != nullptr && holder->size >= fish.size) {
                fish.size = 0;
                continue;
            }
            if (holder != nullptr) holder->size = 0;
            holder = &fish;
        }
        for (const Fish& fish : school) holder_for(fish) = nullptr;
        std::erase_if(school, [](const Fish& fish) { return fish.size == 0; });
    }
    return total;
}

}  // namespace bycatch
