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
    double seconds = 10;               ///< The limit of one run, generous for a brute force.
    std::optional<double> time_limit;  ///< The user's --time-limit.
    toolchain::BuildOptions build{.optimises_for_compile_time = true, .reads_case_input = false};
    /// The options of the programs under test, tried when a tool fails with `build`.
    toolchain::BuildOptions users_build;
};

/// A reference, generator, validator or checker, which is built on first use. A tool's failure is
/// reported as an error that names its role, and never as a verdict on a solution.
class Tool {
  public:
    /// Builds the file and gives it its arguments. Throws Error.
    using Recipe = std::function<exec::Program(const std::string&, const toolchain::BuildOptions&)>;

    /// Without a recipe, the tool is built like any program and gets the spec's arguments.
    Tool(std::string role, ProgramSpec spec, const ToolOptions& options, Recipe recipe = {});

    /// Builds the tool on the first call. Throws Error.
    exec::Runner& runner();
    /// Builds it likewise, and returns whether that has worked.
    bool builds();
    /// The options of the build in use, or before any build the first that will be tried.
    const toolchain::BuildOptions& build_options() const;

    /// Runs warm where possible. A sample of warm runs is repeated in a fresh process, and so is a
    /// failed one if `failure_matters`. A nonzero `seconds` replaces the time limit.
    exec::Outcome run(Lane lane, const exec::Job& job, bool failure_matters = true,
                      double seconds = 0);

    const ProgramSpec& spec() const { return spec_; }
    /// "the reference brute.py".
    std::string title() const { return "the " + role_ + " " + spec_.file; }
    ToolError failure(const exec::Outcome& outcome, const Case& test_case);

  private:
    /// One set of build options, with its runner once it is built.
    struct Variant {
        toolchain::BuildOptions options;
        std::unique_ptr<exec::Runner> runner;
    };

    exec::Runner& built(Variant& variant) const;
    void build_somehow();
    /// Tries the remaining variants, and switches to the first on which `job` succeeds.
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

/// Whether the exit status is testlib's 0 or ICPC's 42.
bool exited_accepting(const exec::Outcome& outcome);
/// Detects an uncaught exception or a panic, which may exit like a rejection.
bool died_of_exception(const exec::Outcome& outcome);
/// Detects a failed assertion in any language. Many validators and checkers reject that way.
bool failed_an_assertion(const exec::Outcome& outcome);
/// What a tool has said, with a failed assertion cut to its message.
std::string without_traceback(std::string_view message);

}  // namespace bycatch
