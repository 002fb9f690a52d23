#include "checker/search/cover.hpp"

#include <algorithm>

namespace bycatch {
namespace {

using Items = std::set<std::size_t>;

Items without(Items items, const Items& covered) {
    std::erase_if(items, [&](std::size_t item) { return covered.contains(item); });
    return items;
}

std::vector<std::size_t> greedy_cover(const std::vector<Items>& sets, Items left) {
    std::vector<std::size_t> chosen;
    while (!left.empty()) {
        const auto best = std::ranges::min_element(
            sets, {}, [&](const Items& set) { return without(left, set).size(); });
        chosen.push_back(best - sets.begin());
        left = without(left, *best);
    }
    return chosen;
}

/// Some set must hold the first item that is left, so only those are tried.
bool extend(const std::vector<Items>& sets, const Items& left, std::size_t most,
            std::vector<std::size_t>& chosen, int& steps_left) {
    if (left.empty()) return true;
    if (chosen.size() == most || --steps_left < 0) return false;
    for (std::size_t index = 0; index < sets.size(); ++index) {
        if (!sets[index].contains(*left.begin())) continue;
        chosen.push_back(index);
        if (extend(sets, without(left, sets[index]), most, chosen, steps_left)) return true;
        chosen.pop_back();
    }
    return false;
}

}  // namespace

std::vector<std::size_t> smallest_cover(const std::vector<Items>& sets) {
    constexpr int kMostSteps = 100'000;
    Items all;
    for (const Items& set : sets) all.insert(set.begin(), set.end());
    std::vector<std::size_t> greedy = greedy_cover(sets, all);
    int steps_left = kMostSteps;
    for (std::size_t most = 1; most <= greedy.size(); ++most) {
        if (std::vector<std::size_t> chosen; extend(sets, all, most, chosen, steps_left))
            return chosen;
    }
    return greedy;
}

}  // namespace bycatch
