#pragma once

#include <memory>

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"

namespace bycatch {

/// Puts together the problem that a spec describes. Its parts refer to it, so it stays in place.
/// Nothing is built yet.
std::unique_ptr<Problem> assemble_problem(const ProblemSpec& spec, const ToolOptions& options,
                                          bool sanitize);

}  // namespace bycatch
