#pragma once

#include <functional>

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// Checks each case that a generator prints, and may rewrite the input. Throws ToolError if the
/// input is invalid.
using Inspection = std::function<void(Lane, Case&)>;

/// Adds each generator as a source of generated cases, and of steered ones. Without `inspect`, the
/// problem's validators inspect them.
void add_generators(Problem& problem, const std::vector<ProgramSpec>& generators,
                    const ToolOptions& options, const Inspection& inspect = {});

}  // namespace bycatch
