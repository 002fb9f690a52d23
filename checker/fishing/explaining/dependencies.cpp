#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

#include <fmt/format.h>

#include "checker/fishing/explaining/explain.hpp"
#include "fishing/limits.hpp"
#include "generator/fishing/plan.hpp"

namespace bycatch::fishing {
namespace {

std::size_t index_of_largest(const Instance& instance, int Shark::*field) {
    const auto& sharks = instance.sharks;
    return std::max_element(sharks.begin(), sharks.end(),
                            [&](auto& a, auto& b) { return a.*field < b.*field; }) -
           sharks.begin();
}

/// The counterexample with each valid one of these values in one field of one shark.
std::vector<Instance> with_each(const Instance& instance, std::size_t index, int Shark::*field,
                                const std::vector<int>& values) {
    std::vector<Instance> variants;
    for (const int value : values) {
        Instance variant = instance;
        variant.sharks[index].*field = value;
        if (is_valid(variant)) variants.push_back(std::move(variant));
    }
    return variants;
}

std::string try_line_order(Interview& interview) {
    Instance reversed = interview.counterexample().instance;
    std::reverse(reversed.sharks.begin(), reversed.sharks.end());
    if (reversed.count() < 2 || !interview.passes_all({reversed})) return "";
    return reversed.count() == 2 ? "passes if the two lines are swapped"
                                 : "passes if the order of the lines is reversed";
}

std::string of_shark(const Instance& instance, std::size_t index) {
    return instance.count() > 1 ? fmt::format(" for shark {}", index + 1) : "";
}

std::string try_lower_speeds(Interview& interview) {
    const Instance& instance = interview.counterexample().instance;
    const std::size_t fastest = index_of_largest(instance, &Shark::speed);
    const int speed = instance.sharks[fastest].speed;
    std::vector<int> lower(speed);
    std::iota(lower.rbegin(), lower.rend(), 0);
    if (speed < 3 || !interview.passes_all(with_each(instance, fastest, &Shark::speed, lower)))
        return "";
    return fmt::format("passes with any speed below {}{}", speed, of_shark(instance, fastest));
}

std::string try_lower_sizes(Interview& interview) {
    constexpr int kSamples = 32;
    const Instance& instance = interview.counterexample().instance;
    const std::size_t largest = index_of_largest(instance, &Shark::size);
    const int size = instance.sharks[largest].size;
    if (size <= instance.count() + kSamples) return "";
    std::vector<int> lower(kSamples);
    for (int i = 0; i < kSamples; ++i) lower[i] = size - 1 - (size - 1) * i / kSamples;
    const std::vector<Instance> variants = with_each(instance, largest, &Shark::size, lower);
    if (!interview.passes_all(variants)) return "";
    return fmt::format("passes with a size below {}{} ({} tried)", size,
                       of_shark(instance, largest), variants.size());
}

std::string try_one_shark_fewer(Interview& interview) {
    constexpr int kSamples = 8;
    const Instance& instance = interview.counterexample().instance;
    std::vector<Instance> variants(kSamples, instance);
    for (int i = 0; i < kSamples; ++i) {
        variants[i].sharks.erase(variants[i].sharks.begin() +
                                 (instance.count() - 1) * i / (kSamples - 1));
    }
    if (!interview.passes_all(variants)) return "";
    return fmt::format("passes with {} sharks, one fewer ({} ways tried)", instance.count() - 1,
                       kSamples);
}

/// A change that any input can undergo. On one input it may hide the failure by chance, so it is
/// named only if it hides many, and lets no other input fail.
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
         std::sort(input.sharks.begin(), input.sharks.end(), [](const Shark& a, const Shark& b) {
             return std::tie(a.row, a.col) < std::tie(b.row, b.col);
         });
     }},
    {"with each speed reduced modulo its period",
     [](Instance& input) {
         for (Shark& shark : input.sharks) shark.speed %= input.grid.period_along(shark.direction);
     }},
    {"when no shark swims up or down", stop_those_on_axis<true>},
    {"when no shark swims left or right", stop_those_on_axis<false>},
    {"when no two sharks meet", remove_the_eaten},
    {"when no shark bounces", remove_those_that_bounce},
}};

/// Looks for more failures near the counterexample, for a bug that general inputs rarely show.
void gather_neighbours(Interview& interview) {
    constexpr int kNeighbours = 120;
    std::vector<Instance> neighbours;
    for (int i = 0; i < kNeighbours; ++i) {
        Random random(1, i);
        Instance near = interview.counterexample().instance;
        near.grid.rows += random.pick({0, 0, 1, 2});
        near.grid.cols += random.pick({0, 0, 1, 2});
        if (random.one_in(2)) near.sharks.push_back({.size = random.in({1, 50})});
        Shark& changed =
            random.one_in(2) ? near.sharks.back() : near.sharks[random.below(near.sharks.size())];
        near.grid.put(changed, random.below(near.grid.cells()));
        changed.direction = static_cast<Direction>(random.in({1, 4}));
        changed.speed += random.in({0, 3});
        if (is_valid(near)) neighbours.push_back(std::move(near));
    }
    interview.ask(neighbours);
}

/// Slow and crowded, so that much still happens in them under any remedy.
std::vector<Instance> busy_inputs() {
    constexpr int kCount = 100;
    std::vector<Instance> inputs;
    for (int i = 0; i < kCount; ++i) {
        Random random(2, i);
        const Plan plan{.rows = {3, 8},
                        .cols = {3, 6},
                        .sharks = {12, 30},
                        .speed = {0, random.pick({1, 2, 3, 20})},
                        .layout = Layout::meetings};
        inputs.push_back(realise(plan, random));
    }
    return inputs;
}

Sentences try_remedies(Interview& interview) {
    constexpr std::size_t kFewestFailures = 12;
    constexpr std::size_t kMostFailures = 60;
    if (interview.failures().size() < kMostFailures / 2) gather_neighbours(interview);
    std::vector<Instance> inputs = interview.failures();
    if (inputs.size() < kFewestFailures) return {};
    inputs.resize(std::min(inputs.size(), kMostFailures));
    for (Instance& busy : busy_inputs()) inputs.push_back(std::move(busy));

    Sentences found;
    for (const Remedy& remedy : kRemedies) {
        std::vector<Instance> remedied = inputs;
        std::for_each(remedied.begin(), remedied.end(), remedy.apply);
        if (interview.passes_all(remedied))
            found.push_back(
                fmt::format("passes {} (all {} such inputs tried)", remedy.phrase, inputs.size()));
    }
    return found;
}

}  // namespace

Sentences find_dependencies(Interview& interview) {
    const Instance& counterexample = interview.counterexample().instance;
    if (counterexample.sharks.empty()) return {};
    Sentences found;
    if (counterexample.count() > kMostProbedSharks) {
        found = {try_one_shark_fewer(interview)};
    } else {
        found = {try_lower_speeds(interview), try_lower_sizes(interview)};
        // Beside a bug that needs one large value, the remedies hold for no reason worth telling.
        constexpr int kLarge = 50;
        const auto is_large = [](const Shark& shark) {
            return std::max(shark.speed, shark.size) > kLarge;
        };
        const bool has_limit =
            !(found[0] + found[1]).empty() &&
            std::any_of(counterexample.sharks.begin(), counterexample.sharks.end(), is_large);
        for (std::string& remedy : has_limit ? Sentences() : try_remedies(interview))
            found.push_back(std::move(remedy));
    }
    found.insert(found.begin(), try_line_order(interview));
    std::erase(found, "");
    return found;
}

}  // namespace bycatch::fishing
