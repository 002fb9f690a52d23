#pragma once

#include "checker/problem/problem.hpp"
#include "generator/fishing/generator.hpp"

namespace bycatch::fishing {

/// The kind of cases that the user has asked for.
struct Taste {
    std::string profile = "mixed";
    Ranges ranges;
};

/// Adds the generated cases and, where the taste leaves the choice to us, the boxes of small
/// inputs, the boundary and the heaviest. Throws Error if the ranges cannot be met.
void add_sources(Problem& problem, std::int64_t seed, const Taste& taste);

}  // namespace bycatch::fishing
