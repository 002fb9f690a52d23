#pragma once

#include "checker/problem/problem.hpp"
#include "generator/constraints/model/model.hpp"

namespace bycatch {

/// Throws Error, as `FILE:LINE: cause`.
constraints::Model load_constraints(const std::string& file);

/// Adds all that a constraints file gives: validity, cases for each stage, choices for the
/// shrinker, the limits reached, and an explainer. Throws Error, as `FILE:LINE: cause`.
void add_constraints(Problem& problem, const std::string& file, std::int64_t seed);

}  // namespace bycatch
