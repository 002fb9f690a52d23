#include <algorithm>
#include <climits>

#include "checker/fishing/shrinking/passes.hpp"
#include "fishing/limits.hpp"
#include "fishing/simulation.hpp"

namespace bycatch::fishing {
namespace {

Instance without_sharks(const Instance& instance, std::size_t first, std::size_t count) {
    return {instance.grid, shrink::without(instance.sharks, first, count)};
}

void delete_chunks_down_to(Reducer& reducer, std::size_t shortest) {
    reducer.try_chunks([&] { return reducer.best().sharks.size(); },
                       [&](std::size_t first, std::size_t count) {
                           return without_sharks(reducer.best(), first, count);
                       },
                       shortest);
}

}  // namespace

void delete_large_chunks(Reducer& reducer) {
    for (int before = INT_MAX; reducer.best().count() < before - before / 8;) {
        before = reducer.best().count();
        delete_chunks_down_to(reducer, before / 16);
    }
    // If only the number of sharks matters, bisection finds the threshold.
    reducer.try_lower(reducer.best().count(), 0, [&](std::int64_t count) {
        return without_sharks(reducer.best(), 0, reducer.best().count() - count);
    });
}

void delete_sharks(Reducer& reducer) { delete_chunks_down_to(reducer, 1); }

void delete_and_inflate(Reducer& reducer) {
    constexpr std::size_t kMostTried = 32;
    reducer.try_each([&] { return std::min(reducer.best().sharks.size(), kMostTried); },
                     [&](std::size_t index) {
                         const Instance fewer = without_sharks(reducer.best(), index, 1);
                         return with_ranked_sizes(fewer, kStatement.size - fewer.count() + 1);
                     });
}

void keep_only_the_caught(Reducer& reducer) {
    Instance in_place{reducer.best().grid};
    for (const Second& second : record_course(reducer.best()).seconds) {
        for (Swimmer shark : second.sharks) {
            if (std::ranges::count(second.events.caught, shark.id) == 0) continue;
            shark.speed = 0;
            in_place.sharks.push_back(shark);
        }
    }
    Instance in_a_row{{kMinSide, std::max(kMinSide, in_place.count())}, in_place.sharks};
    for (int index = 0; index < in_a_row.count(); ++index)
        in_a_row.grid.put(in_a_row.sharks[index], index);
    reducer.try_any({in_a_row, in_place});
}

void skip_seconds(Reducer& reducer) {
    constexpr std::size_t kMostTried = 12;
    const Course course = record_course(reducer.best());
    const Grid grid = reducer.best().grid;
    reducer.try_first(std::min(course.seconds.size(), kMostTried), [&](std::size_t skipped) {
        const std::vector<Swimmer>& sharks = course.seconds[skipped].sharks;
        return Instance{grid, {sharks.begin(), sharks.end()}};
    });
}

}  // namespace bycatch::fishing
