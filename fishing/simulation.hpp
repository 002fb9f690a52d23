#pragma once

// The rules as a simulation that reports its events. Each step can be swapped for another,
// which is how the checker models a mistake.

#include <cstdint>
#include <functional>
#include <vector>

#include "fishing/instance.hpp"

namespace bycatch {

struct Swimmer : Shark {
    int id = 0;  ///< Its place in the input, from 0.

    bool operator==(const Swimmer&) const = default;
};

struct Meal {
    int eater;
    int eaten;
    int row;
    int col;
};

/// What happened in one second, by the sharks' ids.
struct Events {
    std::vector<int> caught;
    std::vector<int> bounced;
    std::vector<Meal> meals;
};

struct Sea {
    Grid grid;
    std::vector<Swimmer> sharks;  ///< The living, in the order of their lines.
    std::vector<Swimmer> ghosts;  ///< Removed sharks that some modelled mistakes still use.
    int second = 0;               ///< Also the fisher's column.
    std::int64_t total = 0;
    Events events;  ///< Cleared at the start of each second.

    /// Adds the shark at `index` to the total and removes it.
    void land(std::size_t index);
};

/// The steps as the statement defines them.
namespace rules {
void catch_topmost(Sea& sea);
/// Moves a shark `steps` cells along an axis of `length` cells; true if it turned at a wall.
bool advance(Shark& shark, int steps, int length);
bool swim(Shark& shark, Grid grid);
/// Leaves one shark in each cell. Sharks arrive in order, and `beats(newcomer, holder)` decides.
void settle(Sea& sea, const std::function<bool(Swimmer&, Swimmer&)>& beats);
void largest_eats(Sea& sea);
}  // namespace rules

struct Rules {
    std::function<void(Sea&)> catch_step = rules::catch_topmost;
    std::function<bool(Shark&, Grid)> swim_step = rules::swim;
    std::function<void(Sea&)> eat_step = rules::largest_eats;
    std::function<void(Sea&, const Rules&)> play_second = in_order;

    void swim_one(Sea& sea, Swimmer& shark) const;
    void swim_and_eat(Sea& sea) const;
    /// Plays a second in the statement's order: catch, swim, eat.
    static void in_order(Sea& sea, const Rules& steps);
};

/// Returns the total size caught. `observe` sees the sea at the end of each second.
std::int64_t simulate(const Instance& instance, const Rules& steps = {},
                      const std::function<void(const Sea&)>& observe = {});

struct Second {
    std::vector<Swimmer> sharks;  ///< As the second begins.
    Events events;
    std::int64_t total;
};

struct Course {
    std::vector<Second> seconds;  ///< Cut short beyond about a million shark positions.
    std::int64_t total = 0;
};

Course record_course(const Instance& instance, const Rules& steps = {});

}  // namespace bycatch
