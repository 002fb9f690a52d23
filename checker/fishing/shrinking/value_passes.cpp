#include <algorithm>
#include <array>
#include <cstdlib>
#include <tuple>

#include "checker/fishing/shrinking/passes.hpp"
#include "fishing/limits.hpp"

namespace bycatch::fishing {
namespace {

/// Beyond this many sharks, a pass that spends dozens of runs on each is not worth its runs.
constexpr int kFew = 8;
constexpr std::array kAllDirections{Direction::up, Direction::down, Direction::right,
                                    Direction::left};

template <class Change>
Instance changing(Instance instance, std::size_t first, std::size_t count, Change change) {
    for (std::size_t index = first; index < first + count; ++index) change(instance.sharks[index]);
    return instance;
}

Instance with_value(const Instance& instance, std::size_t index, int Shark::*field,
                    std::int64_t value) {
    return changing(instance, index, 1,
                    [&](Shark& shark) { shark.*field = static_cast<int>(value); });
}

/// Applies a change to all sharks, then to ever shorter runs of them.
template <class Change>
void change_in_chunks(Reducer& reducer, std::size_t shortest, Change change) {
    reducer.try_chunks([&] { return reducer.best().sharks.size(); },
                       [&](std::size_t first, std::size_t count) {
                           return changing(reducer.best(), first, count, change);
                       },
                       shortest);
}

void simplify_speeds(Reducer& reducer, std::size_t shortest) {
    change_in_chunks(reducer, shortest, [](Shark& shark) { shark.speed = 0; });
    const Grid grid = reducer.best().grid;
    change_in_chunks(reducer, shortest,
                     [&](Shark& shark) { shark.speed %= grid.period_along(shark.direction); });
}

}  // namespace

Instance with_ranked_sizes(Instance instance, int lowest) {
    std::vector<Shark*> by_size;
    by_size.reserve(instance.sharks.size());
    for (Shark& shark : instance.sharks) by_size.push_back(&shark);
    std::ranges::stable_sort(by_size,
                             [](const Shark* a, const Shark* b) { return a->size < b->size; });
    for (Shark* shark : by_size) shark->size = lowest++;
    return instance;
}

void simplify_all_values(Reducer& reducer) {
    simplify_speeds(reducer, reducer.best().sharks.size() / 4);
    if (reducer.try_one(with_ranked_sizes(reducer.best())) || reducer.best().sharks.empty()) return;
    // Perhaps one size must be large: all but the largest get their ranks.
    const auto& sharks = reducer.best().sharks;
    const auto largest =
        std::ranges::max_element(sharks, [](auto& a, auto& b) { return a.size < b.size; });
    reducer.try_one(with_value(with_ranked_sizes(reducer.best()), largest - sharks.begin(),
                               &Shark::size, largest->size));
}

void lower_speeds(Reducer& reducer) {
    simplify_speeds(reducer, 1);
    for (int index = 0; index < reducer.best().count(); ++index) {
        const auto speed = [&] { return reducer.best().sharks[index].speed; };
        const auto with_speed = [&](std::int64_t value) {
            return with_value(reducer.best(), index, &Shark::speed, value);
        };
        const int period = reducer.best().grid.period_along(reducer.best().sharks[index].direction);
        const int remainder = speed() % period;
        reducer.try_lower(speed() / period, 0,
                          [&](std::int64_t laps) { return with_speed(remainder + laps * period); });
        reducer.try_lower(speed(), 0, with_speed);
        if (reducer.best().count() > kFew) continue;
        // Failing speeds come and go with the period, which misleads a bisection.
        constexpr int kWindow = 16;
        reducer.try_first(kWindow, [&](std::size_t i) { return with_speed(static_cast<int>(i)); });
        reducer.try_first(kWindow, [&](std::size_t i) {
            return with_speed(speed() - kWindow + static_cast<int>(i));
        });
    }
}

void lower_sizes(Reducer& reducer) {
    for (int index = 0; index < reducer.best().count(); ++index) {
        std::vector<bool> taken(kStatement.size + 1);
        for (const Shark& shark : reducer.best().sharks) taken[shark.size] = true;
        std::vector<int> free_sizes;
        for (int size = 1; size < reducer.best().sharks[index].size; ++size) {
            if (!taken[size]) free_sizes.push_back(size);
        }
        reducer.try_lower(std::ssize(free_sizes), 0, [&](std::int64_t choice) {
            return with_value(reducer.best(), index, &Shark::size, free_sizes[choice]);
        });
        if (reducer.exhausted()) return;
    }
}

void retune_sharks(Reducer& reducer) {
    constexpr int kMostCells = 12;
    const Instance& best = reducer.best();
    if (best.count() > kFew) return;
    for (int index = 0; index < best.count(); ++index) {
        const Shark old = best.sharks[index];
        std::vector<Instance> candidates;
        for (const int speed : {0, 1, old.speed - 2, old.speed - 1}) {
            for (int cell = 0; cell < best.grid.cells() && speed < old.speed; ++cell) {
                Shark shark = old;
                best.grid.put(shark, cell);
                const int distance = std::abs(shark.row - old.row) + std::abs(shark.col - old.col);
                if (best.grid.cells() > kMostCells && distance > 1) continue;
                for (const Direction direction : kAllDirections) {
                    shark.speed = speed;
                    shark.direction = direction;
                    candidates.push_back(
                        changing(best, index, 1, [&](Shark& changed) { changed = shark; }));
                }
            }
        }
        reducer.try_any(candidates);
    }
}

void tidy_text(Reducer& reducer) {
    const Instance& best = reducer.best();
    Instance sorted = best;
    std::ranges::sort(sorted.sharks, [](const Shark& a, const Shark& b) {
        return std::tie(a.row, a.col) < std::tie(b.row, b.col);
    });
    reducer.try_one(sorted);
    reducer.try_one(changing(best, 0, best.sharks.size(),
                             [](Shark& shark) { shark.direction = Direction::up; }));
    if (best.count() > kFew) return;

    for (int index = 0; index < best.count(); ++index) {
        for (int Shark::*const field : {&Shark::row, &Shark::col}) {
            reducer.try_lower(best.sharks[index].*field, 1, [&](std::int64_t value) {
                return with_value(best, index, field, value);
            });
        }
        reducer.try_first(kAllDirections.size(), [&](std::size_t choice) {
            return changing(best, index, 1,
                            [&](Shark& shark) { shark.direction = kAllDirections.at(choice); });
        });
        for (int other = index + 1; other < best.count(); ++other) {
            Instance lines_swapped = best;
            std::swap(lines_swapped.sharks[index], lines_swapped.sharks[other]);
            Instance sizes_swapped = best;
            std::swap(sizes_swapped.sharks[index].size, sizes_swapped.sharks[other].size);
            reducer.try_any({lines_swapped, sizes_swapped});
        }
    }
}

}  // namespace bycatch::fishing
