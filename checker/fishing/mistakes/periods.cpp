// Mistakes in the number of steps that a shark swims.

#include <algorithm>

#include "checker/fishing/mistakes/catalogue.hpp"

namespace bycatch::fishing {
namespace {

/// From the length of the shark's axis, and that of the other.
using Period = int (*)(int, int);

int period_for(Period period, const Shark& shark, Grid grid) {
    return is_vertical(shark.direction) ? period(grid.rows, grid.cols)
                                        : period(grid.cols, grid.rows);
}

/// Unfolds the way there and back into a circle, adds the speed, and folds the circle again. A
/// position below 0 counts from the far end, as it does in a Python list.
Swim round_a_circle(Period period, bool folds_by_it_too) {
    return [=](Shark& shark, Grid grid) {
        const int length = grid.length_along(shark.direction);
        const int modulus = period_for(period, shark, grid);
        const int fold = folds_by_it_too ? modulus : grid.period_along(shark.direction);
        int& position = is_vertical(shark.direction) ? shark.row : shark.col;
        const int start = is_forward(shark.direction) ? position - 1 : fold - (position - 1);
        const int phase = ((start + shark.speed) % modulus + modulus) % modulus;
        const bool turns = (phase < length) != is_forward(shark.direction);
        if (turns) shark.direction = opposite(shark.direction);
        position = ((phase < length ? phase : fold - phase) % length + length) % length + 1;
        return turns;
    };
}

Mistake with_periods(Mistake mistake, const std::vector<Period>& periods) {
    for (const Period period : periods) {
        mistake.forms.push_back({.pace = [period](const Shark& shark, Grid grid) {
            return shark.speed % period_for(period, shark, grid);
        }});
        for (const bool folds_by_it_too : {false, true})
            mistake.rare_forms.push_back({.swim_step = round_a_circle(period, folds_by_it_too)});
    }
    mistake.forms = also_on_one_axis(mistake.forms);
    return mistake;
}

int whole_periods(const Shark& shark, Grid grid) {
    return shark.speed / grid.period_along(shark.direction);
}
int one_step_more(const Shark& shark, Grid /*grid*/) { return shark.speed + 1; }
int one_step_less(const Shark& shark, Grid /*grid*/) { return std::max(shark.speed - 1, 0); }

}  // namespace

std::vector<Mistake> period_mistakes() {
    return {
        with_periods({"period-2n",
                      "The speed is reduced modulo 2n, but on n cells a shark repeats itself after "
                      "2(n-1) steps.",
                      "the modulus of the speed: it should be 2*(R-1) or 2*(C-1)"},
                     {[](int n, int) { return 2 * n; }}),
        with_periods({"period-2n-minus-1",
                      "The speed is reduced modulo 2n-1, but on n cells a shark repeats itself "
                      "after 2(n-1) steps.",
                      "missing brackets in the modulus: 2*R-1 for 2*(R-1)"},
                     {[](int n, int) { return 2 * n - 1; }}),
        with_periods(
            {"period-one-way",
             "The speed is reduced modulo one crossing of the grid, not the way there and back.",
             "a modulus that lacks its factor 2"},
            {[](int n, int) { return n - 1; }, [](int n, int) { return n; }}),
        with_periods({"other-axis-period", "The speed is reduced by the period of the other axis.",
                      "R and C exchanged in the modulus: up and down use R, left and right use C"},
                     {[](int, int other) { return 2 * (other - 1); }}),
        {"quotient-for-remainder",
         "The shark swims the number of whole periods, not what is left after them.",
         "a / where the speed should be reduced with %",
         also_on_one_axis({{.pace = whole_periods}})},
        {"steps-off-by-one", "A shark swims one step more or less than its speed.",
         "the bounds of the loop over the steps",
         also_on_one_axis({{.pace = one_step_more}, {.pace = one_step_less}})},
    };
}

}  // namespace bycatch::fishing
