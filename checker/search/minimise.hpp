#pragma once

#include <functional>

#include "checker/search/submission.hpp"

namespace bycatch {

/// The smallest failure of the same kind that can be found and confirmed; at worst, the one given.
/// `on_progress` hears some of the confirmed ones on the way.
Failure minimise(Submission& submission, Solution& solution, Failure confirmed,
                 const std::function<void(const Failure&)>& on_progress);

}  // namespace bycatch
