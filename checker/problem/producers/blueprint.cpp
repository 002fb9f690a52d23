#include "checker/problem/producers/blueprint.hpp"

#include <cmath>
#include <set>

#include "base/strings.hpp"
#include "checker/shrink/choices/subject.hpp"
#include "checker/shrink/moves/mutant.hpp"

namespace bycatch {

using choices::Choice;
using choices::Recording;
using choices::Site;

Builder::Builder(std::shared_ptr<const StudiedProducer> studied) : studied_(std::move(studied)) {
    const std::vector<Recording>& examples = studied_->examples;
    std::set<Site> seen;
    for (std::size_t at = examples.size(); at-- > 0;) {
        for (const Choice& choice : examples[at].choices) {
            if (!seen.insert(choice.site).second) continue;
            const bool grows =
                studied_->roles.of(choice.site).has_items() && !shrink::has_few_options(choice);
            (grows ? sizes_ : values_).push_back(choice.site);
        }
    }
    const auto sizes_chosen = [&](const Blueprint& blueprint) {
        const auto made = at_size(Lane::main, blueprint, 2, shrink::kManyValues);
        const auto chooses_size = [&](const Choice& choice) { return is_size(choice.site); };
        return made ? std::ranges::count_if(made->choices, chooses_size) : 0;
    };
    const std::int64_t usual = sizes_chosen({});
    for (const Site site : sizes_) {
        if (usual > 0 && sizes_chosen({.fixed_sizes = {{site, 3}}}) > usual)
            test_counts_.push_back(site);
    }
}

Blueprint Builder::plain(const choices::Shape* shape, std::int64_t seed) const {
    Blueprint blueprint{.seed = seed, .shape = shape};
    for (const Site site : test_counts_) blueprint.fixed_sizes[site] = 1;
    return blueprint;
}

std::string Builder::name_of(const Blueprint& blueprint) const {
    std::vector<std::string> names;
    for (const Site site : values_) {
        const choices::Shape* shape = blueprint.shape_of(site);
        if (shape != nullptr && std::ranges::count(names, shape->name) == 0)
            names.emplace_back(shape->name);
    }
    return names.empty() ? "random" : text::join(names, ", ");
}

Blueprint Builder::varied(Blueprint blueprint, Random& random) const {
    const std::span<const choices::Shape> shapes = choices::shapes();
    if (values_.empty() || random.one_in(5)) {
        blueprint.seed = random.below(kLargestSeed);
    } else if (sizes_.size() > 1 && random.one_in(3)) {
        // A short side makes a grid narrow, and a small count leaves the room to the others.
        const Site site = random.pick(sizes_);
        if (blueprint.fixed_sizes.erase(site) == 0 || random.one_in(3))
            blueprint.fixed_sizes[site] = random.pick({1, 1, 2, 3, 5});
    } else {
        const Site site = random.pick(values_);
        blueprint.own_shapes[site] =
            random.one_in(5) ? nullptr : &shapes[random.below(shapes.size())];
    }
    return blueprint;
}

std::optional<Recording> Builder::at_size(Lane lane, const Blueprint& blueprint, std::int64_t size,
                                          std::int64_t most_choices) const {
    // Biases hold for a third of the choices allowed.
    choices::ReplayRequest request{.seed = blueprint.seed, .most_choices = 3 * most_choices};
    for (const Site site : sizes_) {
        const auto fixed = blueprint.fixed_sizes.find(site);
        request.forced_choices.push_back(
            {.site = site, .value = fixed == blueprint.fixed_sizes.end() ? size : fixed->second});
        request.biases[site] = {choices::Bias::Kind::repeated};
    }
    std::optional<Recording> made = studied_->replay(lane, request);
    return made && std::ssize(made->choices) <= most_choices ? std::move(made) : std::nullopt;
}

/// Each step guesses from the last two how fast the input grows: a list as its size, a grid as the
/// square. If a step overshoots or is refused, the one before stands.
std::optional<Recording> Builder::grown(Lane lane, const Blueprint& blueprint, std::int64_t choices,
                                        std::int64_t most_size) const {
    constexpr std::int64_t kFirstSize = 4;
    constexpr double kLongestStep = 32;
    constexpr double kNearEnough = 1.2;
    const std::int64_t most_choices = 2 * choices + shrink::kManyValues;
    std::int64_t size = std::min(kFirstSize, most_size);
    std::optional<Recording> made = at_size(lane, blueprint, size, most_choices);
    for (double degree = 3; made && size < most_size;) {
        const auto before = static_cast<double>(made->choices.size());
        const double room = static_cast<double>(choices) / before;
        const auto can_grow = [&](const Choice& choice) {
            return choice.value >= size && is_size(choice.site) &&
                   !blueprint.fixed_sizes.contains(choice.site);
        };
        if (room < kNearEnough || std::ranges::none_of(made->choices, can_grow)) break;
        const double step = std::min(kLongestStep, std::pow(room, 1 / degree));
        size = std::min<std::int64_t>(most_size, std::ceil(step * static_cast<double>(size)));
        std::optional<Recording> larger = at_size(lane, blueprint, size, most_choices);
        if (!larger) break;
        made = std::move(larger);
        degree = std::max(
            1.0, std::log(static_cast<double>(made->choices.size()) / before) / std::log(step));
    }
    return made;
}

std::optional<Recording> Builder::build(Lane lane, const Blueprint& blueprint, std::int64_t choices,
                                        std::int64_t most_size) const {
    std::optional<Recording> made = grown(lane, blueprint, choices, most_size);
    if (!made || (blueprint.shape == nullptr && blueprint.own_shapes.empty())) return made;
    choices::ReplayRequest request = request_with(*made, {});
    request.otherwise = {};
    request.forced_choices = std::move(made->choices);
    made.reset();

    std::map<Site, shrink::Places> columns;
    for (std::size_t place = 0; place < request.forced_choices.size(); ++place)
        columns[request.forced_choices[place].site].push_back(place);
    bool is_inverted = false;
    for (const Site site : values_) {
        const choices::Shape* shape = blueprint.shape_of(site);
        Random random(blueprint.seed, 0);
        if (shape != nullptr)
            reshape(request.forced_choices, columns[site], *shape, random, is_inverted);
        // With an odd seed the lists differ, and with an even one they are alike.
        if (columns[site].size() > 1 && blueprint.seed % 2 == 1) is_inverted = !is_inverted;
    }
    return studied_->replay(lane, request);
}

}  // namespace bycatch
