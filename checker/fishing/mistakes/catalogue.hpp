#pragma once

#include <string>
#include <vector>

#include "problem/simulation.hpp"

namespace bycatch::fishing {

/// A small named variation on one step of the simulation.
struct Mistake {
    std::string name;
    std::string what;
    std::string look_for;
    /// The ways in which programs make it. The first is the plainest.
    std::vector<Rules> forms;
};

const std::vector<Mistake>& catalogue();

// The catalogue's chapters.
std::vector<Mistake> catching_mistakes();
std::vector<Mistake> swimming_mistakes();
std::vector<Mistake> eating_mistakes();
std::vector<Mistake> live_grid_mistakes();

/// Each form as it is, taking the sharks in the order of their lines; then as a program has it
/// that finds them by scanning its grid row by row, or column by column.
std::vector<Rules> in_every_order(const std::vector<Rules>& forms);

}  // namespace bycatch::fishing
