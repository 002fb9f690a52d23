#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "checker/exec/program.hpp"

namespace bycatch::toolchain {

using exec::Command;
using exec::Program;

/// The source is at fault. The message is the compiler's, under the user's file name.
class BuildError : public Error {
  public:
    using Error::Error;
};

struct Workpiece;

struct BuildOptions {
    std::string language;  ///< Empty: by the extension, else by the content.
    bool pypy = false;
    std::string compiler;
    std::string interpreter;
    Command flags;
    exec::Allowance allowance;              ///< The problem's, for a compiled language.
    std::optional<std::int64_t> megabytes;  ///< In place of the language's allowance.
    bool sanitize = false;
    /// One of a problem's own programs: it may take arguments, and in Python its sets keep their
    /// order from run to run.
    bool is_tool = false;
    /// For a generator, a validator or a checker, which builds for longer than it runs.
    bool optimises_for_compile_time = false;
    /// If not, no file that it opens stands for the case, and a file that it writes may be its
    /// output.
    bool reads_case_input = true;
    /// Precompile its headers even if no earlier run has wanted them.
    bool precompiles_at_once = false;
    std::vector<Path> include_folders;  ///< Searched for headers after the system's own.
    std::string standard;  ///< Of C or C++, such as gnu++23: tried before the usual ones.
    /// May change the code, the flags and the environment before the recipe sees them.
    std::function<void(Workpiece&, Program&)> adapt;
};

/// Makes a source file, a folder of sources or an executable ready to run. The files themselves
/// are never changed. Throws BuildError, or Error if the fault is not the source's.
Program build(const std::string& file, const BuildOptions& options);

/// Whether `build` with `sanitize` is worth trying on this file.
bool may_be_sanitized(const std::string& file, const BuildOptions& options);

/// Splits on spaces and quotes, and interprets nothing else. Throws Error on an open quote.
Command split_words(std::string_view line);

/// Throws Error if the command's first word is not an executable.
Program program_from_command(const std::string& line, const exec::Allowance& allowance);

}  // namespace bycatch::toolchain
