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
    /// The usual ways in which programs make the mistake, the plainest first.
    Forms forms;
    /// Further ways, which show on fewer inputs. They are looked at only if no usual form fits.
    Forms rare_forms;

    /// Returns the usual and the rare forms, in every variation that `variations_of` makes.
    Forms variations() const;
};

const std::vector<Mistake>& catalogue();

// `catalogue()` joins these groups, each of which has its own file.
std::vector<Mistake> catching_mistakes();
std::vector<Mistake> swimming_mistakes();
std::vector<Mistake> eating_mistakes();
std::vector<Mistake> period_mistakes();
std::vector<Mistake> leftover_mistakes();
std::vector<Mistake> live_grid_mistakes();

/// Adds the common iteration orders, for a mistake that depends on which shark comes first.
inline Forms in_usual_orders(const Forms& forms) {
    return also_with(&Form::order, {Order::by_rows, Order::by_columns, Order::by_first_arrival},
                     forms);
}

/// Adds forms in which only the vertical, or only the horizontal, swim is wrong.
inline Forms also_on_one_axis(const Forms& forms) {
    return also_with(&Form::headings, {Headings::vertical, Headings::horizontal}, forms);
}

/// Makes a form for a `play` that resolves meals itself, so no eating mistake can combine with it.
inline Form eating_as_it_goes(Play play) {
    return {.eat_step = rules::largest_eats, .play_second = std::move(play)};
}

}  // namespace bycatch::fishing
