#include <algorithm>
#include <array>

#include "checker/fishing/shrinking/passes.hpp"
#include "fishing/limits.hpp"
#include "fishing/simulation.hpp"
#include "generator/fishing/enumeration.hpp"

namespace bycatch::fishing {
namespace {

/// Rows or columns, so that each pass is written once.
struct Axis {
    int Grid::*length;
    int Shark::*position;
    bool vertical;
};

constexpr std::array<Axis, 2> kAxes{
    {{&Grid::rows, &Shark::row, true}, {&Grid::cols, &Shark::col, false}}};

/// Removes `count` rows or columns after the first `kept`, and moves their sharks to a neighbour.
/// With `retuned`, speeds change so that each first swim still ends on the same row or column.
std::optional<Instance> without_lines(Instance instance, Axis axis, int kept, int count,
                                      bool retuned) {
    const int old_length = instance.grid.*axis.length;
    const int length = instance.grid.*axis.length -= count;
    if (length < kMinSide) return std::nullopt;
    const auto moved = [&](int position) {
        return position <= kept ? position
                                : std::clamp(position - count, std::max(kept, 1), length);
    };
    for (Shark& shark : instance.sharks) {
        Shark landed = shark;
        shark.*axis.position = moved(shark.*axis.position);
        if (!retuned || is_vertical(shark.direction) != axis.vertical) continue;
        rules::advance(landed, landed.speed, old_length);
        const auto phase = [&](int position, Direction direction) {
            return is_forward(direction) ? position - 1 : 2 * (length - 1) - (position - 1);
        };
        const int period = 2 * (length - 1);
        const int laps = shark.speed / (2 * (old_length - 1));
        const int distance = phase(moved(landed.*axis.position), landed.direction) -
                             phase(shark.*axis.position, shark.direction);
        shark.speed = (distance + period) % period + laps * period;
    }
    return instance;
}

const std::vector<Grid>& all_grids() {
    static const std::vector<Grid> grids = grids_up_to({kStatement.side, kStatement.side});
    return grids;
}

std::vector<Grid>::const_iterator first_grid_with(int cells) {
    return std::ranges::partition_point(all_grids(),
                                        [&](Grid grid) { return grid.cells() < cells; });
}

}  // namespace

void crop_grid(Reducer& reducer) {
    for (const Axis axis : kAxes) {
        for (const bool from_start : {false, true}) {
            reducer.try_lower(reducer.best().grid.*axis.length, kMinSide, [&](std::int64_t length) {
                const int kept = static_cast<int>(length);
                const int count = reducer.best().grid.*axis.length - kept;
                return without_lines(reducer.best(), axis, from_start ? 0 : kept, count,
                                     /*retuned=*/false);
            });
        }
    }
}

void drop_rows_and_columns(Reducer& reducer) {
    for (const Axis axis : kAxes) {
        for (const bool retuned : {false, true}) {
            reducer.try_chunks([&] { return reducer.best().grid.*axis.length; },
                               [&](std::size_t first, std::size_t count) {
                                   return without_lines(reducer.best(), axis,
                                                        static_cast<int>(first),
                                                        static_cast<int>(count), retuned);
                               });
        }
    }
}

void pack_densely(Reducer& reducer) {
    constexpr std::ptrdiff_t kMostGrids = 16;
    const auto grids = first_grid_with(reducer.best().count());
    reducer.try_first(2 * std::min(kMostGrids, all_grids().end() - grids), [&](std::size_t index) {
        Instance packed{grids[static_cast<std::ptrdiff_t>(index / 2)], reducer.best().sharks};
        // Odd indices pack in reverse, which puts the last sharks in the top row to be caught.
        for (int i = 0; i < packed.count(); ++i)
            packed.grid.put(packed.sharks[i], index % 2 == 0 ? i : packed.count() - 1 - i);
        return packed;
    });
}

void reshape_grid(Reducer& reducer) {
    constexpr std::ptrdiff_t kMostGrids = 24;
    for (bool improved = true; improved;) {
        const auto end = first_grid_with(reducer.best().grid.cells());
        const std::ptrdiff_t count = std::min(kMostGrids, end - all_grids().begin());
        improved =
            reducer
                .try_first(count,
                           [&](std::size_t index) {
                               const Grid old_grid = reducer.best().grid;
                               Instance reshaped{(end - count)[static_cast<std::ptrdiff_t>(index)],
                                                 reducer.best().sharks};
                               for (Shark& shark : reshaped.sharks) {
                                   for (const Axis axis : kAxes) {
                                       int& position = shark.*axis.position;
                                       const int length = reshaped.grid.*axis.length;
                                       position = position == old_grid.*axis.length
                                                      ? length
                                                      : std::min(position, length);
                                   }
                               }
                               return reshaped;
                           })
                .has_value();
    }
}

}  // namespace bycatch::fishing
