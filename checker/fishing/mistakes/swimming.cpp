#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <utility>

#include "checker/fishing/mistakes/catalogue.hpp"

namespace bycatch::fishing {
namespace {

int& position_of(Shark& shark) { return is_vertical(shark.direction) ? shark.row : shark.col; }
int sign_of(const Shark& shark) { return is_forward(shark.direction) ? 1 : -1; }
int length_for(const Shark& shark, Grid grid) { return grid.length_along(shark.direction); }
int other_length_for(const Shark& shark, Grid grid) {
    return is_vertical(shark.direction) ? grid.cols : grid.rows;
}
void turn(Shark& shark) { shark.direction = opposite(shark.direction); }

Forms on_either_axis(const std::vector<Swim>& swims) {
    Forms forms;
    for (const Swim& swim : swims) forms.push_back({.swim_step = swim});
    return also_on_one_axis(forms);
}

using Walk = bool (*)(Shark&, Grid, int steps);

/// Makes two swims of each walk: one with the speed modulo the period, and one with the full speed.
std::vector<Swim> reduced_or_not(const std::vector<Walk>& walks) {
    std::vector<Swim> swims;
    for (const Walk walk : walks) {
        swims.emplace_back([walk](Shark& shark, Grid grid) {
            return walk(shark, grid, shark.speed % grid.period_along(shark.direction));
        });
        swims.emplace_back(
            [walk](Shark& shark, Grid grid) { return walk(shark, grid, shark.speed); });
    }
    return swims;
}

void eat_off_the_grid_too(Sea& sea) {
    rules::largest_eats(sea);
    std::map<std::pair<int, int>, int> largest;
    for (const Shark& shark : sea.sharks) {
        if (!sea.grid.holds(shark))
            largest[{shark.row, shark.col}] = std::max(largest[{shark.row, shark.col}], shark.size);
    }
    std::erase_if(sea.sharks, [&](const Shark& shark) {
        return !sea.grid.holds(shark) && shark.size < largest[{shark.row, shark.col}];
    });
}

void lose_those_off_the_grid(Sea& sea) {
    std::erase_if(sea.sharks, [&](const Shark& shark) { return !sea.grid.holds(shark); });
    rules::largest_eats(sea);
}

void catch_off_the_grid_too(Sea& sea) {
    const int rows = std::exchange(sea.grid.rows, INT_MAX);
    rules::catch_topmost(sea);
    sea.grid.rows = rows;
}

/// A shark off the grid swims on in a program that keeps a list, but is lost if it scans the grid.
Forms leaving_the_grid(const std::vector<Walk>& walks) {
    Forms forms;
    for (Form form : on_either_axis(reduced_or_not(walks))) {
        for (const auto eat : {eat_off_the_grid_too, lose_those_off_the_grid}) {
            form.eat_step = eat;
            forms.push_back(form);
        }
        form.eat_step = eat_off_the_grid_too;
        form.catch_step = catch_off_the_grid_too;
        forms.push_back(form);
    }
    return forms;
}

bool forget_direction(Shark& shark, Grid grid) {
    const Direction before = shark.direction;
    const bool bounced = rules::swim(shark, grid);
    shark.direction = before;
    return bounced;
}

bool turn_once_at_most(Shark& shark, Grid grid) {
    const Direction before = shark.direction;
    const bool bounced =
        rules::advance(shark, shark.speed % grid.period_along(before), length_for(shark, grid));
    shark.direction = bounced ? opposite(before) : before;
    return bounced;
}

/// Turns when the next cell is past the other axis's wall. A shark beyond it turns at every step.
bool look_ahead_to_other_wall(Shark& shark, Grid grid, int steps) {
    const int wall = other_length_for(shark, grid);
    int& position = position_of(shark);
    for (int walked = 0; position > wall && steps > 0; --steps) {
        if (position + sign_of(shark) > wall) turn(shark);
        position += sign_of(shark);
        if (++walked == 4 && position > wall) steps = 1 + (steps - 1) % 2;
    }
    return position <= wall && rules::advance(shark, steps, wall);
}

/// Turns only when standing on the other axis's wall, so nothing stops a shark that starts beyond.
bool stand_on_other_wall(Shark& shark, Grid grid, int steps) {
    const int wall = other_length_for(shark, grid);
    int& position = position_of(shark);
    const int free_steps = position <= wall              ? 0
                           : is_forward(shark.direction) ? steps
                                                         : std::min(steps, position - wall);
    position += sign_of(shark) * free_steps;
    return position <= wall && rules::advance(shark, steps - free_steps, wall);
}

/// Reflects a position that lies outside 1..length. Returns false if it was already inside.
bool mirror(Shark& shark, int length) {
    int& position = position_of(shark);
    if (position >= 1 && position <= length) return false;
    if (is_forward(shark.direction) != (position < 1)) turn(shark);
    position = position < 1 ? 2 - position : 2 * length - position;
    return true;
}

bool mirror_at_other_wall(Shark& shark, Grid grid, int steps) {
    position_of(shark) += sign_of(shark) * steps;
    bool bounced = false;
    while (mirror(shark, other_length_for(shark, grid))) bounced = true;
    return bounced;
}

bool turn_beyond_the_last_cell(Shark& shark, Grid grid, int steps) {
    return rules::advance(shark, steps, length_for(shark, grid) + 1);
}

bool wrap_round(Shark& shark, Grid grid) {
    const int length = length_for(shark, grid);
    int& position = position_of(shark);
    position = ((position - 1 + sign_of(shark) * shark.speed) % length + length) % length + 1;
    return false;
}

bool mirror_once(Shark& shark, Grid grid, int steps) {
    position_of(shark) += sign_of(shark) * steps;
    return mirror(shark, length_for(shark, grid));
}

bool mirror_once_and_clamp(Shark& shark, Grid grid, int steps) {
    const bool bounced = mirror_once(shark, grid, steps);
    position_of(shark) = std::clamp(position_of(shark), 1, length_for(shark, grid));
    return bounced;
}

bool stop_at_wall(Shark& shark, Grid grid) {
    int& position = position_of(shark);
    const int beyond = position + sign_of(shark) * shark.speed;
    position = std::clamp(beyond, 1, length_for(shark, grid));
    if (position != beyond) turn(shark);
    return position != beyond;
}

bool spend_a_step_turning(Shark& shark, Grid grid, int steps) {
    const int length = length_for(shark, grid);
    int& position = position_of(shark);
    const int distance = (is_forward(shark.direction) ? position - 1 : length - position) + steps;
    if (distance / length % 2 == 1) turn(shark);
    position = is_forward(shark.direction) ? 1 + distance % length : length - distance % length;
    return distance >= length;
}

bool always_add(Shark& shark, Grid grid) {
    if (!is_forward(shark.direction)) turn(shark);
    return rules::swim(shark, grid);
}

/// Takes the absolute value of a negative position, but then turns as if it had been positive.
bool mirror_without_turning(Shark& shark, Grid grid) {
    const Direction before = shark.direction;
    const bool bounced = rules::swim(shark, grid);
    if (bounced && !is_forward(before)) turn(shark);
    return bounced;
}

bool use_up_speed(Shark& shark, Grid grid) {
    const bool bounced = rules::swim(shark, grid);
    shark.speed = 0;
    return bounced;
}

/// Each other way to read the input's directions 1 to 4.
Forms wrong_tables() {
    std::array table{Direction::up, Direction::down, Direction::right, Direction::left};
    Forms forms;
    while (std::next_permutation(table.begin(), table.end())) {
        forms.push_back({.start = [table](Sea& sea) {
            for (Shark& shark : sea.sharks)
                shark.direction = table.at(static_cast<int>(shark.direction) - 1);
        }});
    }
    return forms;
}

Form losing_still_sharks(bool after_reduction) {
    return {.eat_step = [after_reduction](Sea& sea) {
        std::erase_if(sea.sharks, [&](const Shark& shark) {
            return (after_reduction ? shark.speed % sea.grid.period_along(shark.direction)
                                    : shark.speed) == 0;
        });
        rules::largest_eats(sea);
    }};
}

}  // namespace

std::vector<Mistake> swimming_mistakes() {
    return {
        {"direction-not-kept", "After a bounce the shark goes back to its old direction.",
         "a direction that is flipped in a local variable and never stored back",
         on_either_axis({forget_direction})},
        {"one-turn-a-second",
         "A shark that bounces twice in one swim ends up reversed, as if it had bounced once.",
         "a direction that is set from whether there was a bounce, not from how many",
         on_either_axis({turn_once_at_most})},
        {"other-axis-wall", "The shark turns where the wall of the other axis would be.",
         "a row compared with C, or a column with R",
         leaving_the_grid({look_ahead_to_other_wall, stand_on_other_wall, mirror_at_other_wall})},
        {"wall-one-too-far", "A shark turns one cell beyond the last row or column.",
         "a test for the wall with > for >=", leaving_the_grid({turn_beyond_the_last_cell})},
        {"wraps-round", "A shark that reaches a wall comes back in on the opposite side.",
         "a position taken modulo R or C where it should be mirrored",
         on_either_axis({wrap_round})},
        {"only-one-reflection", "A swim is mirrored at one wall only, though it can reach both.",
         "an if where the mirroring needs a while",
         leaving_the_grid({mirror_once, mirror_once_and_clamp})},
        {"stops-at-wall", "A shark that reaches a wall turns, but loses the rest of its swim.",
         "a break, or a position clamped to the grid", on_either_axis({stop_at_wall})},
        {"turn-costs-a-step", "Turning at a wall uses up a step, but it should be free.",
         "a step that flips the direction without also moving",
         on_either_axis(reduced_or_not({spend_a_step_turning}))},
        {"wrong-sign", "The arithmetic is wrong for sharks that swim up or left.",
         "a speed added where it is subtracted, or abs() of a position without turning the shark",
         on_either_axis({always_add, mirror_without_turning})},
        {"speed-used-up",
         "A shark swims only in the first second.",
         "a loop that counts down the stored speed, not a copy of it",
         {{.swim_step = use_up_speed}}},
        {"wrong-direction-table", "The directions are decoded wrongly.",
         "the table of steps: 1 is up, 2 down, 3 right and 4 left", wrong_tables()},
        {"still-sharks-vanish",
         "A shark that does not move disappears.",
         "a `continue` for speed 0 that skips the copy to the new grid, or a speed of 0 that marks "
         "an empty cell",
         {losing_still_sharks(false), losing_still_sharks(true)}},
    };
}

}  // namespace bycatch::fishing
