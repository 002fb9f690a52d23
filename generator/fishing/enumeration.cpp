#include "generator/fishing/enumeration.hpp"

#include <algorithm>
#include <numeric>

#include "fishing/limits.hpp"

namespace bycatch {
namespace {

constexpr int kDirections = 4;

/// Reads the lowest digit of a number in mixed radix, and drops it.
int take_digit(std::int64_t& number, std::int64_t radix) {
    const auto digit = static_cast<int>(number % radix);
    number /= radix;
    return digit;
}

int take_unused(std::int64_t& number, std::vector<int>& unused) {
    const auto chosen = unused.begin() + take_digit(number, std::ssize(unused));
    const int value = *chosen;
    unused.erase(chosen);
    return value;
}

std::vector<int> counting_from(int first, int count) {
    std::vector<int> values(count);
    std::iota(values.begin(), values.end(), first);
    return values;
}

}  // namespace

std::int64_t Enumeration::size() const {
    constexpr double kCountless = 1e15;
    double product = 1;
    for (int placed = 0; placed < count; ++placed) {
        const double cells_left = std::max(0, grid.cells() - placed);
        product *= cells_left * (count - placed) * kDirections * (top_speed + 1);
        product = std::min(product, kCountless);
    }
    return static_cast<std::int64_t>(product);
}

Instance Enumeration::at(std::int64_t index) const {
    Instance instance{grid, std::vector<Shark>(count)};
    std::vector<int> cells = counting_from(0, grid.cells());
    std::vector<int> sizes = counting_from(1, count);
    for (Shark& shark : instance.sharks) {
        grid.put(shark, take_unused(index, cells));
        shark.direction = static_cast<Direction>(1 + take_digit(index, kDirections));
        shark.size = take_unused(index, sizes);
    }
    // The speeds are the highest digits, so the slow inputs come first.
    for (Shark& shark : instance.sharks) shark.speed = take_digit(index, top_speed + 1);
    return instance;
}

std::vector<Grid> grids_up_to(Grid largest) {
    std::vector<Grid> grids;
    for (int rows = kMinSide; rows <= largest.rows; ++rows) {
        for (int cols = kMinSide; cols <= largest.cols; ++cols) grids.push_back({rows, cols});
    }
    std::ranges::stable_sort(grids,
                             [](Grid left, Grid right) { return left.cells() < right.cells(); });
    return grids;
}

}  // namespace bycatch
