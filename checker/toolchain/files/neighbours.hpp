#pragma once

// A program runs in a scratch folder, where it must still find its neighbours: the tables, modules
// and scripts beside its source. A file that it reads in place of stdin gets the case instead.

#include <vector>

#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {

/// False if the file's name or its use shows that it stands for stdin or stdout.
bool may_be_data(const exec::LocalFile& file);
/// As `may_be_data`, for a file that also exists beside the source.
bool may_be_data_beside(const exec::LocalFile& file, const Program& program);

/// Whether the source shows any sign of using a file beside it, other than its input.
bool may_use_neighbours(const Workpiece& work, const Program& program);

/// Lists the files to copy: those that the code names, and a bounded amount of the nearest others.
std::vector<exec::Neighbour> neighbours_of(const Workpiece& work);

/// Lists the neighbours that an executable script mentions by name.
std::vector<exec::Neighbour> neighbours_named_in(const Path& executable);

/// Decides which local files receive the case, and which are the program's own data. Where the
/// source does not tell, the built program is run to find out.
void settle_local_files(const Workpiece& work, Program& program);

}  // namespace bycatch::toolchain
