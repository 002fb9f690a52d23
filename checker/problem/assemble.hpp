#pragma once

#include <memory>

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// Creates the problem that a spec describes, without building any tool. The parts keep references
/// to the problem, so the problem must not be moved.
std::unique_ptr<Problem> assemble_problem(const ProblemSpec& spec, const ToolOptions& options,
                                          bool sanitize);

}  // namespace bycatch
