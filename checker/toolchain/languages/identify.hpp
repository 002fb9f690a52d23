#pragma once

#include <string>
#include <vector>

#include "checker/toolchain/languages/languages.hpp"

namespace bycatch::toolchain {

/// The source files behind a path that the user gave as a program.
struct Sources {
    std::string main;              ///< The file itself, or a folder's entry point.
    std::vector<Path> companions;  ///< The folder's other sources.
    /// The candidate languages, the likeliest first; empty for an executable.
    std::vector<const Language*> languages;
    bool has_scripts = false;  ///< `main` is a folder that says itself how it is built and run.
};

/// Whether the extension is that of a language which judges offer, and bycatch does not build.
bool has_foreign_extension(const Path& file);

/// Throws Error if the language is unsupported or cannot be determined.
Sources identify(const std::string& path, const BuildOptions& options);

/// Returns an empty result where `identify` throws. The build reports the error later.
Sources identify_if_possible(const std::string& file, const BuildOptions& options);

}  // namespace bycatch::toolchain
