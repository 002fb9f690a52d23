#pragma once

// With constraints each variable is a measure, so a reference that is slow for a large k is still
// run on a large n.

#include "checker/problem/problem.hpp"
#include "generator/constraints/generate/generator.hpp"

namespace bycatch {

/// The largest magnitude of each variable, and last the number of values.
InputSize size_by_variables(const constraints::Model& model, std::string_view input,
                            const std::vector<constraints::Interval>& seen);
/// The model must outlive the result.
Measures measures_of(const constraints::Model& model);

using CappedGenerator =
    std::function<std::optional<constraints::Generated>(const constraints::Ceilings&)>;

/// Generates an input that the reference should answer, or with `at_speed` answer quickly. Values
/// are lowered first, and sizes only if needed. `number` varies how far values are lowered.
std::optional<constraints::Generated> within_capacity(const Problem& problem,
                                                      const constraints::Model& model,
                                                      std::int64_t number, bool at_speed,
                                                      const CappedGenerator& generate);

}  // namespace bycatch
