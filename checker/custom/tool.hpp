#pragma once

#include <atomic>
#include <string>

#include "checker/exec/process_runner.hpp"
#include "checker/search/problem.hpp"

namespace bycatch::custom {

struct ToolOptions {
    std::size_t lanes = 1;
    bool cold = false;
    double seconds = 10;  ///< For one run. A brute force is expected to be slow.
};

inline constexpr std::size_t kMostOutputBytes = 64 * kMebibyte;

/// One of the programs that make up a user's problem. Whatever goes wrong with it is a ToolError
/// under its role, and never a verdict on the solution.
class Tool {
  public:
    /// Builds the file. Throws Error.
    static exec::Program build(const std::string& role, const std::string& file);

    Tool(std::string role, exec::Program program, const ToolOptions& options);

    /// Warm where it can be. A sample of the runs is repeated in a fresh process, and so is a
    /// failure that `matters`.
    exec::Outcome run(Lane lane, const exec::Job& job, bool failure_matters = true);
    exec::ProcessRunner& runner() { return runner_; }

    /// "the reference brute.py".
    std::string title() const { return "the " + role_ + " " + runner_.program().name; }
    ToolError failure(const exec::Outcome& outcome, const Case& posed) const;

  private:
    std::string role_;
    exec::ProcessRunner runner_;
    std::atomic<std::int64_t> runs_ = 0;
};

}  // namespace bycatch::custom
