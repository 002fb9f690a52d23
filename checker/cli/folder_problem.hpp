#pragma once

// Combines the folder of --problem, or the one in which the program lies, with the other options.

#include "checker/cli/problems.hpp"

namespace bycatch::cli {

/// The folder in which a program lies.
Path folder_of(const Path& program);

/// Loads the folder of --problem, or else the programs' own unless the options name both the
/// answers and the inputs. Throws Error.
std::optional<folders::ProblemFolder> find_folder(const Options& options, Purpose purpose);

/// The folder's spec, with the right solutions that are not under test as its references.
ProblemSpec spec_of(const folders::ProblemFolder& folder, const Options& options);

/// Adds what the folder's statement gives to `spec`, and notes in the report what that uses. Throws
/// Error, naming what to add, if a part is missing or in doubt.
void settle_folder(folders::ProblemFolder& folder, ProblemSpec& spec, const Options& options,
                   Purpose purpose, Report& report);

/// Where failures are saved. By default that is never inside the folder of --problem.
Path out_folder(const Options& options);

}  // namespace bycatch::cli
