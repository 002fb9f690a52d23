#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/cli/problems.hpp"

namespace bycatch::cli {

/// A program to test, as the command line or a problem's folder names it.
class Contestant {
  public:
    /// The PROGRAMs and the commands; without any, the folder's own solutions.
    static std::vector<Contestant> all_of(const Options& options, const LoadedProblem& loaded);
    /// Wraps a built-in solver, which is already built.
    explicit Contestant(exec::Program solver);

    /// Builds the program once, and stores any Error for `program` to throw.
    void build();
    /// Builds if necessary. Throws the build's Error.
    const exec::Program& program();
    bool failed_to_build() const { return failure_ != nullptr; }

    const std::string& name() const { return name_; }
    Expectation expectation() const { return expectation_; }
    const toolchain::BuildOptions& build_options() const { return build_; }
    /// The source file or executable; empty for a command or a solver.
    Path file() const { return kind_ == Kind::file ? name_ : ""; }
    /// The arguments that name this program in a replay command.
    exec::Command words() const;
    /// The name of the program's folder under --out.
    std::string folder_name() const;

  private:
    enum class Kind : std::uint8_t { file, command, solver };

    Contestant(Kind kind, std::string name, toolchain::BuildOptions build);

    Kind kind_;
    std::string name_;
    toolchain::BuildOptions build_;
    Expectation expectation_ = Expectation::none;
    std::optional<exec::Program> program_;
    std::exception_ptr failure_;
};

}  // namespace bycatch::cli
