#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "checker/problem/spec.hpp"

namespace bycatch::folders {

/// A solution that the problem's setter has marked as right or as wrong.
struct KnownSolution {
    ProgramSpec program;
    bool is_right = true;
};

/// For whom a folder is read.
struct Request {
    std::vector<Path> programs;  ///< Those under test.
    /// The user has named the folder. Otherwise the programs only lie in it, among anything.
    bool is_named = true;
    std::vector<Path> tools;  ///< Those that options name.
};

/// The parts of a problem, as the options can replace them.
enum class Part : std::uint8_t { reference, inputs, validator, judge, samples };

/// What a problem's folder holds.
struct ProblemFolder {
    std::string kind;  ///< "an ICPC package".
    ProblemSpec spec;  ///< The right `solutions` are not yet among its references.
    std::vector<KnownSolution> solutions;  ///< The preferred reference is the first right one.
    bool has_several_answers = false;      ///< Several outputs may be right.
    /// Phrases for error messages, on where this kind of folder keeps a reference and inputs.
    std::string place_of_reference;
    std::string place_of_inputs;
    std::vector<std::string> unused;  ///< What is ignored, each with the reason.
    std::set<std::string> warnings;
    std::string answer_extension = ".ans";
    bool is_interactive = false;
    bool has_scores = false;
    Path statement;
    std::multimap<Part, Path> doubts;  ///< The files in `spec` that may be another problem's.
    std::set<std::string> rivals;      ///< The programs of other problems in the folder.
    std::set<Path> paths_read;         ///< Every path that the loader asked for, found or not.

    void warn_of_key(const std::string& where) {
        warnings.insert(where + " is unknown, and is ignored; see whether it bears on a verdict");
    }
    bool has_inputs() const {
        return !spec.tests.empty() || !spec.generators.empty() || !spec.validators.empty() ||
               !spec.constraints.empty() || !statement.empty();
    }
    bool is_bare() const {
        return !has_inputs() && solutions.empty() && !spec.checker && !spec.interactor;
    }
};

/// Reads a folder of any kind, and runs nothing. Throws Error.
ProblemFolder load_folder(const Path& path, const Request& request = {});

/// The tests that a folder holds for these programs, in any layout that a plain folder may have.
std::vector<FixedTest> load_tests(const Path& path, const std::vector<Path>& programs);

/// Whether two files hold the same bytes.
bool is_a_copy_of(const Path& one, const Path& other);

/// What is used of a folder, after the options have overridden it.
struct Summary {
    std::string parts;  ///< "reference brute.py; 2 fixed tests".
    std::string rules;  ///< How outputs are judged, and the limits.
    bool has_usual_rules = true;

    std::string as_one_line() const {
        if (has_usual_rules) return parts;
        return parts.empty() ? rules : parts + "; " + rules;
    }
};

Summary summarise(const ProblemFolder& folder, const ProblemSpec& used);

}  // namespace bycatch::folders
