#pragma once

// A program runs in a scratch folder, where it must still find the files beside its source: a
// table, a module, another script. A file that it reads in place of stdin is not one of those.

#include <vector>

#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {

/// False if the file's name or its use shows that it stands for stdin or stdout.
bool may_be_data(const exec::LocalFile& file);

/// Whether the source shows any sign of using a file beside it, other than its input.
bool looks_around(const Workpiece& work, const Program& program);

/// As many as can be copied in a moment: first those that the code names, then the nearest.
std::vector<exec::Neighbour> neighbours_of(const Workpiece& work);

/// Those whose names stand in an executable script.
std::vector<exec::Neighbour> neighbours_named_in(const Path& executable);

/// Decides which of its local files get the case, and which are its own data. Where the source
/// does not tell, the built program is run to find out.
void settle_local_files(const Workpiece& work, Program& program);

}  // namespace bycatch::toolchain
