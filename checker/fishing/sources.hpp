#pragma once

#include "checker/problem/problem.hpp"
#include "generator/fishing/generator.hpp"

namespace bycatch::fishing {

/// The kind of cases that the user has asked for.
struct Taste {
    std::string profile = "mixed";
    Ranges ranges;
};

/// Adds the generated cases. Unless ranges are given, it also adds the exhaustive stage and, if the
/// profile reaches the limits, the boundary and heaviest stages. Throws Error on impossible ranges.
void add_sources(Problem& problem, std::int64_t seed, const Taste& taste);

}  // namespace bycatch::fishing
