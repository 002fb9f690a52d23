#include "generator/fishing/plan.hpp"

#include "fishing/simulation.hpp"
#include "generator/fishing/values.hpp"

namespace bycatch {
namespace {

/// Fills a grid shark by shark. A shark whose cell is taken moves to a random free cell.
class Stocker {
  public:
    Stocker(const SeaPlan& plan, Grid grid, int count, Random& random)
        : plan_(plan), random_(random), grid_(grid), count_(count), taken_(grid.cells()) {}

    std::vector<Shark> stock() {
        while (!full()) add_by_layout();
        return std::move(sharks_);
    }

  private:
    bool full() const { return std::ssize(sharks_) == count_; }

    void add_by_layout() {
        switch (plan_.layout) {
            case Layout::scattered:
                return add(any_shark());
            case Layout::walls:
                return add(on_a_wall());
            case Layout::meetings:
                return add_meeting();
            case Layout::ambush:
                return add(under_the_fisher());
            case Layout::convoy:
                return add_convoy();
        }
    }

    void add(Shark shark) {
        while (taken_[grid_.cell_of(shark)]) grid_.put(shark, random_.below(grid_.cells()));
        taken_[grid_.cell_of(shark)] = true;
        sharks_.push_back(shark);
    }

    Shark any_shark() {
        Shark shark;
        grid_.put(shark, random_.below(grid_.cells()));
        shark.direction = static_cast<Direction>(random_.in({1, 4}));
        shark.speed = draw_speed(plan_, grid_.period_along(shark.direction), random_);
        return shark;
    }

    /// Favours the ends of the axis, which expose off-by-one errors.
    int coordinate(int length) {
        return random_.one_in(2) ? random_.in({1, length}) : random_.pick({1, length, length});
    }

    Shark on_a_wall() {
        Shark shark = any_shark();
        shark.row = coordinate(grid_.rows);
        shark.col = coordinate(grid_.cols);
        (is_vertical(shark.direction) ? shark.row : shark.col) =
            random_.pick({1, grid_.length_along(shark.direction)});
        return shark;
    }

    /// A shark that stands in the given cell after `swims` swims, found by running time backwards.
    Shark arriving(int row, int col, int swims) {
        Shark shark = any_shark();
        shark.row = row;
        shark.col = col;
        rules::advance(shark, shark.speed * swims, grid_.length_along(shark.direction));
        shark.direction = opposite(shark.direction);
        return shark;
    }

    Shark under_the_fisher() {
        const int row = coordinate(grid_.rows);
        const int second = coordinate(grid_.cols);
        return arriving(row, second, second - 1);
    }

    /// Adds sharks that meet, mostly in the fisher's next column so that the winner can be caught.
    void add_meeting() {
        constexpr int kTriesForEach = 6;
        const int swims = random_.skewed_low({1, grid_.cols - 1});
        const int row = random_.in({1, grid_.rows});
        const int col = random_.one_in(3) ? random_.in({1, grid_.cols}) : swims + 1;
        for (int wanted = random_.in({2, 5}); wanted > 0 && !full(); --wanted) {
            Shark shark = arriving(row, col, swims);
            for (int i = 0; i < kTriesForEach && taken_[grid_.cell_of(shark)]; ++i)
                shark = arriving(row, col, swims);
            add(shark);
        }
    }

    /// Picks a speed at which no sharks meet: an odd multiple of the half period mirrors the grid,
    /// and an even one leaves it unchanged. If the range has neither, some sharks do meet.
    int convoy_speed(int half_period) const {
        const int multiples = plan_.speed.high / half_period;
        for (const int count : {multiples - (1 - multiples % 2), multiples}) {
            if (plan_.speed.holds(count * half_period)) return count * half_period;
        }
        return plan_.speed.high;
    }

    void add_convoy() {
        const Direction forward = random_.pick({Direction::down, Direction::right});
        const int speed = convoy_speed(grid_.period_along(forward) / 2);
        while (!full()) {
            Shark shark = any_shark();
            shark.direction = random_.one_in(2) ? forward : opposite(forward);
            shark.speed = speed;
            add(shark);
        }
    }

    const SeaPlan& plan_;
    Random& random_;
    Grid grid_;
    int count_;
    std::vector<bool> taken_;
    std::vector<Shark> sharks_;
};

}  // namespace

Instance realise(const SeaPlan& plan, Random& random) {
    Grid grid;
    grid.rows = random.in(plan.rows);
    grid.cols = random.in(plan.cols);
    const int cells = grid.cells();
    const int count =
        random.in({std::min(plan.sharks.low, cells), std::min(plan.sharks.high, cells)});

    Instance instance{grid, Stocker(plan, grid, count, random).stock()};
    const std::vector<int> sizes = draw_sizes(plan.sizes, count, random);
    for (int i = 0; i < count; ++i) instance.sharks[i].size = sizes[i];
    random.shuffle(instance.sharks);
    return instance;
}

}  // namespace bycatch
