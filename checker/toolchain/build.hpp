#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "checker/exec/program.hpp"
#include "checker/toolchain/background_build.hpp"
#include "checker/toolchain/environment.hpp"

namespace bycatch::toolchain {

using exec::Command;
using exec::Program;

/// The source is at fault. The message is the compiler's, under the user's file name.
class BuildError : public Error {
  public:
    using Error::Error;
};

struct Workpiece;

/// What a build adds to a program.
enum class Instrumentation : std::uint8_t {
    none,
    sanitizers,     ///< ASan, UBSan and the standard library's assertions.
    tracing,        ///< Each run gives an `exec::Profile`.
    lines,          ///< No optimisation, so that a crash names its true line.
    zeroed_locals,  ///< Local variables start at zero.
};

struct BuildOptions {
    std::string language;  ///< If empty, the extension decides, or else the content.
    bool pypy = false;
    std::string compiler;
    std::string interpreter;
    Command flags;
    exec::Allowance allowance;              ///< The problem's limits, before any Leeway.
    std::optional<std::int64_t> megabytes;  ///< Sets the heap of Java and Node, if given.
    Instrumentation instrumentation = Instrumentation::none;
    /// Marks one of a problem's own programs. A tool is compiled without warnings, and in Python
    /// its sets keep their order from run to run.
    bool is_tool = false;
    /// Suits a generator, a validator or a checker, which takes longer to build than to run.
    bool optimises_for_compile_time = false;
    /// If false, the program is not run to find which file it reads its case from, and a file that
    /// it writes may be taken for its output.
    bool reads_case_input = true;
    Environment environment;
    std::string standard;  ///< A C or C++ standard, such as gnu++23, to try before the usual ones.
    /// May change the code, the flags and the environment before the recipe sees them.
    std::function<void(Workpiece&, Program&)> adapt;

    /// Java and C# leave out assertions by default, which suits only solutions.
    bool may_reject_by_assertion() const { return is_tool && !reads_case_input; }
};

/// Makes a source file, a folder of sources or an executable ready to run. The files themselves
/// are never changed. Throws BuildError, or Error if the fault is not the source's.
Program build(const std::string& file, const BuildOptions& options);

/// Whether the file is a source in a language that has this instrumentation.
bool may_be_instrumented(const std::string& file, const BuildOptions& options,
                         Instrumentation instrumentation);

/// Returns null if the file's language lacks this instrumentation.
std::unique_ptr<BackgroundBuild> start_build(const std::string& file, BuildOptions options,
                                             Instrumentation instrumentation);

/// Splits on spaces and quotes, and interprets nothing else. Throws Error on an open quote.
Command split_words(std::string_view line);

/// Throws Error if the command's first word is not an executable.
Program program_from_command(const std::string& line, const exec::Allowance& allowance);

}  // namespace bycatch::toolchain
