#pragma once

// The files outside the cache that a build depends on. Changes are detected by a stamp from `stat`,
// since reading hundreds of headers would slow every run.

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/system/files.hpp"

namespace bycatch::toolchain {

/// Absolute paths: the files that a build has read, and the missing paths at which a new file would
/// shadow a file that was read.
using Dependencies = std::set<Path>;

/// The stamp changes when the file is written or replaced, even if its size and date are kept. A
/// missing file has a stamp too.
std::string stamp_of(const Path& file);

/// The files that the first rule of a makefile depends on, as compilers write it.
Dependencies prerequisites_in(std::string_view makefile);

/// The entries of a list such as $CPATH, made absolute. An empty entry is the current folder.
std::vector<Path> paths_in(std::string_view list);

/// A cache ingredient for what a linker may read on account of these flags: the files that they
/// name, and the libraries in the folders of -L and $LIBRARY_PATH.
std::string identity_of_libraries(const std::vector<std::string>& flags);

}  // namespace bycatch::toolchain
