#include "fishing/limits.hpp"

#include <algorithm>
#include <bitset>

#include "base/strings.hpp"

namespace bycatch {

std::vector<Breach> breaches(const Instance& instance) {
    std::vector<Breach> found;
    const auto check_limit = [&](int record, const char* name, int value, int limit) {
        if (value <= limit) return false;
        found.push_back({record, name + (" " + std::to_string(value)) +
                                     " is above the statement's " + text::with_commas(limit)});
        return true;
    };
    check_limit(0, "R =", instance.grid.rows, kStatement.side);
    check_limit(0, "C =", instance.grid.cols, kStatement.side);

    std::bitset<kStatement.size + 1> used;
    bool too_fast = false;
    bool too_large = false;
    bool repeated = false;
    int record = 0;
    for (const Shark& shark : instance.sharks) {
        ++record;
        if (shark.speed > kStatement.speed && !too_fast)
            too_fast = check_limit(record, "speed", shark.speed, kStatement.speed);
        if (shark.size > kStatement.size) {
            too_large = too_large || check_limit(record, "size", shark.size, kStatement.size);
            continue;
        }
        if (used[shark.size] && !repeated) {
            repeated = true;
            found.push_back({record, "size " + std::to_string(shark.size) +
                                         " stands twice, but the statement's sizes all differ"});
        }
        used[shark.size] = true;
    }
    return found;
}

bool is_valid(const Instance& instance) {
    const Grid grid = instance.grid;
    if (std::min(grid.rows, grid.cols) < kMinSide) return false;
    if (std::max(grid.rows, grid.cols) > kStatement.side) return false;
    std::vector<bool> occupied(grid.cells());
    for (const Shark& shark : instance.sharks) {
        if (!grid.holds(shark) || shark.speed < 0 || shark.size < 1) return false;
        if (occupied[grid.cell_of(shark)]) return false;
        occupied[grid.cell_of(shark)] = true;
    }
    return breaches(instance).empty();
}

}  // namespace bycatch
