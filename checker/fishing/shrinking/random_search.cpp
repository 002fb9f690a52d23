#include <algorithm>

#include "checker/fishing/shrinking/afresh.hpp"
#include "generator/plan.hpp"

namespace bycatch::fishing {
namespace {

/// Draws inputs that are likely to be smaller than the best. Whatever is large in the best has
/// resisted the greedy passes, so it is probably the bug, and is often kept.
class Sampler {
  public:
    Sampler(const Instance& best, Random random) : best_(best), random_(random) {}

    Instance draw() {
        Plan plan;
        choose_shape(plan);
        plan.layout =
            random_.pick({Layout::scattered, Layout::ambush, Layout::meetings, Layout::meetings});
        choose_speeds(plan);
        plan.sizes = Sizes::ranks;
        const bool sizes_matter = largest(&Shark::size) > best_.count();
        if (random_.one_in(sizes_matter ? 2 : 16))
            plan.sizes = random_.pick({Sizes::heavy, Sizes::edges});

        Instance instance = realise(plan, random_);
        if (instance.sharks.empty()) return instance;
        if (sizes_matter && plan.sizes == Sizes::ranks && !random_.one_in(4))
            any_of(instance).size = largest(&Shark::size);
        if (largest(&Shark::speed) > kSlow && random_.one_in(2)) {
            any_of(instance).speed =
                largest(&Shark::speed) + random_.pick({0, 0, 0, -2, -1, 1, 2, 3});
        }
        return instance;
    }

  private:
    static constexpr int kSlow = 8;
    static constexpr Grid kSmall{5, 7};

    int largest(int Shark::*field) const {
        int value = 0;
        for (const Shark& shark : best_.sharks) value = std::max(value, shark.*field);
        return value;
    }

    Shark& any_of(Instance& instance) {
        return instance.sharks[random_.below(instance.sharks.size())];
    }

    int side(int best_side, int small_side) {
        if (best_side <= small_side || random_.one_in(3))
            return random_.skewed_low({kMinSide, small_side}) + random_.below(2);
        const int shorter = random_.in({kMinSide, best_side});
        return random_.pick({best_side, best_side, best_side, best_side - 1, shorter});
    }

    /// Fewer sharks on any grid; or as many on fewer cells; or the same shape, for lower speeds.
    void choose_shape(Plan& plan) {
        const int cells = best_.grid.cells();
        int count = best_.count();
        const bool fewer = count > 1 ? random_.one_in(2) : random_.one_in(16);
        if (fewer)
            count = std::max(0, random_.one_in(4) ? random_.skewed_low({0, count}) : count - 1);
        if (count > 3 * kSlow && random_.one_in(2)) count = random_.in({1, 2 * kSlow});
        const int most_cells = count < best_.count() ? kAnyCount.high : cells - random_.below(2);

        Grid grid = best_.grid;
        for (int tries = 0; tries < 20; ++tries) {
            Grid drawn;
            drawn.rows = side(best_.grid.rows, kSmall.rows);
            drawn.cols = side(best_.grid.cols, kSmall.cols);
            if (random_.one_in(8)) std::swap(drawn.rows, drawn.cols);
            if (drawn.cells() > most_cells || drawn.cells() < count) continue;
            grid = drawn;
            break;
        }
        plan = {.rows = {grid.rows, grid.rows},
                .cols = {grid.cols, grid.cols},
                .sharks = {count, count}};
    }

    void choose_speeds(Plan& plan) {
        const bool same_shape =
            plan.sharks.low == best_.count() && plan.rows.low * plan.cols.low == best_.grid.cells();
        const int top =
            same_shape ? largest(&Shark::speed) : random_.pick({1, 2, 3, kSlow, 2 * kSlow});
        plan.speed = {0, std::min(top, 2 * kSlow)};
        plan.speeds = random_.pick({Speeds::uniform, Speeds::slow});
        if (same_shape || !random_.one_in(largest(&Shark::speed) > kSlow ? 3 : 12)) return;
        plan.speed = kAnySpeed;
        plan.speeds = random_.pick({Speeds::uniform, Speeds::edges});
    }

    const Instance& best_;
    Random random_;
};

}  // namespace

bool RandomSearch::run(Reducer& reducer, std::size_t samples) {
    ++round_;
    if (reducer.best().sharks.empty()) return false;
    // Some draws are no smaller, or have been tried. They cost no run, so others take their place.
    constexpr std::size_t kDrawsForEachRun = 4;
    const Instance best = reducer.best();
    const auto draws = best.count() > 100 ? samples : kDrawsForEachRun * samples;
    std::size_t proposed = 0;
    return reducer
        .try_first(draws,
                   [&](std::size_t index) -> std::optional<Instance> {
                       if (proposed == samples) return std::nullopt;
                       Instance drawn = Sampler(best, Random(round_, index)).draw();
                       if (!reducer.is_smaller(drawn)) return std::nullopt;
                       ++proposed;
                       return drawn;
                   })
        .has_value();
}

}  // namespace bycatch::fishing
