#pragma once

#include <string>
#include <utility>
#include <vector>

#include "checker/fishing/mistakes/form.hpp"

namespace bycatch::fishing {

/// A small named variation on one step of the simulation.
struct Mistake {
    std::string name;
    std::string what;
    std::string look_for;
    /// The usual ways in which programs make it, the plainest first.
    Forms forms;
    /// Further ways, which show on fewer inputs. They are looked at only if no usual form fits.
    Forms rare_forms;

    /// All of these forms, with every combination of the choices that bear on them.
    Forms variations() const;
};

const std::vector<Mistake>& catalogue();

// The catalogue's chapters.
std::vector<Mistake> catching_mistakes();
std::vector<Mistake> swimming_mistakes();
std::vector<Mistake> eating_mistakes();
std::vector<Mistake> period_mistakes();
std::vector<Mistake> leftover_mistakes();
std::vector<Mistake> live_grid_mistakes();

/// For a mistake in which it matters who comes first.
inline Forms in_usual_orders(const Forms& forms) {
    return also_with(&Form::order, {Order::by_rows, Order::by_columns, Order::by_first_arrival},
                     forms);
}

/// For a mistake in the swim.
inline Forms also_on_one_axis(const Forms& forms) {
    return also_with(&Form::headings, {Headings::vertical, Headings::horizontal}, forms);
}

/// For a second that settles its meals by itself, and so leaves no room for another way of eating.
inline Form eating_as_it_goes(Play play) {
    return {.eat_step = rules::largest_eats, .play_second = std::move(play)};
}

}  // namespace bycatch::fishing
