#pragma once

// What --problem makes of a folder, together with the other options.

#include "checker/cli/problems.hpp"

namespace bycatch::cli {

/// With its right solutions as the references, but for those under test.
ProblemSpec spec_of(const folders::ProblemFolder& folder, const Options& options);

/// Notes what the final spec uses. Throws Error, naming
/// what to add, if too little is left.
void settle_folder(folders::ProblemFolder& folder, ProblemSpec& spec, const Options& options,
                   Purpose purpose, Report& report);

/// `out`, unless that lies in the problem's folder, in which nothing is written: then beside it.
Path out_beside(const Path& folder, const Path& out);

}  // namespace bycatch::cli
