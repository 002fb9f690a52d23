#include "checker/fishing/shrinking/shrinker.hpp"

#include <algorithm>

#include "checker/fishing/shrinking/afresh.hpp"
#include "checker/fishing/shrinking/passes.hpp"
#include "fishing/limits.hpp"

namespace bycatch::fishing {
namespace {

// With these efforts, every catalogued mistake shrinks to its smallest input.
constexpr std::size_t kOpeningDraws = 200;
constexpr std::int64_t kDraws = 600;
constexpr std::int64_t kDetourRuns = 900;
/// A large budget buys more than `kDraws` draws: the remaining runs divided by this number.
constexpr std::int64_t kShareOfDraws = 8;
/// If `is_near_the_floor`, a box of fewer sharks gets the remaining runs divided by this number.
constexpr std::int64_t kShareAtTheFloor = 4;

/// These passes cost few runs at any size. They come first, so that an input that must stay large
/// is simplified before the budget is spent on its sharks one by one.
void shrink_in_bulk(Reducer& reducer) {
    reducer.to_fixed_point(
        {delete_large_chunks, simplify_all_values, keep_only_the_caught, pack_densely, crop_grid});
}

void shrink_in_detail(Reducer& reducer) {
    reducer.to_fixed_point({delete_sharks, simplify_all_values, keep_only_the_caught, skip_seconds,
                            crop_grid, drop_rows_and_columns, pack_densely, reshape_grid,
                            lower_speeds, lower_sizes, delete_and_inflate, retune_sharks,
                            tidy_text});
}

/// Whether few inputs with as many sharks are smaller: it has at most six cells, a sum of speeds
/// that only lets its sharks meet, and no size that matters. Further search then has no real
/// chance, except among fewer sharks.
bool is_near_the_floor(const Instance& instance) {
    constexpr int kMostCells = 6;
    return instance.grid.cells() <= kMostCells && sum_of_speeds(instance) <= instance.count() &&
           with_ranked_sizes(instance) == instance;
}

}  // namespace

int sum_of_speeds(const Instance& instance) {
    int sum = 0;
    for (const Shark& shark : instance.sharks) sum += shark.speed;
    return sum;
}

shrink::Ranking<Instance> instance_order() {
    const auto rank = [](const Instance& instance) {
        std::int64_t sizes = 0;
        for (const Shark& shark : instance.sharks) sizes += shark.size;
        return shrink::Rank{instance.count(), instance.grid.cells(), sum_of_speeds(instance),
                            sizes};
    };
    return {.text = to_text, .rank = rank, .is_valid = is_valid};
}

Instance brought_within_statement(Instance instance) {
    Grid& grid = instance.grid;
    grid = {std::min(grid.rows, kStatement.side), std::min(grid.cols, kStatement.side)};
    std::erase_if(instance.sharks, [&](const Shark& shark) { return !grid.holds(shark); });
    for (Shark& shark : instance.sharks) {
        if (shark.speed > kStatement.speed) shark.speed %= grid.period_along(shark.direction);
    }
    return is_valid(instance) ? instance : with_ranked_sizes(instance);
}

void shrink_greedily(Reducer& reducer) {
    shrink_in_bulk(reducer);
    shrink_in_detail(reducer);
}

std::vector<std::string> shrink_fully(Reducer& reducer) {
    // One run settles a program that always fails, however costly its failing runs are.
    reducer.try_one(Instance{});
    RandomSearch search;
    shrink_in_bulk(reducer);
    // Most bugs show on a small grid too, where each further step is cheaper.
    while (search.draw_smaller(reducer, kOpeningDraws)) shrink_in_bulk(reducer);

    for (;;) {
        shrink_in_detail(reducer);
        const Instance before = reducer.best();
        const bool near_the_floor = is_near_the_floor(before);
        if (near_the_floor && before.count() > 1 && try_one_extreme_shark(reducer)) continue;
        const std::int64_t draws = std::max(kDraws, reducer.oracle().runs_left() / kShareOfDraws);
        if (search.draw_smaller(reducer, draws)) continue;
        // A detour finds fewer cells or lower speeds, which enumeration covers on a 2x2 grid.
        const bool on_the_least_grid = near_the_floor && before.grid == Grid{};
        if (!on_the_least_grid && search.take_detours(reducer, kDetourRuns)) continue;

        const std::int64_t runs = reducer.oracle().runs_left();
        std::vector<std::string> established =
            search_exhaustively(reducer, near_the_floor ? runs / kShareAtTheFloor : runs);
        if (reducer.best() != before) continue;
        // With so small an input, the enumeration has covered what sampling could find.
        if (near_the_floor || before.count() <= 1) return established;
        const std::int64_t runs_left = reducer.oracle().runs_left();
        if (!search.take_detours(reducer, runs_left / 2) &&
            !search.draw_smaller(reducer, runs_left))
            return established;
    }
}

}  // namespace bycatch::fishing
