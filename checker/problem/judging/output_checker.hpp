#pragma once

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// Makes the spec's checker the problem's judge. Before its first ruling it is tried on rubbish,
/// which shows how it takes its arguments and whether it rejects anything at all.
void add_output_checker(Problem& problem, const ProblemSpec& spec, const ToolOptions& options);

}  // namespace bycatch
