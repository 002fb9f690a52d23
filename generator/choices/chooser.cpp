#include "generator/choices/chooser.hpp"

namespace bycatch::choices {
namespace {

/// The distance between the ends, which may not fit a signed number.
std::uint64_t width_of(std::int64_t low, std::int64_t high) {
    return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

std::int64_t near(Random& random, const Choice& centre, std::int64_t spread) {
    const auto reach = [&](std::uint64_t room) {
        return static_cast<std::int64_t>(std::min<std::uint64_t>(room, spread));
    };
    return uniform(random, centre.value - reach(width_of(centre.low, centre.value)),
                   centre.value + reach(width_of(centre.value, centre.high)));
}

}  // namespace

std::int64_t uniform(Random& random, std::int64_t low, std::int64_t high) {
    const std::uint64_t width = width_of(low, high);
    const std::uint64_t offset = width == UINT64_MAX ? random.next() : random.next() % (width + 1);
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(low) + offset);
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
    Choice centre{site, low, high};
    switch (bias.kind) {
        case Bias::Kind::natural:
            return std::nullopt;
        case Bias::Kind::anywhere:
            return uniform(random_, low, high);
        case Bias::Kind::repeated:
            return queue.last ? std::optional(std::clamp(*queue.last, low, high)) : std::nullopt;
        case Bias::Kind::lowest:
            centre.value = low;
            break;
        case Bias::Kind::highest:
            centre.value = high;
            break;
        case Bias::Kind::either_end:
            centre.value = random_.one_in(2) ? low : high;
            break;
        case Bias::Kind::simplest:
            centre.value = centre.simplest();
            break;
    }
    return near(random_, centre, bias.spread);
}

void Chooser::note(const Choice& choice) {
    queues_[choice.site].last = choice.value;
    made_.push_back(choice);
}

}  // namespace bycatch::choices
