#pragma once

#include <functional>

#include "checker/search/submission.hpp"

namespace bycatch {

/// The smallest failure of the same kind that can be found and confirmed; at worst, the one given.
/// A dispute may shrink to a failure, but a failure never to a dispute. `on_progress` hears some of
/// the confirmed ones on the way.
Entry minimise(Submission& submission, Evaluator& evaluator, Entry confirmed,
               const std::function<void(const Entry&)>& on_progress);

}  // namespace bycatch
