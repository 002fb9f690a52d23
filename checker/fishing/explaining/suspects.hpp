#pragma once

// Matches the catalogue of mistakes against a program's outputs. Nothing here runs the program.

#include <vector>

#include "checker/fishing/explaining/interview.hpp"
#include "checker/fishing/mistakes/catalogue.hpp"

namespace bycatch::fishing {

struct Slip {
    const Mistake* mistake;
    Form form;
};

/// One mistake, or two that are made together.
struct Suspect {
    std::vector<Slip> slips;
    Rules rules;
};

/// Returns the simplest suspects that reproduce every output: single mistakes in their usual forms,
/// or else in any variation, or else pairs. Each mistake or pair appears once.
std::vector<Suspect> suspects_for(std::vector<Testimony> testimonies);

}  // namespace bycatch::fishing
