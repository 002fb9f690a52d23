#pragma once

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// Makes the spec's checker the problem's judge. The checker is first given rubbish as an output,
/// to detect its calling convention and whether it can reject at all.
void add_output_checker(Problem& problem, const ProblemSpec& spec, const ToolOptions& options);

}  // namespace bycatch
