#include <algorithm>
#include <tuple>
#include <utility>

#include "checker/fishing/mistakes/catalogue.hpp"

namespace bycatch::fishing {
namespace {

using Contest = std::function<bool(Swimmer& newcomer, Swimmer& holder)>;

bool larger(const Swimmer& newcomer, const Swimmer& holder) { return newcomer.size > holder.size; }
bool smaller(const Swimmer& newcomer, const Swimmer& holder) { return newcomer.size < holder.size; }
bool later(const Swimmer& /*newcomer*/, const Swimmer& /*holder*/) { return true; }
bool earlier(const Swimmer& /*newcomer*/, const Swimmer& /*holder*/) { return false; }

Form settling_by(const Contest& beats) {
    return {.eat_step = [beats](Sea& sea) { rules::settle(sea, beats); }};
}

template <class Key>
Form comparing(Key key) {
    return settling_by([key](const Swimmer& newcomer, const Swimmer& holder) {
        return key(newcomer) > key(holder);
    });
}

Forms comparing_other_fields() {
    Forms forms = in_usual_orders({comparing([](const Shark& shark) { return shark.speed; })});
    forms.push_back(comparing(
        [](const Shark& shark) { return std::tuple(shark.speed, shark.direction, shark.size); }));
    forms.push_back(comparing(
        [](const Shark& shark) { return std::tuple(shark.direction, shark.speed, shark.size); }));
    return forms;
}

/// The dead stay on as ghosts, which cannot be caught but still eat.
struct Haunting {
    bool the_caught;
    bool the_eaten;
    bool they_swim;
    bool for_ever;  ///< If false, a ghost lasts for only one more meal.
};

void play_haunted(Sea& sea, const Rules& steps, Haunting haunting) {
    const std::vector<Swimmer> before = sea.sharks;
    steps.catch_step(sea);
    for (const Swimmer& shark : before) {
        const std::vector<int>& caught = sea.events.caught;
        if (haunting.the_caught && std::ranges::count(caught, shark.id) > 0)
            sea.ghosts.push_back(shark);
    }

    std::vector<const Swimmer*> largest(sea.grid.cells());
    for (std::vector<Swimmer>* school : {&sea.ghosts, &sea.sharks}) {
        for (Swimmer& shark : *school) {
            if (haunting.they_swim || school == &sea.sharks) steps.swim_one(sea, shark);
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
    if (!haunting.for_ever) sea.ghosts.clear();
    if (haunting.the_eaten) sea.ghosts.insert(sea.ghosts.end(), eaten.begin(), eaten.end());
}

/// The ghosts are the caught sharks or, with `by_the_eaten`, the eaten with or without the caught.
Forms haunted(bool by_the_eaten, bool they_swim) {
    Forms forms;
    for (const bool for_ever : {true, false}) {
        for (const bool the_caught : {false, true}) {
            if (!the_caught && !by_the_eaten) continue;
            const Haunting haunting{the_caught, by_the_eaten, they_swim, for_ever};
            forms.push_back(eating_as_it_goes(
                [haunting](Sea& sea, const Rules& steps) { play_haunted(sea, steps, haunting); }));
        }
    }
    return forms;
}

enum class Motion : std::uint8_t { of_holder, of_newcomer, of_loser };

Form keeping_the_motion(Motion kept) {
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
        {"smaller-survives",
         "Of two sharks in a cell, the smaller lives.",
         "the direction of the comparison of sizes",
         {settling_by(smaller)}},
        {"last-arrival-wins", "The shark that is written to a cell last lives, whatever its size.",
         "a write to the new grid without a comparison of sizes",
         in_usual_orders({settling_by(later)})},
        {"first-arrival-wins", "The shark that reaches a cell first lives, whatever its size.",
         "a larger newcomer that does not replace the cell's shark",
         in_usual_orders({settling_by(earlier)})},
        {"compares-wrong-field", "A shark's speed or direction decides who lives, not its size.",
         "tuples compared whole with the size not first, or the wrong index into one",
         comparing_other_fields()},
        {"eaten-still-eat", "An eaten shark stays in the sea unseen, and eats smaller ones.",
         "a loop over the sharks that does not skip the dead",
         haunted(/*by_the_eaten=*/true, /*they_swim=*/true),
         haunted(/*by_the_eaten=*/true, /*they_swim=*/false)},
        {"caught-still-eats", "A caught shark stays in the sea unseen, and eats smaller ones.",
         "a swim or a meal that does not skip the caught",
         haunted(/*by_the_eaten=*/false, /*they_swim=*/true),
         haunted(/*by_the_eaten=*/false, /*they_swim=*/false)},
        {"winner-takes-losers-motion",
         "The shark that wins a cell goes on with the other's speed and direction.",
         "a meal that copies the size but not the speed and the direction, or the reverse",
         in_usual_orders({keeping_the_motion(Motion::of_holder),
                          keeping_the_motion(Motion::of_newcomer),
                          keeping_the_motion(Motion::of_loser)})},
        {"eater-grows",
         "A shark grows by the sizes that it eats, but it should stay as it is.",
         "sizes that are added where the largest should be kept",
         {{.eat_step = eat_and_grow}}},
    };
}

}  // namespace bycatch::fishing
