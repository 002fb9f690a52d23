#include "checker/shrink/choices/sampler.hpp"

#include "generator/choices/chooser.hpp"
#include "generator/choices/steering.hpp"

namespace bycatch::shrink {
namespace {

using choices::Bias;

/// Directions, kinds of query and the cells of a grid have no more options than this.
constexpr std::uint64_t kNarrowRange = 8;
/// Of an input with many counts, only the first are sampled with their items.
constexpr std::size_t kMostCuts = 64;
/// Enough for a square grid to become one long row.
constexpr int kLargestRaise = 16;
/// For a size that the best has no choice for, such as that of a further test.
constexpr Bias kNewSize = {Bias::Kind::simplest, 2};

}  // namespace

Sampler::Sampler(const Recording& best, const Roles& roles)
    : best_("", best), roles_(roles), cuts_(free_deletions(best_, roles)) {
    for (std::size_t index = 0; index < best_.choices.size(); ++index) {
        const Choice& choice = best_.choices[index];
        Extent& extent = sites_[choice.site];
        extent.distance = std::max(extent.distance, distance_of(choice));
        extent.is_narrow =
            extent.is_narrow && static_cast<std::uint64_t>(choice.high) - choice.low < kNarrowRange;
        if (!roles.is_size(choice)) continue;
        sizes_.push_back(index);
        if (distance_of(choice) == 0) continue;
        lowerable_.push_back(index);
        if (cuts_.size() >= kMostCuts) continue;
        for (Cut<ReplayRequest>& cut : deletions_at(best_, roles, index))
            cuts_.push_back(std::move(cut));
    }
}

/// One or two sizes are lowered, and now and then another is raised in exchange.
ReplayRequest Sampler::resized(Random& random) const {
    ReplayRequest request = request_for(best_);
    if (lowerable_.empty()) return request;
    if (random.one_in(4)) {
        Choice& raised = request.forced_choices[random.pick(sizes_)];
        add_to(raised, random.skewed_low({1, kLargestRaise}));
    }
    const bool all_small = random.one_in(4);
    const std::vector<std::size_t> lowered = {random.pick(lowerable_), random.pick(lowerable_)};
    const std::size_t count = all_small ? lowerable_.size() : random.pick({1, 1, 2});
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t index = all_small ? lowerable_[i] : lowered[i];
        const std::int64_t now = distance_of(best_.choices[index]);
        constexpr std::int64_t kSmall = 6;
        const std::int64_t small =
            choices::uniform(random, 0, std::min(now - (all_small ? 0 : 1), kSmall));
        const std::int64_t any = choices::uniform(random, 0, now - 1);
        set_distance(request.forced_choices[index],
                     all_small ? small : random.pick({now - 1, now - 1, now - 1, small, any}));
    }
    return request;
}

void Sampler::redraw(ReplayRequest& request, Random& random, bool every_site) const {
    request.seed = random.below(kLargestSeed);
    const Bias shared = random.one_in(5) ? Bias{} : choices::unusual_bias(random);
    request.otherwise = shared;
    std::set<Site> redrawn;
    for (const auto& [site, extent] : sites_) {
        const Role& role = roles_.of(site);
        request.biases[site] = role.is_size ? kNewSize : shared;
        if (role.is_size || (!every_site && random.one_in(2))) continue;
        redrawn.insert(site);
        // What the passes over values left large is probably part of the bug.
        const std::int64_t reach = std::min(extent.distance, INT64_MAX / 2);
        const Bias as_the_best = {Bias::Kind::simplest, reach + random.pick({0, 1, 2})};
        const Bias small = {Bias::Kind::simplest, random.pick({1, 2, 3, 5})};
        const Bias own = choices::unusual_bias(random);
        const Bias anywhere = {Bias::Kind::anywhere};
        if (role.has_items()) {
            request.biases[site] = random.pick({small, small, as_the_best, own});
        } else if (extent.is_narrow || !roles_.is_plain({site})) {
            request.biases[site] = random.pick({anywhere, anywhere, anywhere, Bias{}, shared, own});
        } else {
            request.biases[site] =
                random.pick({shared, shared, shared, as_the_best, small, own, Bias{}});
        }
    }
    std::erase_if(request.forced_choices,
                  [&](const Choice& forced) { return redrawn.contains(forced.site); });
}

void Sampler::mutate(ReplayRequest& request, Random& random) const {
    std::vector<Choice*> values;
    for (Choice& forced : request.forced_choices) {
        if (!roles_.is_size(forced)) values.push_back(&forced);
    }
    for (int left = random.pick({1, 1, 2, 2, 3, 5}); left > 0 && !values.empty(); --left) {
        Choice& choice = *random.pick(values);
        const std::int64_t other = best_.choices[random.below(best_.choices.size())].value;
        const std::int64_t step = random.pick({-2, -1, -1, 1, 1, 2});
        if (random.one_in(2)) {
            add_to(choice, random.pick({step, step, step, other, choice.value}));
            continue;
        }
        const std::int64_t any = choices::uniform(random, choice.low, choice.high);
        choice.value =
            random.pick({other, other, any, any, choice.simplest(), choice.low, choice.high});
        add_to(choice, random.one_in(3) ? step : 0);
    }
}

ReplayRequest Sampler::smaller(Random random) const {
    std::optional<ReplayRequest> request;
    if (!cuts_.empty() && random.one_in(2)) {
        request = cuts_[random.below(cuts_.size())].apply_at_random(random);
        if (request && random.below(3) > 0) {
            mutate(*request, random);
            return std::move(*request);
        }
    }
    if (!request) request = resized(random);
    redraw(*request, random, !random.one_in(3));
    return std::move(*request);
}

ReplayRequest Sampler::varied(Random random) const {
    ReplayRequest request = request_for(best_);
    if (random.one_in(2)) {
        mutate(request, random);
    } else {
        redraw(request, random, random.one_in(2));
    }
    return request;
}

ReplayRequest Sampler::crowded(Random random) const {
    ReplayRequest request = request_for(best_);
    const std::size_t chosen = sizes_.empty() ? 0 : random.pick(sizes_);
    for (const std::size_t index : sizes_) {
        Choice& size = request.forced_choices[index];
        if (index == chosen || random.one_in(3)) add_to(size, random.in({1, 6}));
    }
    request.most_choices *= 3;
    redraw(request, random, true);
    return request;
}

}  // namespace bycatch::shrink
