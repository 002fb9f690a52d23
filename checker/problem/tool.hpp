#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "checker/exec/runner.hpp"
#include "checker/problem/case.hpp"
#include "checker/problem/spec.hpp"
#include "checker/toolchain/build.hpp"

namespace bycatch {

/// What all the tools of one run share.
struct ToolOptions {
    std::size_t lanes = 1;
    bool cold = false;
    std::int64_t seed = 0;
    double seconds = 10;               ///< For one run. A brute force is expected to be slow.
    std::optional<double> time_limit;  ///< The user's, for a solution.
    toolchain::BuildOptions build{.optimises_for_compile_time = true, .reads_case_input = false};
    /// For a tool that does not build or start with `build`: those of the user's programs.
    toolchain::BuildOptions users_build;
};

/// One of the programs that make up a user's problem. It is built when it is first needed.
/// Whatever goes wrong with it is an error under its role, and never a verdict on a solution.
class Tool {
  public:
    /// Builds the file and gives it its arguments. Throws Error.
    using Recipe = std::function<exec::Program(const std::string&, const toolchain::BuildOptions&)>;

    /// Without a recipe, it is built like any program and gets the spec's arguments.
    Tool(std::string role, ProgramSpec spec, const ToolOptions& options, Recipe recipe = {});

    /// Builds it, if that has not been done. Throws Error.
    exec::Runner& runner();
    /// Those with which it was built, or will first be tried.
    const toolchain::BuildOptions& build_options() const;

    /// Warm where it can be. A sample of the runs is repeated in a fresh process, and so is a
    /// failure that `matters`. `seconds`, unless zero, replaces its time limit.
    exec::Outcome run(Lane lane, const exec::Job& job, bool failure_matters = true,
                      double seconds = 0);

    const ProgramSpec& spec() const { return spec_; }
    /// "the reference brute.py".
    std::string title() const { return "the " + role_ + " " + spec_.file; }
    ToolError failure(const exec::Outcome& outcome, const Case& test_case);

  private:
    /// One way to build it.
    struct Variant {
        toolchain::BuildOptions options;
        std::unique_ptr<exec::Runner> runner;
    };

    exec::Runner& built(Variant& variant) const;
    void build_somehow();
    /// Tries the other ways to build it, and keeps the first on which `job` succeeds.
    std::optional<exec::Outcome> start_otherwise(Lane lane, const exec::Job& job);

    std::string role_;
    ProgramSpec spec_;
    ToolOptions options_;
    Recipe recipe_;

    std::mutex mutex_;
    std::vector<Variant> variants_;
    std::size_t next_variant_ = 0;
    std::exception_ptr build_error_;
    std::atomic<Variant*> current_ = nullptr;
    std::atomic<bool> has_started_ = false;
    std::atomic<std::int64_t> runs_ = 0;
};

/// testlib's 0, or ICPC's 42.
bool exited_accepting(const exec::Outcome& outcome);
/// In Python, Java or JavaScript, where that exits with 1 as a rejection does.
bool died_of_exception(const exec::Outcome& outcome);
/// In any language. That is how many people write a rejection.
bool failed_an_assertion(const exec::Outcome& outcome);

}  // namespace bycatch
