#pragma once

// Bugs that are not in the catalogue, and show only at the statement's edges.

#include <algorithm>
#include <functional>
#include <vector>

#include "fishing/simulation.hpp"

namespace bycatch {

using Solution = std::function<std::int64_t(const Instance&)>;

struct EdgeBug {
    const char* name;
    Solution solution;
    int fewest_sharks;
    int fewest_cells;
};

/// Misreads each shark.
template <class Change>
Solution reading(Change change) {
    return [change](Instance instance) {
        for (Shark& shark : instance.sharks) change(shark);
        return simulate(instance);
    };
}

/// Does not see the sharks for which `lost(shark, its index)` holds.
template <class Lost>
Solution losing(Lost lost) {
    return [lost](const Instance& instance) {
        Instance seen{instance.grid};
        for (int index = 0; index < instance.count(); ++index) {
            if (!lost(instance.sharks[index], index)) seen.sharks.push_back(instance.sharks[index]);
        }
        return simulate(seen);
    };
}

template <class When>
Solution catching_nothing(When when) {
    const Rules steps{.catch_step = [when](Sea& sea) {
        if (!when(sea)) rules::catch_topmost(sea);
    }};
    return [steps](const Instance& instance) { return simulate(instance, steps); };
}

inline std::vector<EdgeBug> edge_bugs() {
    return {
        {"speed_in_a_byte", reading([](Shark& shark) { shark.speed %= 256; }), 1, 8},
        {"speed_1000_read_as_0", reading([](Shark& shark) { shark.speed %= 1'000; }), 1, 8},
        {"speed_capped_at_999",
         reading([](Shark& shark) { shark.speed = std::min(shark.speed, 999); }), 1, 4},
        {"size_in_a_byte", reading([](Shark& shark) { shark.size %= 256; }), 1, 4},
        {"size_10000_lost", losing([](const Shark& shark, int) { return shark.size == 10'000; }), 1,
         4},
        {"total_in_a_short",
         [](const Instance& instance) { return static_cast<std::int16_t>(simulate(instance)); }, 4,
         8},
        {"total_in_an_unsigned_short",
         [](const Instance& instance) { return simulate(instance) % 65'536; }, 7, 14},
        {"row_100_lost", losing([](const Shark& shark, int) { return shark.row == 100; }), 1, 200},
        {"last_corner_lost",
         losing([](const Shark& shark, int) { return shark.row == 100 && shark.col == 100; }), 1,
         10'000},
        {"second_64_and_later", catching_nothing([](const Sea& sea) { return sea.second >= 64; }),
         1, 128},
        {"second_100", catching_nothing([](const Sea& sea) { return sea.second == 100; }), 1, 200},
        {"much_taller_than_wide",
         catching_nothing([](const Sea& sea) { return sea.grid.rows > 10 * sea.grid.cols; }), 1,
         42},
        {"over_2500_cells",
         catching_nothing([](const Sea& sea) { return sea.grid.cells() > 2'500; }), 1, 2'501},
        {"only_255_sharks_read", losing([](const Shark&, int index) { return index >= 255; }), 256,
         256},
        {"only_on_3_by_7",
         catching_nothing([](const Sea& sea) { return sea.grid.cols == 7 && sea.grid.rows == 3; }),
         1, 21},
    };
}

}  // namespace bycatch
