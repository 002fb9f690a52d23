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
    ProblemSpec spec;  ///< Has no references yet; they are taken from `solutions`.
    std::vector<KnownSolution> solutions;  ///< The preferred reference is the first right one.
    bool has_several_answers = false;      ///< Several outputs may be right.
    /// Phrases for error messages, on where this kind of folder keeps a reference and inputs.
    std::string place_of_reference;
    std::string place_of_inputs;
    std::vector<std::string> unused;  ///< What is ignored, each with the reason.
};

/// Reads a folder of any kind, and runs nothing. Throws Error.
ProblemFolder load_folder(const Path& path);

/// Returns two or three lines on what is used of a folder, after the options have overridden it.
std::vector<std::string> summarise(const ProblemFolder& folder, const ProblemSpec& used,
                                   const Path& path);

}  // namespace bycatch::folders
