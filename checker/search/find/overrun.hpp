#pragma once

// Whether an overrun is a hang or mere slowness is decided here, and nowhere else.

#include <optional>

#include "checker/search/submission.hpp"

namespace bycatch {

/// Investigates an overrun. Returns a timeout on the smallest input found, after its full time in a
/// fresh process; another failure, on this input or a smaller one; or a pass, if only the warm run
/// overran. Returns nothing if the program is merely slow.
std::optional<Failure> look_into_overrun(Submission& submission, const Failure& seen);

/// Returns a timeout if the program has finished no input at all, whatever the inputs' sizes.
std::optional<Failure> if_it_never_finishes(Submission& submission);

}  // namespace bycatch
