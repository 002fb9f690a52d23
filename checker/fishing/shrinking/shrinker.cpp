#include "checker/fishing/shrinking/shrinker.hpp"

#include "checker/fishing/shrinking/afresh.hpp"
#include "checker/fishing/shrinking/passes.hpp"
#include "fishing/limits.hpp"

namespace bycatch::fishing {
namespace {

/// A few runs each, however large the input. They come first, so that an input that must stay
/// large is made plain before the budget goes on its sharks one by one.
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

}  // namespace

int sum_of_speeds(const Instance& instance) {
    int sum = 0;
    for (const Shark& shark : instance.sharks) sum += shark.speed;
    return sum;
}

shrink::Order<Instance> instance_order() {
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
    while (search.draw_smaller(reducer, 200)) shrink_in_bulk(reducer);

    for (;;) {
        shrink_in_detail(reducer);
        if (search.draw_smaller(reducer, 600) || search.take_detours(reducer, 900)) continue;
        const Instance before = reducer.best();
        std::vector<std::string> established = search_exhaustively(reducer);
        if (reducer.best() != before) continue;
        // With one shark or none, the enumeration has covered what chance could find.
        const std::int64_t runs_left = before.count() > 1 ? reducer.oracle().runs_left() : 0;
        if (!search.take_detours(reducer, runs_left / 2) &&
            !search.draw_smaller(reducer, runs_left))
            return established;
    }
}

}  // namespace bycatch::fishing
