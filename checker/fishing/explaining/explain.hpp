#pragma once

// Why a program is wrong, from its outputs alone.

#include <vector>

#include "checker/fishing/explaining/board.hpp"
#include "checker/fishing/explaining/interview.hpp"
#include "checker/fishing/explaining/suspects.hpp"

namespace bycatch::fishing {

/// If `wrong_output` is a number, all that the functions below find, which the board then shows.
Explanation explain(Board& board, std::string_view wrong_output, const Prober& probe);

/// Gives only the last token of each output.
Prober reading_last_tokens(Prober probe);

struct TotalSearch {
    std::optional<Testimony> wrong;  ///< Shrunk.
    int tried = 0;
    int right = 0;
};

/// For a program whose total was right on the counterexample.
TotalSearch look_for_a_wrong_total(Interview& interview);

struct Finding {
    std::vector<Suspect> suspects;  ///< Several only if no input tells them apart.
    std::string evidence;
};

/// The suspects whose outputs the program matches on every further input, among them many that
/// tell a suspect from the right answer and from each other suspect that still fits.
Finding diagnose(Interview& interview);

struct CatchDifference {
    std::vector<std::string> sentences;
    std::vector<int> sharks;  ///< The ids that they name.
};

/// How the program's catch differs from the right one, if its total can be read as a catch.
CatchDifference compare_catches(Interview& interview);

/// Changes of the input that make the failure go away. `model` gives the program's outputs, and is
/// null if its mistake is unknown.
std::vector<std::string> find_dependencies(Interview& interview, const Rules* model);
/// The kinds of input among which a search has found no failure.
std::vector<std::string> try_general_claims(Interview& interview, const Rules* model);

}  // namespace bycatch::fishing
