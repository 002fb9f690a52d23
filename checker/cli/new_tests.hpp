#pragma once

#include <functional>

#include "checker/cli/problems.hpp"

namespace bycatch::cli {

/// Runs a solution, by its name in the report, on these cases.
using Trials =
    std::function<std::vector<Verdict>(const std::string& program, const std::vector<Case>&)>;

/// For a setter: tries each input that has caught a wrong solution on the others too, and saves the
/// fewest that catch all those which the fixed tests let through.
void propose_tests(const LoadedProblem& loaded, const Trials& trials, Report& report);

}  // namespace bycatch::cli
