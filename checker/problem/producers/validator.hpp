#pragma once

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// Adds the spec's validators. It comes after the problem's other sources of generated cases.
void add_validators(Problem& problem, const ProblemSpec& spec, const ToolOptions& options);

}  // namespace bycatch
