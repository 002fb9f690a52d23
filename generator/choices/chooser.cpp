#include "generator/choices/chooser.hpp"

#include <bit>

namespace bycatch::choices {
namespace {

/// Draws for `powers` and `magnitudes`. The sum may not fit 64 bits until it is clamped.
std::int64_t by_bits(Random& random, const Bias& bias, const Choice& choice) {
    const auto largest = static_cast<std::uint64_t>(std::max(-Wide{choice.low}, Wide{choice.high}));
    const Wide power = Wide{1} << random.below(std::bit_width(largest) + 1);
    const bool is_power = bias.kind == Bias::Kind::powers;
    const auto spread = static_cast<int>(bias.spread);
    const Wide size = is_power ? power + random.in({-spread, spread})
                               : uniform(random, 0, std::min<Wide>(power, INT64_MAX));
    const bool is_negative = choice.high <= 0 || (choice.low < 0 && random.one_in(2));
    const Wide centre = is_power ? 0 : choice.simplest();
    return std::clamp<Wide>(is_negative ? centre - size : centre + size, choice.low, choice.high);
}

}  // namespace

std::int64_t uniform(Random& random, std::int64_t low, std::int64_t high) {
    const std::uint64_t width = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
    const std::uint64_t offset = width == UINT64_MAX ? random.next() : random.next() % (width + 1);
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + offset);
}

std::int64_t draw(Random& random, const Bias& bias, Choice choice) {
    switch (bias.kind) {
        case Bias::Kind::lowest:
            choice.value = choice.low;
            break;
        case Bias::Kind::highest:
            choice.value = choice.high;
            break;
        case Bias::Kind::either_end:
            choice.value = random.one_in(2) ? choice.low : choice.high;
            break;
        case Bias::Kind::simplest:
            choice.value = choice.simplest();
            break;
        case Bias::Kind::powers:
        case Bias::Kind::magnitudes:
            return by_bits(random, bias, choice);
        default:
            return uniform(random, choice.low, choice.high);
    }
    return uniform(random, choice.plus(-bias.spread), choice.plus(bias.spread));
}

Chooser::Chooser(const ReplayRequest& request)
    : request_(request), random_(request.seed, UINT64_MAX) {
    for (const Choice& forced : request.forced_choices)
        queues_[forced.site].forced_choices.push_back(forced.value);
}

Bias Chooser::bias_at(Site site) const {
    if (std::ssize(made_) > request_.most_choices / 3) return {Bias::Kind::anywhere};
    const auto listed = request_.biases.find(site);
    return listed == request_.biases.end() ? request_.otherwise : listed->second;
}

std::optional<std::int64_t> Chooser::wanted(Site site, std::int64_t low, std::int64_t high) {
    Queue& queue = queues_[site];
    if (queue.taken < queue.forced_choices.size())
        return std::clamp(queue.forced_choices[queue.taken++], low, high);

    const Bias bias = bias_at(site);
    if (bias.kind == Bias::Kind::repeated && queue.last) return std::clamp(*queue.last, low, high);
    if (bias.kind == Bias::Kind::repeated || bias.kind == Bias::Kind::natural) return std::nullopt;
    return draw(random_, bias, {site, low, high});
}

void Chooser::note(const Choice& choice) {
    queues_[choice.site].last = choice.value;
    made_.push_back(choice);
}

}  // namespace bycatch::choices
