#pragma once

// These functions work out why a program is wrong from its outputs alone.

#include <vector>

#include "checker/fishing/explaining/board.hpp"
#include "checker/fishing/explaining/interview.hpp"
#include "checker/fishing/explaining/suspects.hpp"

namespace bycatch::fishing {

/// If `wrong_output` is a number, runs the analyses below and marks the results on the board.
Explanation explain(Board& board, std::string_view wrong_output, const Prober& probe);

struct Finding {
    std::vector<Suspect> suspects;  ///< Several only if no input tells them apart.
    std::string evidence;
};

/// Returns the suspects that match the program on every further input tried. Many of those inputs
/// are chosen to tell a suspect from the right answer, and from each other suspect that still fits.
Finding diagnose(Interview& interview);

struct CatchDifference {
    std::vector<std::string> sentences;
    std::vector<int> sharks;  ///< The ids of the sharks that the sentences name.
};

/// Says how the program's catch differs from the right one, if its totals reveal what it caught.
CatchDifference compare_catches(Interview& interview);

/// Describes changes of the input that make the failure go away. `model` simulates the program, and
/// is null if its mistake is unknown.
std::vector<std::string> find_dependencies(Interview& interview, const Rules* model);
/// The kinds of input among which a search has found no failure.
std::vector<std::string> try_general_claims(Interview& interview, const Rules* model);

}  // namespace bycatch::fishing
