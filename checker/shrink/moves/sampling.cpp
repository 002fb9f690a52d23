// These moves try random inputs near the best. Greedy moves stall where fewer items fail only with
// quite different values, and only a random search gets past that.

#include "checker/shrink/choices/choice_subject.hpp"
#include "checker/shrink/moves/moves.hpp"
#include "generator/choices/chooser.hpp"
#include "generator/choices/steering.hpp"

namespace bycatch::shrink {
namespace {

using choices::Bias;

template <class Test>
std::vector<std::size_t> indices_of(const std::vector<Choice>& all, const Test& test) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (test(all[index])) indices.push_back(index);
    }
    return indices;
}

/// Replaces the forced values of every site but the sizes, or of about half, with a random bias.
void redraw(ReplayRequest& request, const Trace& trace, const Roles& roles, Random& random,
            bool every_site) {
    /// This bias covers sizes that have no forced value, such as that of an added test.
    constexpr Bias kNewSize = {Bias::Kind::simplest, 2};
    std::map<Site, std::int64_t> largest;
    std::set<Site> wide;
    for (const Choice& choice : trace.choices) {
        largest[choice.site] = std::max(largest[choice.site], choice.distance());
        if (!has_few_options(choice)) wide.insert(choice.site);
    }
    request.seed = random.below(kLargestSeed);
    const Bias shared = random.one_in(5) ? Bias{} : choices::unusual_bias(random);
    request.otherwise = shared;
    std::set<Site> redrawn;
    for (const auto& [site, distance] : largest) {
        const Role& role = roles.of(site);
        request.biases[site] = role.is_size ? kNewSize : shared;
        if (role.is_size || (!every_site && random.one_in(2))) continue;
        redrawn.insert(site);
        // A value that lowering has left large is probably part of the bug.
        const std::int64_t reach = std::min(distance, INT64_MAX / 2);
        const Bias as_the_best = {Bias::Kind::simplest, reach + random.pick({0, 1, 2})};
        const Bias small = {Bias::Kind::simplest, random.pick({1, 2, 3, 5})};
        const Bias own = choices::unusual_bias(random);
        const Bias anywhere = {Bias::Kind::anywhere};
        if (role.has_items()) {
            request.biases[site] = random.pick({small, small, as_the_best, own});
        } else if (!wide.contains(site) || !roles.is_plain({site})) {
            request.biases[site] = random.pick({anywhere, anywhere, anywhere, Bias{}, shared, own});
        } else {
            request.biases[site] =
                random.pick({shared, shared, shared, as_the_best, small, own, Bias{}});
        }
    }
    std::erase_if(request.forced_choices,
                  [&](const Choice& forced) { return redrawn.contains(forced.site); });
}

/// Changes up to this many values, never a size. The first change is by `first`, if that is given.
void change_values(ReplayRequest& request, const Trace& trace, const Roles& roles, Random& random,
                   int count, OtherValues* first = nullptr) {
    const std::vector<std::size_t> values = indices_of(
        request.forced_choices, [&](const Choice& choice) { return !roles.is_size(choice); });
    Choice* choice = nullptr;
    for (int done = 0; done < count && !values.empty(); ++done) {
        // Changing one value twice can, for example, copy another value and then add one.
        if (done == 0 || !random.one_in(4)) choice = &request.forced_choices[random.pick(values)];
        if (done == 0 && first != nullptr) {
            choice->value = random.pick(first(*choice, trace.choices, random));
        } else {
            change_at_random(*choice, trace.choices, kSampling, random);
        }
    }
}

/// Tries this many random deletions, each followed by a change of values.
template <class Change>
void sample_deletions(Subject& subject, std::size_t count, const Change& change) {
    const Cuts& cuts = subject.sound_cuts();
    if (cuts.empty()) return;
    const auto draw = [&](Random& random) -> std::optional<Proposal> {
        std::optional<Proposal> left = cuts[random.below(cuts.size())].apply_at_random(random);
        if (!left) return left;
        const auto revalue = [&](ReplayRequest& request, const Trace& trace, const Roles& roles) {
            change(request, trace, roles, random);
        };
        return subject.revalued(std::move(*left), revalue, &random);
    };
    subject.try_first(count, subject.series_of(draw));
}

std::vector<std::size_t> sizes_in(const Subject& subject, std::int64_t least_distance) {
    return indices_of(subject.choices(), [&](const Choice& choice) {
        return subject.roles().is_size(choice) && choice.distance() >= least_distance;
    });
}

}  // namespace

void delete_and_change(Subject& subject, OtherValues* other_values) {
    constexpr std::size_t kSamples = 12;
    sample_deletions(
        subject, kSamples,
        [&](ReplayRequest& request, const Trace& trace, const Roles& roles, Random& random) {
            change_values(request, trace, roles, random, random.pick({1, 1, 2, 2, 3, 5}),
                          other_values);
        });
}

void delete_and_redraw(Subject& subject) {
    constexpr std::size_t kSamples = 15;
    sample_deletions(
        subject, kSamples,
        [](ReplayRequest& request, const Trace& trace, const Roles& roles, Random& random) {
            redraw(request, trace, roles, random, !random.one_in(3));
        });
}

/// Lowers one or two sizes, or all, and now and then raises another in exchange.
void resize_and_redraw(Subject& subject) {
    constexpr std::size_t kSamples = 45;
    constexpr int kLargestRaise = 16;  // This lets a square grid become one long row.
    constexpr std::int64_t kSmall = 6;
    if (!subject.best().producer) return;
    const std::vector<std::size_t> sizes = sizes_in(subject, 0);
    const std::vector<std::size_t> lowerable = sizes_in(subject, 1);
    const auto resize = [&](std::vector<Choice>& forced, Random& random) {
        if (random.one_in(4)) {
            Choice& raised = forced[random.pick(sizes)];
            raised.value = raised.plus(random.skewed_low({1, kLargestRaise}));
        }
        const bool all_small = random.one_in(4);
        const std::size_t count = all_small ? lowerable.size() : random.pick({1, 1, 2});
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t index = all_small ? lowerable[i] : random.pick(lowerable);
            const std::int64_t now = subject.choices()[index].distance();
            const std::int64_t small =
                choices::uniform(random, 0, std::min(now - (all_small ? 0 : 1), kSmall));
            const std::int64_t any = choices::uniform(random, 0, now - 1);
            forced[index].set_distance(
                all_small ? small : random.pick({now - 1, now - 1, now - 1, small, any}));
        }
    };
    const auto draw = [&](Random& random) {
        ReplayRequest request = request_for(subject.best());
        if (!lowerable.empty()) resize(request.forced_choices, random);
        redraw(request, subject.best(), subject.roles(), random, !random.one_in(3));
        return request;
    };
    subject.try_first(kSamples, subject.series_of(draw));
}

/// Draws larger inputs, and cuts down those that fail. `Reducer::try_detour` says why that helps.
void detour_through_larger(Subject& subject) {
    constexpr int kDetours = 3;
    constexpr std::size_t kSamples = 15;
    constexpr int kTimesAsLong = 8;
    if (!subject.best().producer || subject.bulk() > kSomeValues) return;
    Recording ceiling;
    for (int copy = 0; copy < kTimesAsLong; ++copy) ceiling.input += subject.best().input + "\n";
    const std::vector<std::size_t> sizes = sizes_in(subject, 0);
    const auto draw = [&](Random& random) {
        ReplayRequest request = request_for(subject.best());
        const std::size_t chosen = sizes.empty() ? 0 : random.pick(sizes);
        for (const std::size_t index : sizes) {
            Choice& size = request.forced_choices[index];
            if (index == chosen || random.one_in(3)) size.value = size.plus(random.in({1, 6}));
        }
        request.most_choices *= 3;
        redraw(request, subject.best(), subject.roles(), random, /*every_site=*/true);
        return request;
    };
    const auto cut_down = [&](ProposalReducer& larger) {
        larger.to_fixed_point(
            {[&](ProposalReducer&) { delete_chosen_items(larger, subject.roles(), kFinely); }});
    };
    for (int detour = 0; detour < kDetours; ++detour) {
        if (subject.try_detour(ceiling, kSamples, subject.series_of(draw), cut_down)) return;
    }
}

/// Bisection only finds a threshold. This finds failing values that lie scattered below it.
void lower_at_random(Subject& subject) {
    constexpr std::size_t kSamples = 200;
    const std::vector<std::size_t> values =
        indices_of(subject.choices(), [&](const Choice& choice) {
            return !subject.roles().is_size(choice) && choice.distance() > 0;
        });
    if (values.empty() || subject.bulk() > kSomeValues) return;
    const auto draw = [&](Random& random) {
        ReplayRequest request = request_for(subject.best());
        change_values(request, subject.best(), subject.roles(), random, random.pick({0, 0, 1, 2}));
        for (int left = random.pick({1, 1, 2, 3}); left > 0; --left) {
            const std::size_t index = random.pick(values);
            const Choice& old = subject.choices()[index];
            const Choice range{.high = old.distance() - 1};
            const std::int64_t amount = choices::draw(
                random, {random.pick({Bias::Kind::anywhere, Bias::Kind::magnitudes})}, range);
            const std::int64_t lower = random.one_in(2) ? amount : range.high - amount;
            const bool with_equals = random.one_in(2);
            for (const std::size_t at : values) {
                if (at == index || (with_equals && subject.choices()[at].value == old.value))
                    request.forced_choices[at].set_distance(lower);
            }
        }
        return request;
    };
    subject.try_first(kSamples, subject.series_of(draw));
}

}  // namespace bycatch::shrink
