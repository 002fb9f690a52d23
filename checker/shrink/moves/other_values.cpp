// The moves that list other values for one choice. Sampling, repair and explanation share them.

#include "checker/shrink/moves/moves.hpp"
#include "generator/choices/chooser.hpp"

namespace bycatch::shrink {

using Values = std::vector<std::int64_t>;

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
