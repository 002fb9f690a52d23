#include "checker/fishing/boundaries.hpp"

#include "generator/fishing/plan.hpp"

namespace bycatch::fishing {
namespace {

/// A shark in each corner, with the extreme sizes.
Instance in_the_corners(Grid grid, int speed, Direction direction) {
    return {grid,
            {{1, 1, speed, direction, 1},
             {1, grid.cols, speed, direction, 2},
             {grid.rows, 1, speed, direction, kStatement.size - 1},
             {grid.rows, grid.cols, speed, direction, kStatement.size}}};
}

/// A still shark in every cell. The fisher takes the top row, which the last lines hold.
Instance bottom_up(Grid grid) {
    Instance instance{grid, std::vector<Shark>(grid.cells())};
    for (int index = 0; index < instance.count(); ++index) {
        grid.put(instance.sharks[index], grid.cells() - 1 - index);
        instance.sharks[index].size = index + 1;
    }
    return instance;
}

}  // namespace

std::vector<Instance> boundary_instances() {
    constexpr int kLong = kStatement.side;
    const auto grids = {Grid{kMinSide, kMinSide}, Grid{kLong, kMinSide}, Grid{kMinSide, kLong},
                        Grid{kLong, kLong}};
    std::vector<Instance> instances;
    for (const Grid grid : grids) instances.push_back(in_the_corners(grid, 0, Direction::up));
    instances.push_back(bottom_up({kLong, kLong}));
    for (const int speed : {kStatement.speed, 1}) {
        for (const Direction direction :
             {Direction::up, Direction::down, Direction::right, Direction::left}) {
            for (const Grid grid : grids)
                instances.push_back(in_the_corners(grid, speed, direction));
        }
    }
    Random random(0, 0);
    for (const Grid grid : grids) {
        const SeaPlan full{.rows = {grid.rows, grid.rows},
                           .cols = {grid.cols, grid.cols},
                           .sharks = {grid.cells(), grid.cells()},
                           .speed = {0, 5}};
        instances.push_back({grid});
        instances.push_back(realise(full, random));
    }
    return instances;
}

}  // namespace bycatch::fishing
