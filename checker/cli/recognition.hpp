#pragma once

// When no option names a problem, the inputs show whether the built-in one is meant.

#include "checker/cli/options.hpp"

namespace bycatch::cli {

/// Whether the files of --input are to be held to their answer files alone.
bool are_samples_of_another_problem(const Options& options);

/// Builds the first generator, if there is one, and looks at a few of its cases. Throws Error.
bool is_generator_of_another_problem(const Options& options,
                                     const std::vector<ProgramSpec>& generators,
                                     const ToolOptions& tools);

}  // namespace bycatch::cli
