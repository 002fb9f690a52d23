#include <utility>

#include "checker/fishing/mistakes/catalogue.hpp"

namespace bycatch::fishing {
namespace {

using Key = int (*)(const Sea&, const Swimmer&);

/// Catches the first shark of the fisher's column with the lowest key.
Form catching_by(Key key) {
    return {.catch_step = [key](Sea& sea) {
        const Swimmer* chosen = nullptr;
        for (const Swimmer& shark : sea.sharks) {
            if (shark.col == sea.second &&
                (chosen == nullptr || key(sea, shark) < key(sea, *chosen)))
                chosen = &shark;
        }
        if (chosen != nullptr) sea.land(chosen - sea.sharks.data());
    }};
}

Forms in_list_orders(Key key) {
    Form form = catching_by(key);
    form.sorting = Sorting::after_meals;
    return also_with(&Form::order,
                     {Order::by_first_arrival, Order::largest_first, Order::smallest_first},
                     {form});
}

void catch_whole_column(Sea& sea) {
    for (std::size_t index = sea.sharks.size(); index-- > 0;) {
        if (sea.sharks[index].col == sea.second) sea.land(index);
    }
}

/// Catches only in the part of the grid that `reach` leaves.
Form reaching(Grid (*reach)(Grid)) {
    return {.catch_step = [reach](Sea& sea) {
        const Grid whole = std::exchange(sea.grid, reach(sea.grid));
        rules::catch_topmost(sea);
        sea.grid = whole;
    }};
}

void catch_below_the_first_row(Sea& sea) {
    const Swimmer* chosen = nullptr;
    for (const Swimmer& shark : sea.sharks) {
        if (shark.col == sea.second && shark.row > 1 &&
            (chosen == nullptr || shark.row < chosen->row))
            chosen = &shark;
    }
    if (chosen != nullptr) sea.land(chosen - sea.sharks.data());
}

/// Both forms skip the first second's catch. The latter also skips its swim.
Forms starting_late() {
    const auto catch_from_the_second = [](Sea& sea) {
        if (sea.second > 1) rules::catch_topmost(sea);
    };
    const auto play_from_the_second = [](Sea& sea, const Rules& steps) {
        if (sea.second > 1) Rules::in_order(sea, steps);
    };
    return {{.catch_step = catch_from_the_second}, {.play_second = play_from_the_second}};
}

void subtract_one_if_empty(Sea& sea) {
    rules::catch_topmost(sea);
    if (sea.events.caught.empty()) --sea.total;
}

void swim_only_after_a_catch(Sea& sea, const Rules& steps) {
    steps.catch_step(sea);
    if (!sea.events.caught.empty()) steps.swim_and_eat(sea);
}

void swim_first(Sea& sea, const Rules& steps) {
    steps.swim_and_eat(sea);
    steps.catch_step(sea);
}

}  // namespace

std::vector<Mistake> catching_mistakes() {
    return {
        {"catches-first-listed",
         "The fisher takes the column's first shark in the list, not its topmost.",
         "a search that stops at the first shark in the column without comparing rows",
         in_list_orders([](const Sea&, const Swimmer&) { return 0; })},
        {"catches-last-listed",
         "The fisher takes the column's last shark in the list, not its topmost.",
         "a best row so far that is never updated",
         in_list_orders([](const Sea& sea, const Swimmer& shark) {
             return static_cast<int>(sea.sharks.data() - &shark);
         })},
        {"catches-bottommost",
         "The fisher takes the shark furthest from the surface.",
         "a scan of the column that runs upwards, or lacks its break",
         {catching_by([](const Sea&, const Swimmer& shark) { return -shark.row; })}},
        {"catches-by-size",
         "The fisher chooses among the column's sharks by size, not by depth.",
         "a list that is sorted by size and searched for its first shark in the column",
         {catching_by([](const Sea&, const Swimmer& shark) { return -shark.size; }),
          catching_by([](const Sea&, const Swimmer& shark) { return shark.size; })}},
        {"catches-whole-column",
         "The fisher takes every shark of the column.",
         "a missing break after the first catch",
         {{.catch_step = catch_whole_column}}},
        {"misses-first-row",
         "The fisher never catches in the first row.",
         "a loop over the rows that starts at 1 on a grid that starts at 0",
         {{.catch_step = catch_below_the_first_row}}},
        {"misses-first-column", "The fisher starts one column late.",
         "a loop over the seconds that starts at 1 on a grid that starts at 0, or a grid that is "
         "not filled until the first swim",
         starting_late()},
        {"misses-last-row",
         "The fisher never catches in the last row.",
         "a loop over the rows with < for <=",
         {reaching([](Grid grid) {
             return Grid{grid.rows - 1, grid.cols};
         })}},
        {"misses-last-column",
         "The fisher stops one column early.",
         "a loop over the seconds with < for <=",
         {reaching([](Grid grid) {
             return Grid{grid.rows, grid.cols - 1};
         })}},
        {"other-axis-reach",
         "The fisher walks R columns, or looks down C rows.",
         "R and C exchanged in the loop over the seconds or over the rows",
         {reaching([](Grid grid) {
              return Grid{grid.rows, grid.rows};
          }),
          reaching([](Grid grid) {
              return Grid{grid.cols, grid.cols};
          })}},
        {"empty-column-adds-minus-one",
         "A column without a shark takes 1 from the total.",
         "a -1 for 'none found' that is added like a size",
         {{.catch_step = subtract_one_if_empty}}},
        {"no-swim-without-catch",
         "In a second without a catch, the sharks do not swim.",
         "a continue or a return for an empty column that skips the swim too",
         {{.play_second = swim_only_after_a_catch}}},
        {"swims-before-catch",
         "The sharks swim before the fisher catches.",
         "the order in the main loop: catch, then swim, then eat",
         {{.play_second = swim_first}}},
    };
}

}  // namespace bycatch::fishing
