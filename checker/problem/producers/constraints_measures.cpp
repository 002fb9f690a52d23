#include "checker/problem/producers/constraints_measures.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/strings.hpp"

namespace bycatch {
namespace {

using constraints::Variable;

/// Other kinds of variable are hashes, or are derived from numbers and lengths.
bool is_measured(const Variable& variable) {
    return variable.kind == Variable::Kind::number || variable.kind == Variable::Kind::length;
}

std::int64_t just_below(double bound) {
    constexpr double kLargestChoice = 9e18;
    return static_cast<std::int64_t>(std::ceil(std::min(bound, kLargestChoice))) - 1;
}

/// Returns ceilings that keep an input below each bound. Large values are always capped. The
/// largest remaining variable is capped too, unless `spares_sizes` is set and a value was capped.
constraints::Ceilings ceilings_below(const std::vector<InputSize>& bounds,
                                     const constraints::Model& model, bool spares_sizes) {
    constexpr double kLargeValue = 16;
    constraints::Ceilings ceilings;
    for (const InputSize& bound : bounds) {
        std::vector<constraints::Id> lowered;
        std::optional<constraints::Id> largest_other;
        for (constraints::Id id = 0; id < model.variables.size(); ++id) {
            if (!model.variables[id].is_size && bound[id] > kLargeValue) {
                lowered.push_back(id);
            } else if (!largest_other || bound[id] > bound[*largest_other]) {
                largest_other = id;
            }
        }
        if (largest_other && (!spares_sizes || lowered.empty())) lowered.push_back(*largest_other);
        for (const constraints::Id id : lowered) {
            constraints::Number& ceiling =
                ceilings.try_emplace(id, constraints::kInfinite).first->second;
            ceiling = std::min<constraints::Number>(ceiling, just_below(bound[id]));
        }
    }
    return ceilings;
}

}  // namespace

InputSize size_by_variables(const constraints::Model& model, std::string_view input,
                            const std::vector<constraints::Interval>& seen) {
    InputSize size(model.variables.size() + 1);
    for (std::size_t id = 0; id < seen.size(); ++id) {
        if (is_measured(model.variables[id]) && !seen[id].empty())
            size[id] = static_cast<double>(std::max(-seen[id].low, seen[id].high));
    }
    while (!text::take_token(input).empty()) ++size.back();
    return size;
}

Measures measures_of(const constraints::Model& model) {
    Measures measures{.of = [&model](std::string_view input) {
        return size_by_variables(model, input, constraints::read_input(model, input).seen);
    }};
    measures.names.clear();
    for (const Variable& variable : model.variables) {
        const bool is_shown = is_measured(variable) && variable.decimals == 0;
        measures.names.push_back(is_shown ? variable.name + "={}" : "");
    }
    measures.names.emplace_back("{} values");
    return measures;
}

std::optional<constraints::Generated> within_capacity(const Problem& problem,
                                                      const constraints::Model& model,
                                                      std::int64_t number, bool at_speed,
                                                      const CappedGenerator& generate) {
    const Capacity* capacity = problem.reference ? problem.reference->capacity(at_speed) : nullptr;
    if (capacity == nullptr) return generate({});
    const std::vector<InputSize> bounds = capacity->bounds();
    constraints::Ceilings ceilings = ceilings_below(bounds, model, /*spares_sizes=*/true);
    // The ceilings vary, since values at the highest one would make every case slow.
    constexpr std::array kPowers{1.0, 0.8, 0.6, 0.4};
    for (auto& [id, ceiling] : ceilings) {
        if (!model.variables[id].is_size)
            ceiling = just_below(
                1 + std::pow(static_cast<double>(ceiling), kPowers.at(number % kPowers.size())));
    }
    auto made = generate(ceilings);
    if (!made || !capacity->rules_out(size_by_variables(model, made->input, made->seen)))
        return made;
    return generate(ceilings_below(bounds, model, /*spares_sizes=*/false));
}

}  // namespace bycatch
