#pragma once

// The catalogue, held against what a program has printed. Nothing here runs the program.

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

/// The simplest suspects that give every output of the testimonies: mistakes in their usual forms,
/// or else in any variation, or else pairs. Each name or pair of names comes once.
std::vector<Suspect> suspects_for(std::vector<Testimony> testimonies);

}  // namespace bycatch::fishing
