#pragma once

#include <vector>

#include "checker/exec/program.hpp"
#include "checker/toolchain/files/source.hpp"

namespace bycatch::toolchain {

/// The files that a source uses in place of stdin and stdout. It follows names through variables,
/// parameters, concatenation, path joins and conditionals. A file that the program both writes and
/// reads, or keeps as a log, is its own affair and is not listed.
std::vector<exec::LocalFile> find_local_files(const Tokens& tokens);

/// Whether it has a word that opens files, even in a macro that may never be used.
bool may_open_files(const Tokens& tokens);

bool writes_files(const Tokens& tokens);

/// The file that a runtime's message says was not found; empty if it says no such thing.
std::string missing_file_in(std::string_view message);

}  // namespace bycatch::toolchain
