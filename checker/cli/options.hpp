#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/search/context.hpp"
#include "checker/toolchain/build.hpp"
#include "generator/fishing/generator.hpp"

namespace bycatch::cli {

struct Options {
    std::vector<std::string> files;  ///< The PROGRAMs, or validate's FILEs.
    std::vector<std::string> commands;
    std::vector<std::string> inputs;

    std::optional<std::int64_t> seed;
    std::string profile = "mixed";
    Ranges ranges;
    Settings settings;
    int jobs = 0;

    toolchain::BuildOptions build;
    bool cold = false;
    bool no_sanitize = false;

    std::string reference;
    std::string generator;
    exec::Command generator_arguments;
    std::string validator;
    std::string output_checker;
    std::optional<double> tolerance;

    std::string out = "bycatch-out";
    bool no_saved = false;
    bool json = false;
    bool help = false;
    std::optional<Range> seconds_drawn;

    /// The options that a replay must repeat, as words.
    exec::Command for_replay;

    bool has_programs() const { return !files.empty() || !commands.empty(); }
    bool has_own_problem() const { return !reference.empty() || !output_checker.empty(); }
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
};

/// Throws Error, naming the option.
Options parse_options(const std::vector<std::string>& arguments, unsigned groups);
std::string describe_options(unsigned groups);

}  // namespace bycatch::cli
