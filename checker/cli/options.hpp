#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/problem/built_in.hpp"
#include "checker/search/search.hpp"

namespace bycatch::cli {

struct Options {
    const BuiltInProblem* built_in = nullptr;
    std::string built_in_option;  ///< The name of one given option of the built-in generator.

    std::vector<std::string> files;  ///< The PROGRAMs, or validate's FILEs.
    std::vector<std::string> commands;
    std::vector<std::string> inputs;

    std::optional<std::int64_t> seed;
    Settings settings;
    int jobs = 0;

    toolchain::BuildOptions build;
    bool cold = false;
    bool no_sanitize = false;

    std::string problem_folder;
    std::string reference;
    std::string constraints;
    std::string statement;
    std::vector<std::string> generators;
    std::vector<exec::Command> generator_arguments;  ///< One for all, or one for each.
    std::string validator;
    std::optional<exec::Command> validator_arguments;
    std::string output_checker;
    std::string interactor;
    std::optional<double> tolerance;
    bool ignore_case = false;
    bool exact = false;
    exec::Command tool_flags;

    std::string out;
    bool no_saved = false;
    bool watch = false;
    bool json = false;
    bool help = false;

    /// The options that a replay must repeat, as words.
    exec::Command for_replay;

    bool has_programs() const { return !files.empty() || !commands.empty(); }
    bool tests_the_file(const std::string& file) const;
    /// Whether `file` is the reference, built alike. Other flags, such as -DFAST, make it differ.
    bool is_its_own_reference(const std::string& file) const;
    bool has_own_problem() const {
        return !reference.empty() || !output_checker.empty() || !problem_folder.empty() ||
               !constraints.empty() || !validator.empty() || !interactor.empty();
    }
    bool says_how_to_compare() const { return tolerance || ignore_case || exact; }
};

/// The groups of options that a subcommand takes, as bits.
enum Group : unsigned {
    kInput = 1U << 0U,
    kSearch = 1U << 1U,
    kCases = 1U << 2U,
    kPrograms = 1U << 3U,
    kOwnProblem = 1U << 4U,
    kSaving = 1U << 5U,
    kDrawing = 1U << 6U,
    kConstraints = 1U << 7U,
    kStatement = 1U << 8U,
    kWatch = 1U << 9U,
};

/// Stores the built-in problem's options in `built_in`. Throws Error, naming the option.
Options parse_options(const std::vector<std::string>& arguments, unsigned groups,
                      BuiltInProblem& built_in);
std::string describe_options(unsigned groups, BuiltInProblem& built_in);

}  // namespace bycatch::cli
