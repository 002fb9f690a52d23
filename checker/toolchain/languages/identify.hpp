#pragma once

#include <string>
#include <vector>

#include "checker/toolchain/languages/languages.hpp"

namespace bycatch::toolchain {

/// What a path that was given as a program holds.
struct Sources {
    std::string main;  ///< The file itself, or the one in a folder where the program starts.
    std::vector<Path> companions;  ///< The folder's other sources.
    /// Those that it may be in, the likeliest first; none for an executable.
    std::vector<const Language*> languages;
};

/// Throws Error if it is in a language that we lack, or in none that can be told.
Sources identify(const std::string& path, const BuildOptions& options);

/// Empty in place of an error, which the build itself will then give.
Sources identify_if_possible(const std::string& file, const BuildOptions& options);

}  // namespace bycatch::toolchain
