// Mistakes of moving the sharks one by one on the grid that they are still being read from.

#include <algorithm>
#include <utility>

#include "checker/fishing/mistakes/catalogue.hpp"

namespace bycatch::fishing {
namespace {

/// A grid that holds at most one shark a cell, and is changed in place.
class LiveGrid {
  public:
    LiveGrid(Sea& sea, bool stocked) : sea_(sea), cells_(sea.grid.cells()) {
        for (Swimmer& shark : sea.sharks) {
            if (stocked) at(shark) = &shark;
        }
    }

    Swimmer*& at(const Shark& shark) { return cells_[sea_.grid.cell_of(shark)]; }

    /// Puts the shark in its cell, where the larger stays.
    void arrive(Swimmer& shark) {
        Swimmer*& holder = at(shark);
        Swimmer* eaten = holder != nullptr && holder->size >= shark.size
                             ? &shark
                             : std::exchange(holder, &shark);
        if (eaten != nullptr)
            sea_.events.meals.push_back({holder->id, eaten->id, shark.row, shark.col});
    }

    void keep_only_those_on_it() {
        std::vector<Swimmer> kept;
        for (const Swimmer& shark : sea_.sharks) {
            if (at(shark) == &shark) kept.push_back(shark);
        }
        sea_.sharks = std::move(kept);
    }

  private:
    Sea& sea_;
    std::vector<Swimmer*> cells_;
};

void fight_the_unmoved(Sea& sea, const Rules& steps) {
    steps.catch_step(sea);
    LiveGrid grid(sea, /*stocked=*/true);
    for (Swimmer& shark : sea.sharks) {
        if (grid.at(shark) != &shark) continue;
        grid.at(shark) = nullptr;
        steps.swim_one(sea, shark);
        grid.arrive(shark);
    }
    grid.keep_only_those_on_it();
}

/// A cell's place in a scan of the grid.
int scan_order(const Shark& shark, Grid grid, bool by_rows) {
    return by_rows ? grid.cell_of(shark) : (shark.col - 1) * grid.rows + shark.row - 1;
}

/// The cell at this place of a scan.
Shark cell_at(int place, Grid grid, bool by_rows) {
    Shark cell{place % grid.rows + 1, place / grid.rows + 1};
    if (by_rows) grid.put(cell, place);
    return cell;
}

Form moving_whatever_the_scan_finds(bool by_rows) {
    return eating_as_it_goes([by_rows](Sea& sea, const Rules& steps) {
        steps.catch_step(sea);
        LiveGrid grid(sea, /*stocked=*/true);
        for (int place = 0; place < sea.grid.cells(); ++place) {
            if (Swimmer* shark =
                    std::exchange(grid.at(cell_at(place, sea.grid, by_rows)), nullptr)) {
                steps.swim_one(sea, *shark);
                grid.arrive(*shark);
            }
        }
        grid.keep_only_those_on_it();
    });
}

/// Models a list in each cell, from which the scan moves one shark, possibly one that just arrived.
Form moving_one_of_each_list(bool by_rows, Sharing::Head head) {
    return {.eat_step = rules::largest_eats, .play_second = [=](Sea& sea, const Rules& steps) {
                steps.catch_step(sea);
                std::vector<std::vector<Swimmer*>> lists(sea.grid.cells());
                for (Swimmer& shark : sea.sharks)
                    lists[scan_order(shark, sea.grid, by_rows)].push_back(&shark);
                for (std::vector<Swimmer*>& list : lists) {
                    if (list.empty()) continue;
                    Swimmer* mover = list.front();
                    for (Swimmer* shark : list) {
                        if (takes_the_lead(head, *shark, *mover)) mover = shark;
                    }
                    std::erase(list, mover);
                    steps.swim_one(sea, *mover);
                    lists[scan_order(*mover, sea.grid, by_rows)].push_back(mover);
                }
                steps.eat_step(sea);
            }};
}

/// Moves a shark again whenever it lands later in the scan. Meals wait until all have moved.
Form moving_again_further_on(bool by_rows) {
    return {.swim_step = [by_rows](Shark& shark, Grid grid) {
        bool bounced = false;
        for (int scanned = -1; scan_order(shark, grid, by_rows) > scanned;) {
            scanned = scan_order(shark, grid, by_rows);
            bounced = rules::swim(shark, grid) || bounced;
        }
        return bounced;
    }};
}

enum class Erasure : std::uint8_t { kills, hides, kills_after_a_fight };

/// A hidden shark waits among the ghosts, where the fisher misses it, and then swims on.
Form clearing_the_old_cell(Erasure erasure) {
    return eating_as_it_goes([erasure](Sea& sea, const Rules& steps) {
        steps.catch_step(sea);
        if (!sea.ghosts.empty()) {
            sea.sharks.insert(sea.sharks.end(), sea.ghosts.begin(), sea.ghosts.end());
            std::ranges::sort(sea.sharks, [](const auto& a, const auto& b) { return a.id < b.id; });
            sea.ghosts.clear();
        }
        LiveGrid grid(sea, /*stocked=*/erasure == Erasure::kills_after_a_fight);
        for (Swimmer& shark : sea.sharks) {
            const Swimmer* erased = std::exchange(grid.at(shark), nullptr);
            if (erased != nullptr && erasure == Erasure::hides) sea.ghosts.push_back(*erased);
            steps.swim_one(sea, shark);
            grid.arrive(shark);
        }
        grid.keep_only_those_on_it();
    });
}

Forms moving_twice() {
    using enum Sharing::Head;
    Forms forms;
    for (const bool by_rows : {true, false}) {
        forms.push_back(moving_whatever_the_scan_finds(by_rows));
        forms.push_back(moving_again_further_on(by_rows));
        for (const auto head : {first, last, largest, smallest})
            forms.push_back(moving_one_of_each_list(by_rows, head));
    }
    return forms;
}

/// Models a target grid that still holds the sharks as they were before, or after, the catch.
Form leaving_copies(bool of_the_caught_too, Seconds seconds) {
    Form form = eating_as_it_goes([of_the_caught_too](Sea& sea, const Rules& steps) {
        std::vector<Swimmer> copies = sea.sharks;
        steps.catch_step(sea);
        if (!of_the_caught_too) copies = sea.sharks;
        for (Swimmer& shark : sea.sharks) steps.swim_one(sea, shark);
        sea.sharks.insert(sea.sharks.begin(), copies.begin(), copies.end());
        steps.eat_step(sea);
    });
    form.seconds = seconds;
    return form;
}

void catch_and_keep(Sea& sea) {
    const std::vector<Swimmer> before = sea.sharks;
    rules::catch_topmost(sea);
    sea.sharks = before;
}

}  // namespace

std::vector<Mistake> live_grid_mistakes() {
    Forms erasing = also_with(&Form::order, {Order::by_rows, Order::by_columns},
                              {clearing_the_old_cell(Erasure::kills),
                               clearing_the_old_cell(Erasure::kills_after_a_fight)});
    erasing.push_back(clearing_the_old_cell(Erasure::hides));
    return {
        {"moves-twice",
         "A shark that swims to a cell further on in the scan is found there and moved again.",
         "sharks written into the grid that the loop is still reading; move them into a new one",
         moving_twice()},
        {"fights-the-unmoved", "An arriving shark fights one that has yet to leave the cell.",
         "meals settled while the sharks are still being moved; settle them on a new grid",
         also_with(&Form::order, {Order::by_rows, Order::by_columns},
                   {eating_as_it_goes(fight_the_unmoved)})},
        {"erases-a-newcomer",
         "A shark that leaves a cell clears it, and with it a shark that has just arrived.",
         "the old cell cleared on the same grid that the arrivals are written to", erasing},
        {"leaves-a-copy",
         "A shark that swims away leaves a copy of itself in its old cell.",
         "a grid for the arrivals that is not emptied each second, or an old cell that is not "
         "cleared",
         {leaving_copies(false, Seconds::all), leaving_copies(true, Seconds::all),
          leaving_copies(true, Seconds::later)}},
        {"caught-comes-back",
         "A caught shark is counted, but swims on and can be caught again.",
         "a catch that clears the grid but not the list of sharks, or the other way round",
         {{.catch_step = catch_and_keep}}},
    };
}

}  // namespace bycatch::fishing
