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
    /// One that needs no building and no name on a command line.
    explicit Contestant(exec::Program solver);

    /// Builds it, unless that has been tried. Throws nothing but Interrupted.
    void build();
    /// Throws what `build` met with.
    const exec::Program& program();
    bool failed_to_build() const { return failure_ != nullptr; }

    const std::string& name() const { return name_; }
    Expectation expectation() const { return expectation_; }
    const toolchain::BuildOptions& build_options() const { return build_; }
    /// Its source or executable; empty for a command or a solver.
    Path file() const { return kind_ == Kind::file ? name_ : ""; }
    /// What names it on a command line.
    exec::Command words() const;
    /// For its folder under --out.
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
