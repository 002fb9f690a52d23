#pragma once

#include <string>
#include <vector>

#include "checker/problem/spec.hpp"

namespace bycatch::folders {

/// A solution that the problem's setter has marked as right or as wrong.
struct KnownSolution {
    ProgramSpec program;
    bool is_right = true;
};

/// What a problem's folder holds.
struct ProblemFolder {
    std::string kind;  ///< "an ICPC package".
    ProblemSpec spec;  ///< But for its references, which are the right solutions.
    std::vector<KnownSolution> solutions;  ///< Of the right ones, the best reference comes first.
    bool has_several_answers = false;      ///< So that comparing tokens would not do.
    /// Where this kind of folder keeps a reference, and where its inputs, for what is missing.
    std::string place_of_reference;
    std::string place_of_inputs;
    std::vector<std::string> unused;  ///< Each with its reason.
};

/// Reads a folder of any kind, and runs nothing. Throws Error.
ProblemFolder load_folder(const Path& path);

/// Two or three lines on what is used of a folder, once the options have had their say.
std::vector<std::string> summarise(const ProblemFolder& folder, const ProblemSpec& used,
                                   const Path& path);

}  // namespace bycatch::folders
