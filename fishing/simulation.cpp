#include "fishing/simulation.hpp"

#include <utility>

namespace bycatch {
namespace {

std::vector<Swimmer> numbered(const Instance& instance) {
    std::vector<Swimmer> sharks;
    sharks.reserve(instance.sharks.size());
    for (const Shark& shark : instance.sharks) {
        sharks.push_back({shark, static_cast<int>(sharks.size())});
    }
    return sharks;
}

}  // namespace

void Sea::land(std::size_t index) {
    total += sharks[index].size;
    events.caught.push_back(sharks[index].id);
    sharks.erase(sharks.begin() + static_cast<std::ptrdiff_t>(index));
}

void rules::catch_topmost(Sea& sea) {
    const Swimmer* topmost = nullptr;
    for (const Swimmer& shark : sea.sharks) {
        if (shark.col != sea.second || !sea.grid.holds(shark)) continue;
        if (topmost == nullptr || shark.row < topmost->row) topmost = &shark;
    }
    if (topmost != nullptr) sea.land(topmost - sea.sharks.data());
}

bool rules::advance(Shark& shark, int steps, int length) {
    int& position = is_vertical(shark.direction) ? shark.row : shark.col;
    const int span = length - 1;
    const int behind = is_forward(shark.direction) ? position - 1 : length - position;
    const int distance = behind + steps;  // From the wall at its back.
    const int turns = distance > 0 ? (distance - 1) / span : 0;
    if (turns % 2 == 1) shark.direction = opposite(shark.direction);
    const int last_leg = distance - turns * span;
    position = is_forward(shark.direction) ? 1 + last_leg : length - last_leg;
    return turns > 0;
}

bool rules::swim(Shark& shark, Grid grid) {
    return advance(shark, shark.speed, grid.length_along(shark.direction));
}

void rules::settle(Sea& sea, const std::function<bool(Swimmer&, Swimmer&)>& beats) {
    // Reused between calls and left all null, so that a call costs O(sharks) and not O(cells).
    thread_local std::vector<Swimmer*> holders;
    if (std::cmp_less(holders.size(), sea.grid.cells())) holders.resize(sea.grid.cells());

    const std::size_t first_meal = sea.events.meals.size();
    for (Swimmer& shark : sea.sharks) {
        if (!sea.grid.holds(shark)) continue;
        Swimmer*& holder = holders[sea.grid.cell_of(shark)];
        if (holder != nullptr) {
            const bool newcomer_wins = beats(shark, *holder);
            sea.events.meals.push_back(
                {0, newcomer_wins ? holder->id : shark.id, shark.row, shark.col});
            if (!newcomer_wins) continue;
        }
        holder = &shark;
    }
    for (std::size_t i = first_meal; i < sea.events.meals.size(); ++i) {
        Meal& meal = sea.events.meals[i];
        meal.eater = holders[sea.grid.cell_of({meal.row, meal.col})]->id;
    }

    std::size_t kept = 0;
    for (Swimmer& shark : sea.sharks) {
        if (sea.grid.holds(shark)) {
            Swimmer*& holder = holders[sea.grid.cell_of(shark)];
            if (holder != &shark) continue;
            holder = nullptr;
        }
        sea.sharks[kept++] = shark;
    }
    sea.sharks.resize(kept);
}

void rules::largest_eats(Sea& sea) {
    settle(sea, [](const Swimmer& newcomer, const Swimmer& holder) {
        return newcomer.size > holder.size;
    });
}

void Rules::swim_one(Sea& sea, Swimmer& shark) const {
    if (swim_step(shark, sea.grid)) sea.events.bounced.push_back(shark.id);
}

void Rules::swim_and_eat(Sea& sea) const {
    for (Swimmer& shark : sea.sharks) swim_one(sea, shark);
    eat_step(sea);
}

void Rules::in_order(Sea& sea, const Rules& steps) {
    steps.catch_step(sea);
    steps.swim_and_eat(sea);
}

std::int64_t simulate(const Instance& instance, const Rules& steps,
                      const std::function<void(const Sea&)>& observe) {
    Sea sea{.grid = instance.grid, .sharks = numbered(instance)};
    for (sea.second = 1; sea.second <= sea.grid.cols; ++sea.second) {
        sea.events.caught.clear();
        sea.events.bounced.clear();
        sea.events.meals.clear();
        steps.play_second(sea, steps);
        if (observe) observe(sea);
    }
    return sea.total;
}

Course record_course(const Instance& instance, const Rules& steps) {
    constexpr std::size_t kMostPositions = 1'000'000;
    Course course;
    std::vector<Swimmer> before = numbered(instance);
    std::size_t positions = 0;
    course.total = simulate(instance, steps, [&](const Sea& sea) {
        if (positions >= kMostPositions) return;
        positions += before.size();
        course.seconds.push_back({std::exchange(before, sea.sharks), sea.events, sea.total});
    });
    return course;
}

}  // namespace bycatch
