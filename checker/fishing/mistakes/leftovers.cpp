// Mistakes that leave more than one shark in a cell.

#include <algorithm>
#include <map>
#include <numeric>

#include "checker/fishing/mistakes/catalogue.hpp"

namespace bycatch::fishing {
namespace {

using Crowd = std::vector<const Swimmer*>;

/// Combines each faulty way of eating with each usual way of catching in a shared cell.
Forms leaving_several(const std::vector<Step>& ways_to_eat) {
    using enum Sharing::Head;
    Forms forms;
    for (const Step& eat : ways_to_eat) {
        for (const auto others : {Sharing::Others::stay, Sharing::Others::vanish}) {
            for (const auto head : {first, last, largest, smallest})
                forms.push_back({.eat_step = eat, .sharing = Sharing{head, others}});
        }
    }
    return forms;
}

Forms never_eating() {
    const Step nothing = [](Sea& /*sea*/) {};
    Forms forms;
    Forms by_place;  // Only the first and the last of a cell depend on the order.
    for (const Form& form : leaving_several({nothing}))
        (form.sharing->head <= Sharing::Head::last ? by_place : forms).push_back(form);
    by_place = in_usual_orders(by_place);
    forms.insert(forms.begin(), by_place.begin(), by_place.end());
    forms.push_back({.eat_step = nothing, .sharing = Sharing{.others = Sharing::Others::count}});
    return forms;
}

/// `victims` picks those who die among the sharks of one cell, given in the order of arrival.
Step eating_only(Crowd (*victims)(const Crowd&)) {
    return [victims](Sea& sea) {
        if (sea.sharks.size() < 2) return;
        std::map<int, Crowd> by_cell;
        for (const Swimmer& shark : sea.sharks) by_cell[sea.grid.cell_of(shark)].push_back(&shark);
        std::vector<int> dead;
        for (const auto& [cell, crowd] : by_cell) {
            if (crowd.size() < 2) continue;
            const Swimmer* largest = *std::ranges::max_element(
                crowd, [](auto* a, auto* b) { return a->size < b->size; });
            for (const Swimmer* victim : victims(crowd)) {
                sea.events.meals.push_back({largest->id, victim->id, victim->row, victim->col});
                dead.push_back(victim->id);
            }
        }
        std::ranges::sort(dead);
        std::erase_if(sea.sharks, [&](const Swimmer& shark) {
            return std::ranges::binary_search(dead, shark.id);
        });
    };
}

const Swimmer* loser(const Swimmer* one, const Swimmer* other) {
    return one->size < other->size ? one : other;
}

Crowd the_smallest(const Crowd& crowd) {
    return {std::accumulate(crowd.begin(), crowd.end(), crowd[0], loser)};
}

Crowd losers_to_the_first(const Crowd& crowd) {
    Crowd losers;
    for (std::size_t i = 1; i < crowd.size(); ++i) losers.push_back(loser(crowd[i], crowd[0]));
    return losers;
}

Crowd losers_among_neighbours(const Crowd& crowd) {
    Crowd losers;
    for (std::size_t i = 1; i < crowd.size(); ++i) losers.push_back(loser(crowd[i], crowd[i - 1]));
    return losers;
}

Crowd loser_of_the_first_two(const Crowd& crowd) { return {loser(crowd[0], crowd[1])}; }
Crowd loser_of_the_last_two(const Crowd& crowd) { return {loser(crowd.back(), crowd.end()[-2])}; }
Crowd only_among_two(const Crowd& crowd) {
    return crowd.size() == 2 ? the_smallest(crowd) : Crowd();
}

Crowd from_the_largest(Crowd crowd) {
    std::ranges::sort(crowd, [](auto* a, auto* b) { return a->size > b->size; });
    return crowd;
}

/// Models a removal loop that compares its counter with a shrinking length.
Crowd the_smaller_half(const Crowd& crowd) {
    const Crowd sorted = from_the_largest(crowd);
    return {sorted.end() - std::ssize(sorted) / 2, sorted.end()};
}

/// Models erasing from a list while iterating over it, which skips the next shark.
Crowd every_other(const Crowd& crowd) {
    const Crowd sorted = from_the_largest(crowd);
    Crowd losers;
    for (std::size_t i = 1; i < sorted.size(); i += 2) losers.push_back(sorted[i]);
    return losers;
}

/// Models a program whose grid holds each cell's largest shark while its list keeps the others too.
Forms leaving_behind_the_largest(const std::vector<Crowd (*)(const Crowd&)>& ways_to_eat) {
    Forms forms;
    for (const auto victims : ways_to_eat)
        forms.push_back(
            {.eat_step = eating_only(victims), .sharing = Sharing{Sharing::Head::largest}});
    return forms;
}

/// Each newcomer fights the largest so far. If `Newcomers`, only losing newcomers die; otherwise
/// only losing holders do.
template <bool Newcomers>
Crowd losers_of_one_kind(const Crowd& crowd) {
    Crowd losers;
    const Swimmer* holder = crowd[0];
    for (std::size_t i = 1; i < crowd.size(); ++i) {
        const Swimmer* lost = loser(crowd[i], holder);
        if ((lost == crowd[i]) == Newcomers) losers.push_back(lost);
        if (lost == holder) holder = crowd[i];
    }
    return losers;
}

/// Removes a shark from the list that a loop is running over.
void eat_in_place(Sea& sea, std::size_t eater, std::size_t eaten) {
    const Swimmer& lost = sea.sharks[eaten];
    sea.events.meals.push_back({sea.sharks[eater].id, lost.id, lost.row, lost.col});
    sea.sharks.erase(sea.sharks.begin() + static_cast<std::ptrdiff_t>(eaten));
}

/// Compares each shark with every other, or with every later one.
template <bool WithEarlierToo>
void settle_pair_by_pair(Sea& sea) {
    const std::vector<Swimmer>& sharks = sea.sharks;
    for (std::size_t i = 0; i < sharks.size(); ++i) {
        const int cell = sea.grid.cell_of(sharks[i]);
        for (std::size_t j = WithEarlierToo ? 0 : i + 1; std::max(i, j) < sharks.size(); ++j) {
            const int here = WithEarlierToo ? cell : sea.grid.cell_of(sharks[i]);
            if (i == j || sea.grid.cell_of(sharks[j]) != here) continue;
            const bool wins = sharks[i].size > sharks[j].size;
            eat_in_place(sea, wins ? i : j, wins ? j : i);
        }
    }
}

}  // namespace

std::vector<Mistake> leftover_mistakes() {
    return {
        {"never-eats", "Sharks that meet in a cell all live on.",
         "the step after the swim: it is missing, or the losers are never removed", never_eating()},
        {"eaten-not-removed",
         "A shark that loses a cell is left off the grid, but stays in the list and can be caught "
         "later.",
         "one branch of the meal that does not mark its loser as dead",
         leaving_behind_the_largest({losers_of_one_kind<true>, losers_of_one_kind<false>})},
        {"three-leave-two", "Where three or more sharks meet, more than one can live.",
         "meals settled in pairs, or a cell's shark that is not updated when a newcomer wins",
         leaving_several({eating_only(losers_to_the_first), eating_only(the_smallest),
                          eating_only(losers_among_neighbours)}),
         leaving_behind_the_largest({the_smaller_half, every_other, loser_of_the_first_two,
                                     loser_of_the_last_two, only_among_two})},
        {"skips-a-meal",
         "Where several meals fall in one second, one of them can be skipped.",
         "sharks erased from the list that the loop runs over, so that its index passes the next "
         "one",
         {{.eat_step = settle_pair_by_pair<false>}},
         {{.eat_step = settle_pair_by_pair<true>}}},
    };
}

}  // namespace bycatch::fishing
