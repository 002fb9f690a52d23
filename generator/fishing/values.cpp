#include "generator/fishing/values.hpp"

#include <bitset>
#include <numeric>

namespace bycatch {
namespace {

/// A value at or beside an end of the range, or where a narrow integer type wraps.
int edge_of(Range range, Random& random) {
    if (random.one_in(3)) return range.high;
    const int edge = random.pick({range.low, range.high, 100, 128, 256, 512, 1'000, 1'024, 8'192});
    const int beside = edge + random.in({-1, 1});
    return range.holds(beside) ? beside : random.in(range);
}

int near_a_wall_multiple(Range range, int period, Random& random) {
    const int half = period / 2;
    const int multiple = half * random.skewed_low({range.low / half, range.high / half + 1});
    return range.clamp(multiple + random.in({-1, 1}));
}

}  // namespace

int draw_speed(const SeaPlan& plan, int period, Random& random) {
    const Range range = plan.speed;
    switch (plan.speeds) {
        case Speeds::slow:
            return range.clamp(range.low + random.in({0, random.one_in(3) ? 1 : period + 2}));
        case Speeds::periods:
            return near_a_wall_multiple(range, period, random);
        case Speeds::edges:
            return edge_of(range, random);
        case Speeds::uniform:
            break;
    }
    return random.in(range);
}

std::vector<int> draw_sizes(Sizes kind, int count, Random& random) {
    constexpr Range kAnySize{1, kStatement.size};
    std::vector<int> sizes(count);
    if (kind == Sizes::ranks || kind == Sizes::heavy) {
        std::iota(sizes.begin(), sizes.end(), kind == Sizes::ranks ? 1 : kAnySize.high - count + 1);
    } else {
        std::bitset<kAnySize.high + 1> used;
        for (int& size : sizes) {
            size = kind == Sizes::edges ? edge_of(kAnySize, random) : random.in(kAnySize);
            while (used[size]) size = random.in(kAnySize);
            used[size] = true;
        }
    }
    random.shuffle(sizes);
    return sizes;
}

}  // namespace bycatch
