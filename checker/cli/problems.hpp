#pragma once

#include <memory>

#include "checker/cli/options.hpp"
#include "checker/problem/folders/folder.hpp"
#include "checker/search/result.hpp"

namespace bycatch::cli {

/// What a subcommand does with the problem.
enum class Purpose : std::uint8_t { stress, shrink, check, explain };

struct LoadedProblem {
    std::unique_ptr<Problem> problem;
    toolchain::BuildOptions build;  ///< For the programs under test.
    std::vector<folders::KnownSolution> solutions;
    /// These are not tested even if they are named, as in `stress mine.cpp brute.py`.
    std::vector<ProgramSpec> tools_beside;
    Path out;        ///< Where failures are saved.
    Path new_tests;  ///< Where the tests are saved that a package lacks.
    std::string answer_extension;
    /// Options that a replay needs only because they tell which problem is meant.
    exec::Command for_replay;
    std::exception_ptr first_build_error;  ///< Set if the first program is known not to build.
};

/// Loads the problem that the options select, and adds notes on it to the report. The tools are
/// built later. Throws Error.
LoadedProblem load_problem(const Options& options, Purpose purpose, ToolOptions tools,
                           Report& report);

}  // namespace bycatch::cli
