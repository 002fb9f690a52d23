#pragma once

// Why a program is wrong, from its outputs alone.

#include <vector>

#include "checker/fishing/explaining/board.hpp"
#include "checker/fishing/explaining/interview.hpp"
#include "checker/fishing/mistakes/catalogue.hpp"

namespace bycatch::fishing {

/// If `wrong_output` is a number, all that the functions below find, which the board then shows.
Explanation explain(Board& board, std::string_view wrong_output, const Prober& probe);

struct Match {
    const Mistake* mistake;
    const Rules* form;
    std::string evidence;
};

/// The mistakes whose outputs the program matches on every further input, among them many that
/// tell the mistake from the right answer and from each other mistake that still fits.
std::vector<Match> diagnose(Interview& interview);

struct CatchDifference {
    Sentences sentences;
    std::vector<int> sharks;  ///< The ids that they name.
};

/// How the program's catch differs from the right one, if its total can be read as a catch.
CatchDifference compare_catches(Interview& interview);

/// Changes of the input that make the failure go away.
Sentences find_dependencies(Interview& interview);

}  // namespace bycatch::fishing
