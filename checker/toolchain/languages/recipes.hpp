#pragma once

// How each family of languages turns a source into a Program.

#include <string>
#include <vector>

#include "checker/toolchain/build.hpp"
#include "checker/toolchain/files/source.hpp"
#include "checker/toolchain/languages/languages.hpp"

namespace bycatch::toolchain {

/// What a recipe works from.
struct Workpiece {
    const Language& language;
    const BuildOptions& options;
    Path path;
    std::string code;   ///< Decoded.
    Tokens tokens;      ///< Of C and C++ that may open files, they are the preprocessor's.
    Path tool;          ///< The compiler or the interpreter.
    Command flags;      ///< The language's, then the user's.
    Command libraries;  ///< Linked after a C or C++ source: files, and the linker's flags.
    std::vector<Path> companions;  ///< The other sources of a program that is a folder.
    /// Each chain of return addresses must stand for one place in the source.
    bool needs_call_sites = false;
};

void build_c_family(const Workpiece& work, Program& program);
void build_rust(const Workpiece& work, Program& program);
void build_python(const Workpiece& work, Program& program);
void build_java(const Workpiece& work, Program& program);
void build_javascript(const Workpiece& work, Program& program);

/// Runs a build step for `program` and returns its stdout. Throws BuildError if it fails.
/// It runs in the caller's folder, or, if the program has a script, beside that.
/// If `idle` fails as well, it is the tool that is broken, and a plain Error is thrown.
std::string run_build_step(const Command& command, const Program& program,
                           const Command& idle = {});

/// The entry of the environment with which Node behaves as by hand, whatever starts it.
std::string node_options();

/// A cache ingredient that changes when the tool is replaced.
std::string identity_of(const Path& tool);

/// Throws Error naming the package if the tool is not installed.
Path require_tool(const std::string& tool, const Language& language);

inline Command operator+(Command left, const Command& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

}  // namespace bycatch::toolchain
