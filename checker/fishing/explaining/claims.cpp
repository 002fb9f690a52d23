// Makes claims such as "passes when no shark bounces", each only after a search fails to refute it.

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <tuple>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/fishing/explaining/explain.hpp"
#include "fishing/limits.hpp"
#include "generator/fishing/plan.hpp"

namespace bycatch::fishing {
namespace {

/// A remedy is a change that applies to any input. It may hide one failure by chance, so it is
/// reported only if it hides many, and no input is found that still fails after it.
struct Remedy {
    const char* phrase;
    void (*apply)(Instance&);
};

template <bool Vertical>
void stop_those_on_axis(Instance& instance) {
    for (Shark& shark : instance.sharks) {
        if (is_vertical(shark.direction) == Vertical) shark.speed = 0;
    }
}

void remove_the_eaten(Instance& instance) {
    for (const Second& second : record_course(instance).seconds) {
        for (const Meal& meal : second.events.meals) instance.sharks[meal.eaten].size = 0;
    }
    std::erase_if(instance.sharks, [](const Shark& shark) { return shark.size == 0; });
}

/// Each removal may spare a shark from being eaten, and so let it reach a wall.
void remove_those_that_bounce(Instance& instance) {
    for (std::size_t removed = 1; removed > 0;) {
        for (const Second& second : record_course(instance).seconds) {
            for (const int id : second.events.bounced) instance.sharks[id].size = 0;
        }
        removed =
            std::erase_if(instance.sharks, [](const Shark& shark) { return shark.size == 0; });
    }
}

constexpr std::array<Remedy, 7> kRemedies{{
    {"on a square grid",
     [](Instance& input) {
         input.grid.rows = input.grid.cols = std::max(input.grid.rows, input.grid.cols);
     }},
    {"with the lines sorted by row and column",
     [](Instance& input) {
         std::ranges::sort(input.sharks, [](const Shark& a, const Shark& b) {
             return std::tie(a.row, a.col) < std::tie(b.row, b.col);
         });
     }},
    {"with each speed reduced modulo its period",
     [](Instance& input) {
         for (Shark& shark : input.sharks) shark.speed %= input.grid.period_along(shark.direction);
     }},
    {"when no two sharks meet", remove_the_eaten},
    {"when no shark swims up or down", stop_those_on_axis<true>},
    {"when no shark swims left or right", stop_those_on_axis<false>},
    {"when no shark bounces", remove_those_that_bounce},
}};

/// The input with one shark changed or added, on a grid that may have grown.
Instance neighbour_of(Instance near, Random& random) {
    constexpr Range kSizes{1, 50};
    if (random.one_in(2)) near.grid.rows += random.in({0, 2});
    if (random.one_in(2)) near.grid.cols += random.in({0, 2});
    const bool added = near.sharks.empty() || random.one_in(2);
    if (added) near.sharks.push_back({.size = random.in(kSizes)});
    Shark& changed = added ? near.sharks.back() : near.sharks[random.below(near.sharks.size())];
    near.grid.put(changed, random.below(near.grid.cells()));
    changed.direction = static_cast<Direction>(random.in({1, 4}));
    changed.speed = random.one_in(2) ? random.in({0, 2}) : changed.speed + random.in({0, 3});
    return near;
}

/// Looks for more failures near the counterexample, for a bug that general inputs rarely show.
void gather_neighbours(Interview& interview) {
    constexpr int kNeighbours = 120;
    Random random(1, 0);
    std::vector<Instance> neighbours;
    for (int i = 0; i < kNeighbours; ++i) {
        Instance near = neighbour_of(interview.counterexample().instance, random);
        if (is_valid(near)) neighbours.push_back(std::move(near));
    }
    interview.ask(neighbours);
}

Instance remedied(Instance instance, const Remedy& remedy) {
    remedy.apply(instance);
    return instance;
}

/// Draws a slow, crowded input, in which many events remain after any remedy.
Instance busy_input(Random& random) {
    const SeaPlan plan{.rows = {3, 10},
                       .cols = {3, 6},
                       .sharks = {12, kMostProbedSharks},
                       .speed = {0, random.pick({1, 1, 2, 3, 20})},
                       .layout = random.pick({Layout::meetings, Layout::scattered})};
    return realise(plan, random);
}

/// How much of an input the remedy changes.
std::size_t distance_from(const Remedy& remedy, const Instance& instance) {
    const Instance cured = remedied(instance, remedy);
    std::size_t distance = cured.grid.cells() - instance.grid.cells() + (cured == instance ? 0 : 1);
    for (const Shark& shark : instance.sharks)
        distance += std::ranges::count(cured.sharks, shark) == 0 ? 1 : 0;
    return distance;
}

/// Returns the inputs that are answered wrongly, or nothing if not all could be tried.
using Failing = std::function<std::optional<std::vector<Instance>>(const std::vector<Instance>&)>;

/// Searches for an input that still fails after the remedy. Each round mutates the failures that
/// the remedy changes least, and tries them with and without the remedy, along with new busy
/// inputs. Returns how many remedied inputs passed, or nothing unless all did.
std::optional<int> attack(const Remedy& remedy, std::vector<Instance> failures, int rounds,
                          const Failing& failing_among) {
    constexpr std::size_t kParents = 8;
    constexpr int kChildren = 16;
    Random random(2, 0);
    int passed = 0;
    for (int round = 0; round < rounds; ++round) {
        std::vector<std::tuple<std::size_t, int, std::size_t>> nearest;
        nearest.reserve(failures.size());
        for (const Instance& failure : failures)
            nearest.emplace_back(distance_from(remedy, failure), failure.count(), nearest.size());
        std::ranges::sort(nearest);
        std::vector<Instance> parents;
        for (std::size_t i = 0; i < std::min(kParents, nearest.size()); ++i)
            parents.push_back(failures[std::get<2>(nearest[i])]);

        std::vector<Instance> children;
        std::vector<Instance> cured;
        for (int i = 0; i < kChildren; ++i) {
            cured.push_back(remedied(busy_input(random), remedy));
            Instance child = neighbour_of(random.pick(parents), random);
            if (!is_valid(child)) continue;
            cured.push_back(remedied(child, remedy));
            if (cured.back() != child) children.push_back(std::move(child));
        }
        const auto refuting = failing_among(cured);
        if (!refuting || !refuting->empty()) return std::nullopt;
        passed += static_cast<int>(cured.size());
        failures = failing_among(children).value_or(std::vector<Instance>());
        failures.insert(failures.end(), parents.begin(), parents.end());
    }
    return passed;
}

Failing failures_of(Interview& interview) {
    return [&interview](const std::vector<Instance>& inputs) {
        std::vector<Instance> failing;
        const std::vector<Testimony> heard = interview.ask(inputs);
        for (const Testimony& testimony : heard) {
            if (!testimony.passes()) failing.push_back(testimony.instance);
        }
        return heard.size() == inputs.size() ? std::optional(failing) : std::nullopt;
    };
}

Failing failures_of(const Rules& model) {
    return [&model](std::vector<Instance> inputs) {
        std::erase_if(inputs, [&](const Instance& instance) {
            return simulate(instance, model) == simulate(instance);
        });
        return std::optional(inputs);
    };
}

}  // namespace

std::vector<std::string> try_general_claims(Interview& interview, const Rules* model) {
    constexpr std::size_t kFewestFailures = 12;
    constexpr std::size_t kMostFailures = 60;
    // Most of the search uses the model, if there is one, since simulating costs no run.
    constexpr int kRoundsOnAModel = 25;
    const int rounds_on_the_program = model != nullptr ? 2 : 12;

    if (interview.failures().size() < kMostFailures / 2) gather_neighbours(interview);
    std::vector<Instance> failures = interview.failures();
    if (failures.size() < kFewestFailures) return {};
    failures.resize(std::min(failures.size(), kMostFailures));

    std::vector<std::string> claims;
    for (const Remedy& remedy : kRemedies) {
        std::vector<Instance> cured = failures;
        std::ranges::for_each(cured, remedy.apply);
        if (model != nullptr && (!failures_of(*model)(cured)->empty() ||
                                 !attack(remedy, failures, kRoundsOnAModel, failures_of(*model))))
            continue;
        if (!interview.passes_all(cured)) continue;
        if (const auto passed =
                attack(remedy, failures, rounds_on_the_program, failures_of(interview))) {
            claims.push_back(fmt::format("passes {}, in each of {} tries", remedy.phrase,
                                         text::with_commas(*passed + std::ssize(cured))));
            // The later remedies make meetings rare, and would seem to work for that reason alone.
            if (remedy.apply == remove_the_eaten) break;
        }
    }
    return claims;
}

}  // namespace bycatch::fishing
