#pragma once

#include <vector>

#include "checker/exec/program.hpp"
#include "checker/toolchain/files/source.hpp"

namespace bycatch::toolchain {

/// Finds the files that a source uses in place of stdin and stdout. Names are followed through
/// variables, parameters, concatenation, path joins and conditionals. A log is not listed, nor is a
/// file that the program both writes and reads.
std::vector<exec::LocalFile> find_local_files(const Tokens& tokens);

/// Whether the source has a word that opens files, even in a macro that may never be used.
bool may_open_files(const Tokens& tokens);

bool writes_files(const Tokens& tokens);

/// The file that a runtime's message says was not found; empty if it says no such thing.
std::string missing_file_in(std::string_view message);

}  // namespace bycatch::toolchain
