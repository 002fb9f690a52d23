#pragma once

// When no option names a problem, the inputs show whether the built-in one is meant.

#include "checker/cli/options.hpp"
#include "checker/search/result.hpp"

namespace bycatch::cli {

/// Whether the files of --input belong to another problem, so only their answer files judge.
bool are_samples_of_another_problem(const Options& options);

/// Builds the first generator, if any, and samples its output to decide. Throws Error.
bool is_generator_of_another_problem(const Options& options,
                                     const std::vector<ProgramSpec>& generators,
                                     const ToolOptions& tools);

/// Whether the file has a name such as brute.py or ref.c.
bool is_named_as_reference(const std::string& file);

/// After a failure on the built-in problem, suggests the command for another problem if the file
/// names or the failures imply that one was meant. Otherwise returns an empty string.
std::string hint_at_another_problem(const std::vector<std::string>& files, const Report& report);

}  // namespace bycatch::cli
