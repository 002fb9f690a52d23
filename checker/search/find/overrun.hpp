#pragma once

// Whether an overrun is a hang or mere slowness is decided here, and nowhere else.

#include <optional>

#include "checker/search/submission.hpp"

namespace bycatch {

/// What lies behind a run that overran: a hang, on the smallest input found, that has had its full
/// time in a fresh process; another failure, on this input or a smaller one; or a pass that only a
/// warm start had delayed. Nothing if the program is merely slow.
std::optional<Failure> look_into_overrun(Submission& submission, const Failure& seen);

/// The timeout of a program that has overrun on every case that it was given, however large.
std::optional<Failure> if_it_never_finishes(Submission& submission);

}  // namespace bycatch
