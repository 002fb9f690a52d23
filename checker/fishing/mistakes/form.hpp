#pragma once

// A form is one way to make a mistake: the steps that go wrong, and options that vary separately.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "fishing/simulation.hpp"

namespace bycatch::fishing {

using Step = std::function<void(Sea&)>;
/// How many cells a shark swims in a second.
using Pace = std::function<int(const Shark&, Grid)>;
using Swim = std::function<bool(Shark&, Grid)>;
using Play = std::function<void(Sea&, const Rules&)>;

/// The order in which a program iterates over its sharks.
enum class Order : std::uint8_t {
    as_listed,
    by_rows,
    by_columns,
    largest_first,
    smallest_first,
    backwards,         ///< The other way round than before.
    by_first_arrival,  ///< By insertion into a dictionary of cells: a winner keeps the slot.
};

/// When a program puts its sharks in that order. Until then they are as listed.
enum class Sorting : std::uint8_t { each_second, after_meals, once };

/// The sharks that swim wrongly. Programs often have a branch for each axis or direction.
enum class Headings : std::uint8_t { all, vertical, horizontal, up, down, right, left };

/// Which way a shark faces when it stops at a wall. Right programs differ in this, and it shows
/// only in a mistake that is made for one direction.
enum class AtWall : std::uint8_t {
    as_it_arrived,
    inwards,
    inwards_after_a_step,
    forwards,  ///< Down or right at both walls, as when the way there and back is a circle.
};

/// When the mistake is made. Only the first second starts from the grid as it was read.
enum class Seconds : std::uint8_t { all, first, later };

/// What a program does with a cell in which its meals have left several sharks.
struct Sharing {
    /// The head is the shark that the program treats as the cell's occupant.
    enum class Head : std::uint8_t { first, last, largest, smallest };
    /// What becomes of the other sharks when the head is caught.
    enum class Others : std::uint8_t { stay, vanish, count };
    /// Who swims. The rest lie still.
    enum class Movers : std::uint8_t { all, head_before_catch, head_after_catch };

    Head head = Head::first;
    Others others = Others::stay;
    Movers movers = Movers::all;
};

/// A step that is left empty is done by the rules.
struct Form {
    Step start;  ///< Before the first second.
    Step catch_step;
    Pace pace;
    Swim swim_step;
    Step eat_step;
    Play play_second;

    Order order = Order::as_listed;
    Sorting sorting = Sorting::each_second;
    Headings headings = Headings::all;
    AtWall at_wall = AtWall::as_it_arrived;
    /// The other sharks' speed is reduced by the period, so that one may take no step, and not
    /// turn.
    bool reduces_speeds = false;
    Seconds seconds = Seconds::all;
    std::optional<Sharing> sharing;
};

using Forms = std::vector<Form>;

/// The simulation of a program that makes all of these mistakes.
Rules rules_with(const std::vector<const Form*>& forms);
inline Rules rules_with(const Form& form) { return rules_with({&form}); }

/// Returns false if the forms replace the same step or need different orders.
bool can_combine(const Form& one, const Form& other);

/// In how many ways the form differs from the plainest that has its steps.
int peculiarities_of(const Form& form);

/// "only in the first second", or nothing for a mistake that is always made.
std::string restriction_of(const Form& form);

/// Returns the forms, followed by copies of them with the member `choice` set to each value.
template <class Choice>
Forms also_with(Choice Form::*choice, const std::vector<Choice>& values, const Forms& forms) {
    Forms all = forms;
    for (const Choice& value : values) {
        for (const Form& form : forms) {
            all.push_back(form);
            all.back().*choice = value;
        }
    }
    return all;
}

/// Varies the forms by sharing, headings, walls, order, sorting and seconds, with the least
/// restricted first.
Forms variations_of(const Forms& forms);

/// Whether `one`, which comes later in the list, is a cell's head in place of `other`.
bool takes_the_lead(Sharing::Head head, const Shark& one, const Shark& other);

}  // namespace bycatch::fishing
