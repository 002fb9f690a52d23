#pragma once

#include <map>
#include <string>
#include <vector>

#include "checker/exec/process_runner.hpp"

namespace bycatch::fishing {

/// The solver whose answers count as right when the solvers are compared with each other.
inline constexpr const char* kTruth = "naive";

/// Every bycatch-solver-NAME in a folder, under its short name.
std::vector<exec::Program> solvers_in(const Path& folder = own_executable().parent_path());

/// Runs the solver binaries to get expected answers.
class Solvers {
  public:
    explicit Solvers(std::size_t lanes);

    bool has(const std::string& name) const { return runners_.contains(name); }
    /// Throws Error if that solver is missing or fails.
    std::string answer(const std::string& name, Lane lane, const std::string& input);

  private:
    std::map<std::string, exec::ProcessRunner> runners_;
};

}  // namespace bycatch::fishing
