#pragma once

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// Adds the samples, then the other tests from the smallest, and last those that a program prints.
/// One that is not a valid input is left out, with a warning.
void add_fixed_tests(Problem& problem, std::vector<FixedTest> tests, const ToolOptions& options);

}  // namespace bycatch
