#pragma once

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// Makes the spec's right solutions the problem's reference. The first is used until it fails on an
/// input that a later one answers. With `sanitize`, undefined behaviour counts as failing.
void add_reference(Problem& problem, const ProblemSpec& spec, const ToolOptions& options,
                   bool sanitize);

}  // namespace bycatch
