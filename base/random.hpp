#pragma once

// Random numbers that are the same on every compiler, which the standard distributions are not.
// Never draw twice in one expression: the order of evaluation is not fixed either.

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace bycatch {

inline constexpr std::int64_t kLargestSeed = (std::int64_t{1} << 31U) - 1;

/// Both ends included.
struct Range {
    int low = 0;
    int high = 0;

    bool holds(int value) const { return value >= low && value <= high; }
    bool empty() const { return low > high; }
    int clamp(int value) const { return std::clamp(value, low, high); }
    Range within(Range other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
};

/// SplitMix64. Each (seed, stream) pair gives its own sequence.
class Random {
  public:
    Random(std::uint64_t seed, std::uint64_t stream) : state_(mix(mix(seed) + stream)) {}

    std::uint64_t next() { return mix(state_ += kGoldenGamma); }
    int below(std::size_t count) { return static_cast<int>(((next() >> 32U) * count) >> 32U); }
    int in(Range range) { return range.low + below(range.high - range.low + 1); }
    bool one_in(int count) { return below(count) == 0; }

    /// Draws roughly log-uniformly: each bit length of the distance from `low` gets a share.
    int skewed_low(Range range) {
        int bits = 0;
        while ((range.high - range.low) >> bits != 0) ++bits;
        const int span = (1 << in({0, bits})) - 1;
        return in({range.low, std::min(range.high, range.low + span)});
    }

    template <class Item>
    Item pick(std::initializer_list<Item> items) {
        return items.begin()[below(items.size())];
    }
    template <class Item>
    Item pick(const std::vector<Item>& items) {
        return items[below(items.size())];
    }
    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

  private:
    static constexpr std::uint64_t kGoldenGamma = 0x9E3779B97F4A7C15;

    static std::uint64_t mix(std::uint64_t value) {
        value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
        value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
        return value ^ (value >> 31U);
    }

    std::uint64_t state_;
};

}  // namespace bycatch
