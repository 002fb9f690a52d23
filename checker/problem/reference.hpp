#pragma once

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// Makes the first program that builds the problem's reference. With `sanitize`, one in C or C++
/// must also be free of undefined behaviour on an input before a solution is blamed for differing
/// from it.
void add_reference(Problem& problem, const std::vector<ProgramSpec>& programs,
                   const ToolOptions& options, bool sanitize);

}  // namespace bycatch
