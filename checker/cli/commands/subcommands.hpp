#pragma once

#include <string_view>

#include "checker/cli/options.hpp"
#include "checker/search/result.hpp"

namespace bycatch::cli {

struct Subcommand {
    std::string_view name;
    std::string_view summary;
    std::string_view help;  ///< Usage and examples.
    unsigned option_groups;
    /// Prints its results, and returns the exit status.
    int (*run)(const Options&);
};

extern const Subcommand kStress;
extern const Subcommand kShrink;
extern const Subcommand kCheck;
extern const Subcommand kExplain;
extern const Subcommand kValidate;
extern const Subcommand kDraft;

/// Runs `bycatch` with these arguments, and returns the exit status.
int run_command_line(const std::vector<std::string>& arguments, BuiltInProblem& built_in);

}  // namespace bycatch::cli
