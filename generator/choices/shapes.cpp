#include "generator/choices/shapes.hpp"

#include <array>
#include <bit>
#include <numeric>

#include "base/primes.hpp"

namespace bycatch::choices {
namespace {

template <class ValueAt>
void fill(Column& column, const ValueAt& value_at) {
    for (std::int64_t at = 0; at < std::ssize(column.values); ++at)
        column.values[at] = std::clamp<Wide>(value_at(at), column.low, column.high);
}

void fill_with(Column& column, Wide value) {
    fill(column, [&](std::int64_t) { return value; });
}

/// Writes a pattern of two symbols: the simplest two values, or the ends of the range.
template <class IsSecond>
void fill_with_two(Column& column, Random& random, const IsSecond& is_second) {
    const bool takes_ends = random.one_in(3);
    const std::int64_t simplest = Choice{0, column.low, column.high}.simplest();
    const Wide first = takes_ends || simplest == column.high ? column.low : simplest;
    const Wide second = takes_ends ? column.high : first + 1;
    const bool is_swapped = random.one_in(3) != column.is_inverted;
    fill(column, [&](std::int64_t at) { return is_second(at) != is_swapped ? second : first; });
}

/// Writes values in the order of their ranks, either consecutive or spread over the range.
template <class RankAt>
void fill_by_rank(Column& column, Random& random, const RankAt& rank_at) {
    const std::int64_t length = std::ssize(column.values);
    const Wide range = Wide{column.high} - column.low + 1;
    const Wide width = random.one_in(2) ? range : std::min<Wide>(range, length);
    fill(column,
         [&](std::int64_t at) { return column.low + width * rank_at(at, length) / length; });
}

std::int64_t rank_on_a_hill(std::int64_t at, std::int64_t length) {
    return 2 * at < length ? 2 * at : 2 * (length - at) - 1;
}

void lowest(Column& column, Random& /*random*/) { fill_with(column, column.low); }
void highest(Column& column, Random& /*random*/) { fill_with(column, column.high); }
void middle(Column& column, Random& /*random*/) {
    fill_with(column, std::midpoint(column.low, column.high));
}

void rising(Column& column, Random& random) {
    fill_by_rank(column, random, [](std::int64_t at, std::int64_t) { return at; });
}

void falling(Column& column, Random& random) {
    rising(column, random);
    std::ranges::reverse(column.values);
}

void hill(Column& column, Random& random) { fill_by_rank(column, random, rank_on_a_hill); }

void valley(Column& column, Random& random) {
    fill_by_rank(column, random, [](std::int64_t at, std::int64_t length) {
        return length - 1 - rank_on_a_hill(at, length);
    });
}

void zigzag(Column& column, Random& random) {
    fill_by_rank(column, random, [](std::int64_t at, std::int64_t length) {
        return at % 2 == 0 ? at / 2 : length - 1 - at / 2;
    });
}

/// Half of these end by breaking their period, where a matcher must fall back through all of it.
void periodic(Column& column, Random& random) {
    const int period = random.pick({2, 2, 3, 3, 4, 5, 7});
    const unsigned symbols = random.in({1, (1 << period) - 2});
    const std::int64_t broken = random.one_in(2) ? std::ssize(column.values) - 1 : -1;
    fill_with_two(column, random, [&](std::int64_t at) {
        return (symbols >> at % period & 1U) != (at == broken ? 1 : 0);
    });
}

void one_differs(Column& column, Random& random) {
    const std::int64_t place = (std::ssize(column.values) - 1) * random.pick({0, 1, 2, 2}) / 2;
    fill_with_two(column, random, [&](std::int64_t at) { return at == place; });
}

/// As brackets these nest deeply, and as the parents of vertices they make a broom.
void two_halves(Column& column, Random& random) {
    const std::int64_t half = std::ssize(column.values) / 2;
    fill_with_two(column, random, [&](std::int64_t at) { return at >= half; });
}

void palindrome(Column& column, Random& /*random*/) {
    std::vector<std::int64_t>& values = column.values;
    std::copy_n(values.begin(), values.size() / 2, values.rbegin());
}

/// From 1,024 letters on, this word and its complement have the same polynomial hash modulo 2^64.
void thue_morse(Column& column, Random& random) {
    fill_with_two(column, random, [](std::uint64_t at) { return std::popcount(at) % 2 == 1; });
}

/// This word has the longest chains of borders that a word can have.
void fibonacci_word(Column& column, Random& random) {
    // The n-th letter tells whether n divided by the golden ratio has passed a whole number.
    constexpr std::uint64_t kInverseOfGoldenRatio = 0x9E3779B97F4A7C15;
    fill_with_two(column, random, [](std::uint64_t at) {
        return (at + 2) * kInverseOfGoldenRatio > (at + 1) * kInverseOfGoldenRatio;
    });
}

/// Takes the largest table that the multiples within the range can make a hash set grow to.
void one_bucket(Column& column, Random& /*random*/) {
    // These are the sizes through which libstdc++'s unordered containers grow.
    constexpr auto kBucketCounts = std::to_array<std::int64_t>(
        {13, 29, 59, 127, 257, 541, 1'109, 2'357, 5'087, 10'273, 20'753, 42'043, 85'229, 172'933});
    std::int64_t buckets = kBucketCounts.front();
    for (const std::int64_t larger : kBucketCounts) {
        if (std::min(column.high / larger, std::ssize(column.values) * 2 / 3) > buckets)
            buckets = larger;
    }
    const std::int64_t multiples = std::clamp<std::int64_t>(column.high / buckets, 1, buckets);
    fill(column, [&](std::int64_t at) { return (at % multiples + 1) * buckets; });
}

void large_prime(Column& column, Random& /*random*/) {
    std::int64_t prime = column.high;
    while (prime > 2 && !is_prime(prime)) --prime;
    fill_with(column, prime);
}

void many_divisors(Column& column, Random& /*random*/) {
    // Taking factors in this order stays near the highly composite numbers.
    constexpr std::array kFactors{2, 3, 2,  5,  2, 3,  7, 2,  11, 13, 2,
                                  3, 5, 17, 19, 2, 23, 7, 29, 3,  31, 37};
    std::int64_t number = 1;
    for (const int factor : kFactors) {
        if (number <= column.high / factor) number *= factor;
    }
    fill_with(column, number);
}

constexpr auto kShapes = std::to_array<Shape>({
    {"rising then falling", hill},
    {"multiples of a bucket count", one_bucket},
    {"two halves", two_halves},
    {"all equal but one", one_differs},
    {"periodic", periodic},
    {"zigzag", zigzag},
    {"large primes", large_prime},
    {"many divisors", many_divisors},
    {"falling then rising", valley},
    {"palindromic", palindrome},
    {"Thue-Morse", thue_morse},
    {"Fibonacci word", fibonacci_word},
    {"rising", rising},
    {"falling", falling},
    {"highest", highest},
    {"middle", middle},
    {"lowest", lowest},
});

}  // namespace

std::span<const Shape> shapes() { return kShapes; }

void reshape(std::vector<Choice>& all, std::span<const std::size_t> places, const Shape& shape,
             Random& random, bool is_inverted) {
    if (places.empty()) return;
    Column column{.low = INT64_MAX, .high = INT64_MIN, .is_inverted = is_inverted};
    for (const std::size_t place : places) {
        column.values.push_back(all[place].value);
        column.low = std::min(column.low, all[place].low);
        column.high = std::max(column.high, all[place].high);
    }
    shape.form(column, random);
    for (std::size_t at = 0; at < places.size(); ++at) all[places[at]].value = column.values[at];
}

}  // namespace bycatch::choices
