#pragma once

#include <functional>

#include "checker/search/submission.hpp"

namespace bycatch {

/// Returns the smallest confirmed failure of the same kind, which at worst is the one given. A
/// dispute may shrink to a failure, but a failure never to a dispute. `on_progress` is called at
/// each confirmed checkpoint.
Entry minimise(Submission& submission, Evaluator& evaluator, Entry confirmed,
               const std::function<void(const Entry&)>& on_progress);

}  // namespace bycatch
