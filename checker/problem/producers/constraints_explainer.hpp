#pragma once

#include "checker/problem/explanation.hpp"
#include "generator/constraints/generate/generator.hpp"

namespace bycatch {

/// Labels the lines of a failing input, and changes its values one at a time to learn which of them
/// matter. Each sentence says only what was tried.
Explanation explain_by_constraints(const std::shared_ptr<constraints::Generator>& generator,
                                   const Case& failing, const Questions& questions);

}  // namespace bycatch
