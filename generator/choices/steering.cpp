#include "generator/choices/steering.hpp"

#include <array>

namespace bycatch::choices {
namespace {

using Kind = Bias::Kind;

/// The first requests try each of these biases, with small sizes and then with the producer's own.
constexpr std::array<Bias, 6> kPlainWays = {{{Kind::lowest},
                                             {Kind::highest},
                                             {Kind::repeated},
                                             {Kind::simplest, 1},
                                             {Kind::either_end},
                                             {Kind::simplest}}};
constexpr Bias kSmallSize = {Kind::simplest, 5};

Bias size_bias(Random& random) {
    const Bias small = {Kind::simplest, random.pick({0, 1, 2, 3, 5, 8, 20})};
    return random.pick({small, small, small, small, small, Bias{}, Bias{}, Bias{Kind::highest}});
}

}  // namespace

Bias unusual_bias(Random& random) {
    const Bias few = {Kind::simplest, random.pick({1, 1, 2, 2, 3, 4, 6, 9, 30, 100})};
    const std::int64_t spread = random.pick({0, 0, 1, 3, 9});
    return random.pick({few, few, few, few, few, Bias{Kind::highest, spread},
                        Bias{Kind::highest, spread}, Bias{Kind::lowest, spread},
                        Bias{Kind::either_end, spread}, Bias{Kind::repeated},
                        random.pick({Bias{Kind::powers, 1}, Bias{Kind::magnitudes}})});
}

void Steering::watch(const Recording& recording) {
    std::map<Site, std::size_t> counts;
    for (const Choice& choice : recording.choices) ++counts[choice.site];
    for (const auto& [site, count] : counts) {
        sites_[site] = std::max(sites_[site], count);
        busiest_ = std::max(busiest_, count);
    }
    longest_ = std::max(longest_, recording.choices.size());
}

bool Steering::is_size(std::size_t choices) const { return 2 * choices < busiest_; }

ReplayRequest Steering::request(std::int64_t seed, std::int64_t index) const {
    // Biases hold for a third of the choices allowed, and the largest sizes may make several times
    // as many as any case that was watched.
    constexpr std::int64_t kRoom = 30;
    constexpr std::int64_t kLeastRoom = 3'000;
    Random random(seed, index);
    ReplayRequest request{.seed = random.below(kLargestSeed),
                          .most_choices = kLeastRoom + kRoom * static_cast<std::int64_t>(longest_)};

    const bool is_plain = index < 2 * std::ssize(kPlainWays);
    const Bias plain_size = index < std::ssize(kPlainWays) ? kSmallSize : Bias{};
    const Bias shared_size = is_plain ? plain_size : size_bias(random);
    request.otherwise = is_plain ? kPlainWays.at(index % kPlainWays.size()) : unusual_bias(random);
    for (const auto& [site, choices] : sites_) {
        // Some sites get their own bias, so that weights can be extreme in an ordinary graph.
        const bool follows = is_plain || random.one_in(2);
        if (is_size(choices)) {
            request.biases[site] = follows ? shared_size : size_bias(random);
        } else if (!follows) {
            request.biases[site] = random.one_in(2) ? Bias{} : unusual_bias(random);
        }
    }
    return request;
}

}  // namespace bycatch::choices
