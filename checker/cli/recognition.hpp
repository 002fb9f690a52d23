#pragma once

// When no option names a problem, the inputs and the program show whether the built-in one is
// meant.

#include "checker/cli/problems.hpp"

namespace bycatch::cli {

class Recognition {
  public:
    /// `folder` is what lies beside the program, if anything does.
    Recognition(const Options& options, Purpose purpose, const folders::ProblemFolder* folder,
                const ToolOptions& tools);

    /// May build and run a generator and the first program. Throws Error if the built-in problem
    /// is plainly not meant, and too little is known of any other.
    bool means_built_in(const std::vector<ProgramSpec>& given_generators);
    /// The first program's build error, if it has been met, so that nobody waits for it twice.
    std::exception_ptr build_error() const { return build_error_; }

  private:
    using Test = bool (BuiltInProblem::*)(const BuiltInProblem::Probe&) const;

    std::optional<bool> recognises(const std::vector<FixedTest>& tests) const;
    bool recognises(const ProgramSpec& generator) const;
    std::optional<bool> recognises_folder() const;
    /// Nothing if the program cannot be run.
    std::optional<bool> holds_for(const std::string& file, Test test);
    void refuse_other_programs();

    const Options& options_;
    Purpose purpose_;
    const folders::ProblemFolder* folder_;
    const ToolOptions& tools_;
    std::exception_ptr build_error_;
};

/// What to put beside a program, so that `stress` needs no option.
std::string advice_on_files(const std::string& program, bool needs_reference, bool needs_inputs);

/// After a failure on the built-in problem, a note on how to test another, if even an input
/// without content fails. Otherwise an empty string.
std::string hint_at_another_problem(const std::vector<std::string>& files, const Report& report);

}  // namespace bycatch::cli
