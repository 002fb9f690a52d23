#pragma once

// Combines the folder of --problem with the other options.

#include "checker/cli/problems.hpp"

namespace bycatch::cli {

/// The folder's spec, with the right solutions that are not under test as its references.
ProblemSpec spec_of(const folders::ProblemFolder& folder, const Options& options);

/// Notes in the report what `spec` uses. Throws Error, naming what to add, if a part is missing.
void settle_folder(folders::ProblemFolder& folder, ProblemSpec& spec, const Options& options,
                   Purpose purpose, Report& report);

/// Returns `out`, moved beside the problem's folder if the current folder is inside that one.
Path out_beside(const Path& folder, const Path& out);

}  // namespace bycatch::cli
