#pragma once

#include <functional>

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// Sees each case that a generator prints, and may rewrite its input. Throws ToolError if it is
/// not valid.
using Inspection = std::function<void(Lane, Case&)>;

/// Adds each generator as a source of generated cases, and of steered ones. Without `inspect`, the
/// problem's validators inspect them.
void add_generators(Problem& problem, const std::vector<ProgramSpec>& generators,
                    const ToolOptions& options, const Inspection& inspect = {});

}  // namespace bycatch
