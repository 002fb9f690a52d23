#pragma once

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// Adds the spec's validators. Call this after adding the other sources of generated cases.
void add_validators(Problem& problem, const ProblemSpec& spec, const ToolOptions& options);

}  // namespace bycatch
