#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <tuple>

#include "checker/fishing/mistakes/catalogue.hpp"

namespace bycatch::fishing {
namespace {

using Contest = std::function<bool(Swimmer& newcomer, Swimmer& holder)>;
using Crowd = std::vector<const Swimmer*>;
using Step = std::function<void(Sea&)>;

bool larger(const Swimmer& newcomer, const Swimmer& holder) { return newcomer.size > holder.size; }
bool smaller(const Swimmer& newcomer, const Swimmer& holder) { return newcomer.size < holder.size; }
bool later(const Swimmer& /*newcomer*/, const Swimmer& /*holder*/) { return true; }
bool earlier(const Swimmer& /*newcomer*/, const Swimmer& /*holder*/) { return false; }

Rules settling_by(const Contest& beats) {
    return {.eat_step = [beats](Sea& sea) { rules::settle(sea, beats); }};
}

/// What becomes of the others in the cell where the fisher catches.
enum class Others : std::uint8_t { stay, vanish, count };

/// Where several sharks are left in the topmost cell, catches the one that `beats` the others.
Step catching_the(const Contest& beats, Others others = Others::stay) {
    return [beats, others](Sea& sea) {
        Swimmer* chosen = nullptr;
        for (Swimmer& shark : sea.sharks) {
            if (shark.col != sea.second || (chosen != nullptr && shark.row > chosen->row)) continue;
            if (chosen == nullptr || shark.row < chosen->row || beats(shark, *chosen))
                chosen = &shark;
        }
        if (chosen == nullptr) return;
        const int cell = sea.grid.cell_of(*chosen);
        const auto is_there = [&](const Shark& shark) { return sea.grid.cell_of(shark) == cell; };
        sea.land(chosen - sea.sharks.data());
        if (others == Others::vanish) std::erase_if(sea.sharks, is_there);
        for (std::size_t index = sea.sharks.size(); others == Others::count && index-- > 0;) {
            if (is_there(sea.sharks[index])) sea.land(index);
        }
    };
}

/// A way of eating that leaves several in a cell, with each way of choosing among them.
std::vector<Rules> leaving_several(const std::vector<Step>& ways_to_eat) {
    std::vector<Rules> forms;
    for (const Step& eat : ways_to_eat) {
        for (const Others others : {Others::stay, Others::vanish}) {
            for (const auto beats : {earlier, later, larger, smaller}) {
                forms.push_back({.catch_step = catching_the(beats, others), .eat_step = eat});
            }
        }
    }
    return forms;
}

std::optional<Swimmer> catch_and_tell(Sea& sea) {
    const std::vector<Swimmer> before = sea.sharks;
    rules::catch_topmost(sea);
    if (sea.events.caught.empty()) return std::nullopt;
    return *std::mismatch(sea.sharks.begin(), sea.sharks.end(), before.begin()).second;
}

std::vector<Rules> never_eating() {
    const Step nothing = [](Sea& /*sea*/) {};
    std::vector<Rules> forms = leaving_several({nothing});
    // Only the first and the last of a cell depend on the order.
    const std::vector<Rules> by_place{forms[0], forms[1], forms[4], forms[5]};
    const std::vector<Rules> reordered = in_every_order(by_place);
    forms.insert(forms.end(), reordered.begin() + std::ssize(by_place), reordered.end());
    forms.push_back({.catch_step = catching_the(earlier, Others::count), .eat_step = nothing});
    return forms;
}

/// `victims` picks those who die among the sharks of one cell, given in the order of arrival.
Step eating_only(Crowd (*victims)(const Crowd&)) {
    return [victims](Sea& sea) {
        std::map<int, Crowd> by_cell;
        for (const Swimmer& shark : sea.sharks) by_cell[sea.grid.cell_of(shark)].push_back(&shark);
        std::vector<int> dead;
        for (const auto& [cell, crowd] : by_cell) {
            if (crowd.size() < 2) continue;
            const Swimmer* largest = *std::max_element(
                crowd.begin(), crowd.end(), [](auto* a, auto* b) { return a->size < b->size; });
            for (const Swimmer* victim : victims(crowd)) {
                sea.events.meals.push_back({largest->id, victim->id, victim->row, victim->col});
                dead.push_back(victim->id);
            }
        }
        std::sort(dead.begin(), dead.end());
        std::erase_if(sea.sharks, [&](const Swimmer& shark) {
            return std::binary_search(dead.begin(), dead.end(), shark.id);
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

/// Each newcomer fights the largest so far. Only those die that lose as newcomers, or only those
/// that lose as holders.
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

template <class Key>
Rules comparing(Key key) {
    return settling_by([key](const Swimmer& newcomer, const Swimmer& holder) {
        return key(newcomer) > key(holder);
    });
}

std::vector<Rules> comparing_other_fields() {
    std::vector<Rules> forms =
        in_every_order({comparing([](const Shark& shark) { return shark.speed; })});
    forms.push_back(comparing(
        [](const Shark& shark) { return std::tuple(shark.speed, shark.direction, shark.size); }));
    forms.push_back(comparing(
        [](const Shark& shark) { return std::tuple(shark.direction, shark.speed, shark.size); }));
    return forms;
}

/// The dead swim on as ghosts, which cannot be caught but still eat.
Rules haunted_by(bool the_caught, bool the_eaten) {
    return {.play_second = [=](Sea& sea, const Rules& steps) {
        const std::optional<Swimmer> caught = catch_and_tell(sea);
        if (caught && the_caught) sea.ghosts.push_back(*caught);

        std::vector<const Swimmer*> largest(sea.grid.cells());
        for (std::vector<Swimmer>* school : {&sea.ghosts, &sea.sharks}) {
            for (Swimmer& shark : *school) {
                steps.swim_one(sea, shark);
                const Swimmer*& holder = largest[sea.grid.cell_of(shark)];
                if (holder == nullptr || larger(shark, *holder)) holder = &shark;
            }
        }
        std::vector<Swimmer> living;
        std::vector<Swimmer> eaten;
        for (const Swimmer& shark : sea.sharks) {
            const Swimmer* eater = largest[sea.grid.cell_of(shark)];
            (eater == &shark ? living : eaten).push_back(shark);
            if (eater != &shark)
                sea.events.meals.push_back({eater->id, shark.id, shark.row, shark.col});
        }
        sea.sharks = std::move(living);
        if (the_eaten) sea.ghosts.insert(sea.ghosts.end(), eaten.begin(), eaten.end());
    }};
}

enum class Motion : std::uint8_t { of_holder, of_newcomer, of_loser };

Rules keeping_the_motion(Motion kept) {
    return settling_by([kept](Swimmer& newcomer, Swimmer& holder) {
        const bool wins = larger(newcomer, holder);
        const bool of_newcomer = kept == Motion::of_newcomer || (kept == Motion::of_loser && !wins);
        const Shark source = of_newcomer ? newcomer : holder;
        Swimmer& winner = wins ? newcomer : holder;
        winner.speed = source.speed;
        winner.direction = source.direction;
        return wins;
    });
}

void eat_and_grow(Sea& sea) {
    std::vector<int> weight(sea.grid.cells());
    for (const Shark& shark : sea.sharks) weight[sea.grid.cell_of(shark)] += shark.size;
    rules::largest_eats(sea);
    for (Shark& shark : sea.sharks) shark.size = weight[sea.grid.cell_of(shark)];
}

}  // namespace

std::vector<Mistake> eating_mistakes() {
    return {
        {"never-eats", "Sharks that meet in a cell all live on.",
         "the step after the swim: it is missing, or the losers are never removed", never_eating()},
        {"smaller-survives",
         "Of two sharks in a cell, the smaller lives.",
         "the direction of the comparison of sizes",
         {settling_by(smaller)}},
        {"last-arrival-wins", "The shark that is written to a cell last lives, whatever its size.",
         "a write to the new grid without a comparison of sizes",
         in_every_order({settling_by(later)})},
        {"first-arrival-wins", "The shark that reaches a cell first lives, whatever its size.",
         "a larger newcomer that does not replace the cell's shark",
         in_every_order({settling_by(earlier)})},
        {"compares-wrong-field", "A shark's speed or direction decides who lives, not its size.",
         "tuples compared whole with the size not first, or the wrong index into one",
         comparing_other_fields()},
        {"eaten-not-removed",
         "A shark that loses a cell is left off the grid, but swims on and can be caught later.",
         "one branch of the meal that does not mark its loser as dead",
         {{.catch_step = catching_the(larger), .eat_step = eating_only(losers_of_one_kind<true>)},
          {.catch_step = catching_the(larger),
           .eat_step = eating_only(losers_of_one_kind<false>)}}},
        {"three-leave-two", "Where three or more sharks meet, more than one can live.",
         "meals settled in pairs, or a cell's shark that is not updated when a newcomer wins",
         leaving_several({eating_only(losers_to_the_first), eating_only(the_smallest),
                          eating_only(losers_among_neighbours)})},
        {"eaten-still-eat",
         "An eaten shark swims on unseen, and eats smaller ones.",
         "a loop over the sharks that does not skip the dead",
         {haunted_by(false, true), haunted_by(true, true)}},
        {"caught-still-eats",
         "A caught shark swims on unseen, and eats smaller ones.",
         "a swim or a meal that does not skip the caught",
         {haunted_by(true, false)}},
        {"winner-takes-losers-motion",
         "The shark that wins a cell goes on with the other's speed and direction.",
         "a meal that copies the size but not the speed and the direction, or the reverse",
         in_every_order({keeping_the_motion(Motion::of_holder),
                         keeping_the_motion(Motion::of_newcomer),
                         keeping_the_motion(Motion::of_loser)})},
        {"eater-grows",
         "A shark grows by the sizes that it eats, but it should stay as it is.",
         "sizes that are added where the largest should be kept",
         {{.eat_step = eat_and_grow}}},
    };
}

}  // namespace bycatch::fishing
