// The tuned variant. A shark's place is a phase on the unfolded circle of 2(n−1) steps, so a swim
// is an addition and a conditional subtraction, done for four sharks at a time on 16-bit lanes.
// Sharks stand largest first: the first to claim a cell keeps it, and the rest are dropped.
// Cost: the sum over the seconds of the sharks still alive.

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <vector>

#include "solvers/shared/solver.hpp"

namespace bycatch {
namespace {

/// A value for each axis. The axis along which a shark does not swim has step 0.
struct Axes {
    std::int16_t row;
    std::int16_t col;
};

/// Four Axes in one vector, which compiles to SSE2, NEON or scalar code and so stays portable.
using Lanes = std::int16_t __attribute__((vector_size(16)));
constexpr std::size_t kSharksInLanes = sizeof(Lanes) / sizeof(Axes);

Lanes load(const Axes* from) {
    Lanes lanes;
    std::memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

void store(Axes* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

/// Calls `visit(shark, rank)`. The largest shark has rank 0, and ties keep their input order.
template <class Visit>
void rank_by_size(const std::vector<Shark>& sharks, Visit visit) {
    int largest = 0;
    for (const Shark& shark : sharks) largest = std::max(largest, shark.size);
    // A counting sort, unless the sizes are so sparse that comparing is cheaper.
    if (static_cast<std::size_t>(largest) <= 32 * sharks.size()) {
        std::vector<std::uint32_t> next_rank(largest + 1);
        for (const Shark& shark : sharks) ++next_rank[largest - shark.size + 1];
        for (int i = 1; i <= largest; ++i) next_rank[i] += next_rank[i - 1];
        for (const Shark& shark : sharks) visit(shark, next_rank[largest - shark.size]++);
        return;
    }
    std::vector<Shark> sorted = sharks;
    std::stable_sort(sorted.begin(), sorted.end(),
                     [](const Shark& a, const Shark& b) { return a.size > b.size; });
    for (std::size_t rank = 0; rank < sorted.size(); ++rank) visit(sorted[rank], rank);
}

class School {
  public:
    explicit School(const Instance& instance)
        : grid_(instance.grid),
          period_{narrow(2 * (grid_.rows - 1)), narrow(2 * (grid_.cols - 1))},
          alive_(instance.sharks.size()),
          phases_(alive_ + kSharksInLanes),
          steps_(alive_ + kSharksInLanes),
          places_(alive_ + kSharksInLanes),
          sizes_(alive_),
          claimed_in_(grid_.cells()) {
        rank_by_size(instance.sharks, [this](const Shark& shark, std::size_t rank) {
            // Swimming backwards is swimming forwards by the rest of the circle.
            const bool vertical = shark.direction <= Direction::down;
            const bool forward =
                shark.direction == Direction::down || shark.direction == Direction::right;
            const int period = vertical ? period_.row : period_.col;
            const int reduced = shark.speed % period;
            const int step = forward ? reduced : period - reduced;
            phases_[rank] = places_[rank] = {narrow(shark.row - 1), narrow(shark.col - 1)};
            steps_[rank] = {narrow(vertical ? step : 0), narrow(vertical ? 0 : step)};
            sizes_[rank] = shark.size;
        });
    }

    /// Drops the eaten sharks, and catches in column `fisher` (from 0). Returns the size caught.
    int eat_and_catch(int fisher) {
        const auto stamp = static_cast<std::uint16_t>(fisher + 1);
        const int cols = grid_.cols;
        int hooked_row = grid_.rows;
        std::size_t hooked = 0;
        std::size_t kept = 0;
        for (std::size_t i = 0; i < alive_; ++i) {
            const Axes place = places_[i];
            if (place.col == fisher && place.row < hooked_row) [[unlikely]] {
                hooked_row = place.row;
                hooked = kept;
            }
            // Every shark is copied, dead or alive, since a branch here would be mispredicted.
            phases_[kept] = phases_[i];
            steps_[kept] = steps_[i];
            sizes_[kept] = sizes_[i];
            std::uint16_t& claim = claimed_in_[place.row * cols + place.col];
            kept += claim != stamp ? 1 : 0;
            claim = stamp;
        }
        alive_ = kept;
        return hooked_row == grid_.rows ? 0 : remove(hooked);
    }

    void swim() {
        const Lanes period{period_.row, period_.col, period_.row, period_.col,
                           period_.row, period_.col, period_.row, period_.col};
        for (std::size_t i = 0; i < alive_; i += kSharksInLanes) {
            Lanes phase = load(&phases_[i]) + load(&steps_[i]);
            phase -= period & (phase >= period);
            const Lanes mirrored = period - phase;
            store(&phases_[i], phase);
            store(&places_[i], phase < mirrored ? phase : mirrored);
        }
    }

  private:
    static std::int16_t narrow(int value) { return static_cast<std::int16_t>(value); }

    int remove(std::size_t index) {
        const int size = sizes_[index];
        const auto close_gap = [&](auto* values) {
            std::copy(values + index + 1, values + alive_, values + index);
        };
        close_gap(phases_.data());
        close_gap(steps_.data());
        close_gap(sizes_.data());
        --alive_;
        return size;
    }

    Grid grid_;
    Axes period_;
    std::size_t alive_;
    std::vector<Axes> phases_;  ///< This and the next two are padded to whole Lanes.
    std::vector<Axes> steps_;
    std::vector<Axes> places_;  ///< The phases folded back onto the grid.
    std::vector<int> sizes_;
    std::vector<std::uint16_t> claimed_in_;  ///< Stamped with the second, so never cleared.
};

}  // namespace

std::int64_t solve(const Instance& instance) {
    School school(instance);
    std::int64_t total = 0;
    for (int fisher = 0; fisher < instance.grid.cols; ++fisher) {
        total += school.eat_and_catch(fisher);
        school.swim();
    }
    return total;
}

}  // namespace bycatch
