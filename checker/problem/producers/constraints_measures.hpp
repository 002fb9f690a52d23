#pragma once

// With constraints an input is measured name by name, so a reference that is slow for a large k is
// still asked about a large n.

#include "checker/problem/problem.hpp"
#include "generator/constraints/generate/generator.hpp"

namespace bycatch {

/// The largest magnitude of each variable, and last the number of values.
InputSize size_by_variables(const constraints::Model& model, std::string_view input,
                            const std::vector<constraints::Interval>& seen);
/// The model must outlive them.
Measures measures_of(const constraints::Model& model);

using CappedGenerator =
    std::function<std::optional<constraints::Generated>(const constraints::Ceilings&)>;

/// An input that the reference is likely to answer, at all or `at_speed`. Values are lowered first,
/// and sizes only if that is not enough. By the case's `number`, they are lowered more or less far.
std::optional<constraints::Generated> within_capacity(const Problem& problem,
                                                      const constraints::Model& model,
                                                      std::int64_t number, bool at_speed,
                                                      const CappedGenerator& generate);

}  // namespace bycatch
