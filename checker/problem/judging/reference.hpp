#pragma once

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// Makes the spec's right solutions the problem's reference. The first is used until it fails where
/// a later one does not. With `sanitize`, undefined behaviour in C or C++ counts as failing.
void add_reference(Problem& problem, const ProblemSpec& spec, const ToolOptions& options,
                   bool sanitize);

}  // namespace bycatch
