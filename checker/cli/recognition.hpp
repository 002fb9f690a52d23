#pragma once

// When no option names a problem, the inputs show whether the built-in one is meant.

#include "checker/cli/options.hpp"

namespace bycatch::cli {

/// Whether the files of --input belong to another problem, so only their answer files judge.
bool are_samples_of_another_problem(const Options& options);

/// Builds the first generator, if any, and samples its output to decide. Throws Error.
bool is_generator_of_another_problem(const Options& options,
                                     const std::vector<ProgramSpec>& generators,
                                     const ToolOptions& tools);

}  // namespace bycatch::cli
