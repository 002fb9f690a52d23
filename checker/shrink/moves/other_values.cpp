// The moves that list other values for one choice. Shrinking, repair, explanation and the guided
// search share them.

#include <cmath>

#include "base/primes.hpp"
#include "checker/shrink/moves/moves.hpp"
#include "generator/choices/chooser.hpp"

namespace bycatch::shrink {

using Values = std::vector<std::int64_t>;

namespace {

/// Keeps the numbers that lie in the choice's range. If none does, the choice keeps its value.
Values allowed(const Choice& choice, const std::vector<Wide>& numbers, int shift = 0) {
    Values values;
    for (const Wide number : numbers) {
        if (number + shift >= choice.low && number + shift <= choice.high)
            values.push_back(static_cast<std::int64_t>(number + shift));
    }
    return values.empty() ? Values{choice.value} : values;
}

/// One of the powers of `base` up to `most`, and often the last.
Wide some_power(Wide base, Wide most, Random& random) {
    std::vector<Wide> powers{1};
    while (base > 1 && powers.back() <= most / base) powers.push_back(powers.back() * base);
    return random.one_in(3) ? powers.back() : random.pick(powers);
}

}  // namespace

Values range_ends(const Choice& choice, const std::vector<Choice>& /*all*/, Random& /*random*/) {
    return {choice.low, choice.high};
}

Values simplest_value(const Choice& choice, const std::vector<Choice>& /*all*/,
                      Random& /*random*/) {
    return {choice.simplest()};
}

Values next_values(const Choice& choice, const std::vector<Choice>& /*all*/, Random& /*random*/) {
    return {choice.plus(1), choice.plus(-1), choice.plus(2), choice.plus(-2)};
}

Values near_values(const Choice& choice, const std::vector<Choice>& /*all*/, Random& random) {
    constexpr int kLongestStep = 127;  // This reaches any character from any other.
    const int step = random.skewed_low({1, kLongestStep});
    return {choice.plus(step), choice.plus(-step)};
}

/// An unbroken run of values shows a pattern, such as that only odd ones fail.
Values consecutive_values(const Choice& choice, const std::vector<Choice>& /*all*/,
                          Random& /*random*/) {
    constexpr int kSteps = 16;
    Values values;
    for (const int sign : {1, -1}) {
        for (int step = 1; step <= kSteps; ++step) values.push_back(choice.plus(sign * step));
    }
    return values;
}

Values any_values(const Choice& choice, const std::vector<Choice>& /*all*/, Random& random) {
    Values values(4);
    for (std::int64_t& value : values) value = choices::uniform(random, choice.low, choice.high);
    return values;
}

Values copied_values(const Choice& choice, const std::vector<Choice>& all, Random& /*random*/) {
    Values values;
    for (const Choice& other : all)
        values.push_back(std::clamp(other.value, choice.low, choice.high));
    return values;
}

Values summed_values(const Choice& choice, const std::vector<Choice>& all, Random& random) {
    return {choice.plus(choice.value), choice.plus(random.pick(all).value)};
}

Values related_values(const Choice& choice, const std::vector<Choice>& all, Random& random) {
    const Wide one = random.pick(all).value;
    const Wide other = random.pick(all).value;
    Wide rest_of_list = -Wide{choice.value};
    Wide rest = rest_of_list;
    for (const Choice& each : all) {
        rest += each.value;
        if (each.site == choice.site) rest_of_list += each.value;
    }
    const Wide power = some_power(one, choice.high, random);
    const Wide factor = random.in({2, 9});
    return allowed(
        choice,
        {one + other, one - other, one * other, other == 0 ? 0 : one / other, one ^ other,
         (one + other) / 2, 2 * one - other, -one, one * factor, one / factor, power, power, rest,
         rest_of_list, -rest_of_list, one - rest_of_list},
        random.pick({0, 0, 0, 0, 1, -1}));
}

/// Lists a square, a cube, a triangular number, a prime, powers and a small number.
Values notable_values(const Choice& choice, const std::vector<Choice>& /*all*/, Random& random) {
    const auto near = static_cast<double>(
        random.pick({choice.value, choice.high,
                     choices::draw(random, {choices::Bias::Kind::magnitudes}, choice)}));
    const auto root = static_cast<Wide>(std::sqrt(std::abs(near)));
    const auto cube_root = static_cast<Wide>(std::cbrt(near));
    Wide prime = root;
    while (prime > 2 && !is_prime(prime)) --prime;
    const Wide base = random.pick({2, 2, 3, 5, 10, 10});
    const Wide power = some_power(base, choice.high, random);
    const Wide small = random.in({-3, 12});
    return allowed(choice,
                   {root * root, cube_root * cube_root * cube_root, root * (root + 1) / 2, prime,
                    prime * prime, power, power, choice.simplest() + small, small},
                   random.pick({0, 0, 0, 1, -1}));
}

/// Lists the number with a digit added, dropped or changed, and with its digits mirrored or alike.
Values other_digits(const Choice& choice, const std::vector<Choice>& /*all*/, Random& random) {
    const Wide sign = choice.value < 0 ? -1 : 1;
    const Wide size = sign * choice.value;
    const Wide place = some_power(10, size, random);
    const Wide digit = random.pick({0, 0, 9, random.below(10), random.below(10)});
    const Wide above = size / place;
    const Wide below = size % place;
    Wide reversed = 0;
    Wide alike = 0;
    for (Wide left = size; left > 0; left /= 10) {
        reversed = 10 * reversed + left % 10;
        alike = 10 * alike + digit;
    }
    std::vector<Wide> sizes{(above * 10 + digit) * place + below,      above / 10 * place + below,
                            (above / 10 * 10 + digit) * place + below, above * place,
                            above * place + reversed % place,          alike};
    for (Wide& each : sizes) each *= sign;
    return allowed(choice, sizes);
}

void change_at_random(Choice& choice, const std::vector<Choice>& all, Use use, Random& random) {
    constexpr int kTries = 4;
    std::vector<const Move*> moves = moves_for(use);
    std::erase_if(moves, [](const Move* move) { return move->other_values == nullptr; });
    const std::int64_t before = choice.value;
    for (int left = kTries; left > 0 && choice.value == before; --left) {
        const Move& move = *random.pick(moves);
        choice.value = random.pick(move.other_values(choice, all, random));
    }
}

}  // namespace bycatch::shrink
