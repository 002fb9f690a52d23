#include <algorithm>

#include "checker/fishing/shrinking/afresh.hpp"
#include "checker/fishing/shrinking/passes.hpp"
#include "generator/fishing/plan.hpp"

namespace bycatch::fishing {
namespace {

constexpr int kSlow = 8;
constexpr int kFewSharks = 8;
constexpr Grid kSmallGrid{5, 8};

enum class Goal : std::uint8_t { fewer_sharks, fewer_cells, lower_speeds };

/// Draws inputs for one way of being smaller than the best. Whatever is large in the best has
/// resisted the greedy passes, so it is probably the bug, and is often kept.
class Sampler {
  public:
    Sampler(const Instance& best, Random random) : best_(best), random_(random) {}

    Instance smaller() {
        const int count = best_.count();
        Goal goal = random_.pick(
            {Goal::fewer_sharks, Goal::fewer_sharks, Goal::fewer_cells, Goal::lower_speeds});
        if (goal == Goal::fewer_sharks && count == 1 && !random_.one_in(8))
            goal = Goal::fewer_cells;
        int sharks = count;
        if (goal == Goal::fewer_sharks) {
            sharks = count == 1          ? 0
                     : random_.one_in(2) ? count - 1
                                         : random_.in({1, std::min(count - 1, 2 * kFewSharks)});
        }
        Instance instance = fill(goal, choose_grid(goal, sharks), {sharks, sharks});
        // Chance seldom gives each of several sharks a speed that fits, so often they keep theirs.
        if (goal == Goal::fewer_cells && count > 2 && instance.count() == count &&
            random_.one_in(2)) {
            for (int i = 0; i < count; ++i) instance.sharks[i].speed = best_.sharks[i].speed;
        }
        return instance;
    }

    /// Draws more sharks than the best has, on a grid that suits the goal.
    Instance crowded(Goal goal) {
        const Grid grid = choose_grid(goal, best_.count());
        return fill(goal, grid, {best_.count() + 1, kFewSharks + 2});
    }

  private:
    int largest(int Shark::*field) const {
        int value = 0;
        for (const Shark& shark : best_.sharks) value = std::max(value, shark.*field);
        return value;
    }

    Shark& any_of(Instance& instance) {
        return instance.sharks[random_.below(instance.sharks.size())];
    }

    int side(int best_side, int small_side) {
        if (best_side <= small_side || random_.one_in(3)) return random_.in({kMinSide, small_side});
        const int shorter = random_.in({kMinSide, best_side});
        return random_.pick({best_side, best_side, best_side, best_side - 1, shorter});
    }

    /// Draws a grid that suits the goal, and falls back to the best's grid.
    Grid choose_grid(Goal goal, int sharks) {
        const int cells = best_.grid.cells();
        const Range allowed = goal == Goal::fewer_sharks  ? Range{sharks, kAnyCount.high}
                              : goal == Goal::fewer_cells ? Range{sharks, cells - 1}
                                                          : Range{cells, cells};
        for (int tries = 0; tries < 60; ++tries) {
            Grid grid;
            grid.rows = side(best_.grid.rows, kSmallGrid.rows);
            grid.cols = side(best_.grid.cols, kSmallGrid.cols);
            if (random_.one_in(8)) std::swap(grid.rows, grid.cols);
            // Among the grids with fewer cells, the roomier are the likelier to fail.
            const bool cramped =
                goal == Goal::fewer_cells && 2 * grid.cells() <= cells && !random_.one_in(3);
            if (allowed.holds(grid.cells()) && !cramped) return grid;
        }
        return best_.grid;
    }

    Instance fill(Goal goal, Grid grid, Range sharks) {
        const int fastest = largest(&Shark::speed);
        const bool sizes_matter = largest(&Shark::size) > best_.count();
        SeaPlan plan{
            .rows = {grid.rows, grid.rows}, .cols = {grid.cols, grid.cols}, .sharks = sharks};
        plan.layout =
            random_.pick({Layout::scattered, Layout::ambush, Layout::meetings, Layout::meetings});
        plan.sizes = random_.one_in(sizes_matter ? 2 : 16)
                         ? random_.pick({Sizes::heavy, Sizes::edges})
                         : Sizes::ranks;
        if (goal == Goal::lower_speeds || (goal == Goal::fewer_cells && grid == best_.grid)) {
            plan.speed.high = random_.in({std::min(fastest, 1), std::min(fastest, 2 * kSlow)});
        } else {
            plan.speed.high = random_.pick({1, 2, 3, kSlow, 3 * kSlow, kAnySpeed.high});
            if (plan.speed.high == kAnySpeed.high && random_.one_in(2)) plan.speeds = Speeds::edges;
        }

        Instance instance = realise(plan, random_);
        if (instance.sharks.empty()) return instance;
        if (sizes_matter && plan.sizes == Sizes::ranks && !random_.one_in(4))
            any_of(instance).size = largest(&Shark::size);
        if (fastest > kSlow && random_.one_in(2)) {
            const int speed = fastest + random_.pick({0, 0, 0, -2, -1, 1, 2, 3});
            any_of(instance).speed = speed;
        }
        return instance;
    }

    const Instance& best_;
    Random random_;
};

}  // namespace

bool try_one_extreme_shark(Reducer& reducer) {
    constexpr Grid kGrid{2, 4};
    constexpr int kSignedByte = 128;
    constexpr int kByte = 256;
    std::vector<Instance> candidates;
    for (const int size : {kSignedByte, kByte, kStatement.size})
        candidates.push_back({.sharks = {{.size = size}}});
    for (const int speed : {kSignedByte, kByte, kStatement.speed}) {
        for (int col = 1; col <= kGrid.cols; ++col) {
            for (const Direction direction : {Direction::right, Direction::left})
                candidates.push_back(
                    {kGrid, {{.col = col, .speed = speed, .direction = direction}}});
        }
    }
    return reducer.try_any(candidates);
}

bool RandomSearch::draw_smaller(Reducer& reducer, std::size_t samples) {
    ++round_;
    const Instance best = reducer.best();
    if (best.sharks.empty()) return false;
    return reducer
        .try_first(
            samples,
            [&](std::size_t index) { return Sampler(best, Random(round_, index)).smaller(); })
        .has_value();
}

bool RandomSearch::take_detours(Reducer& reducer, std::int64_t runs) {
    constexpr std::size_t kSamplesForEach = 60;
    const Instance best = reducer.best();
    if (best.count() < 2 || best.count() > kFewSharks) return false;
    const Instance ceiling{best.grid, std::vector<Shark>(2 * std::size_t{kFewSharks})};
    const auto reduce = [&](Reducer& detour) {
        detour.to_fixed_point({delete_sharks});
        const auto shape = [](const Instance& instance) {
            return std::pair(instance.count(), instance.grid.cells());
        };
        if (shape(detour.best()) == shape(best))
            detour.to_fixed_point({simplify_all_values, lower_speeds});
    };
    const std::int64_t last_run = reducer.oracle().runs() + runs;
    // On the smallest grids the samples run out before the runs do.
    for (std::int64_t left = runs / 10;
         left > 0 && reducer.oracle().runs() < last_run && !reducer.exhausted(); --left) {
        const Goal goal = Random(++round_, 0)
                              .pick({Goal::fewer_sharks, Goal::fewer_cells, Goal::fewer_cells,
                                     Goal::lower_speeds});
        const auto propose = [&](std::size_t index) {
            return Sampler(best, Random(round_, index)).crowded(goal);
        };
        if (reducer.try_detour(ceiling, kSamplesForEach, propose, reduce)) return true;
    }
    return false;
}

}  // namespace bycatch::fishing
