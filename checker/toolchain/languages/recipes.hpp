#pragma once

// How each family of languages turns a source into a Program.

#include <string>
#include <vector>

#include "checker/exec/outcome.hpp"
#include "checker/toolchain/build.hpp"
#include "checker/toolchain/files/source.hpp"
#include "checker/toolchain/languages/languages.hpp"

namespace bycatch::toolchain {

/// What a recipe works from.
struct Workpiece {
    const Language& language;
    const BuildOptions& options;
    Path path;
    std::string code;   ///< The source after `decode_source`.
    Tokens tokens;      ///< C and C++ are preprocessed first where that can matter.
    Path tool;          ///< The compiler or the interpreter.
    Command flags;      ///< The language's, then the user's.
    Command libraries;  ///< Linked after a C or C++ source: files, and the linker's flags.
    std::vector<Path> companions;  ///< The other sources of a program that is a folder.
    /// The recorder needs each chain of return addresses to identify one place in the source.
    bool needs_call_sites = false;
};

void build_c_family(const Workpiece& work, Program& program);
void build_rust(const Workpiece& work, Program& program);
void build_python(const Workpiece& work, Program& program);
void build_java(const Workpiece& work, Program& program);
void build_javascript(const Workpiece& work, Program& program);
void build_go(const Workpiece& work, Program& program);
void build_kotlin(const Workpiece& work, Program& program);
void build_csharp(const Workpiece& work, Program& program);

/// Builds a copy of a folder that has a `build` or a `run` script.
Program build_by_script(const Path& source, const exec::Allowance& allowance);

/// Runs a build step for `program`. The step runs in the caller's folder, or
/// beside the staged script if the program has one. A failure throws BuildError, unless `idle`
/// fails as well: then the tool is broken, and a plain Error is thrown.
exec::Outcome run_build_step(const Command& command, const Program& program,
                             const Command& idle = {});

/// Adds the advice below each line of the error that has one of the signs.
BuildError with_advice(const BuildError& error, std::initializer_list<std::string_view> signs,
                       std::string_view advice);

/// Returns the NODE_OPTIONS entry that loads hosts/node/preload.js into any Node process.
std::string node_options();

/// A cache ingredient that changes when the tool is replaced.
std::string identity_of(const Path& tool);

/// Throws Error with how to install the tool, if it is missing.
Path require_tool(const std::string& tool, const Language& language);

inline Command operator+(Command left, const Command& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

}  // namespace bycatch::toolchain
