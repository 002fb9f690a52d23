#pragma once

// Whether an overrun is a hang or mere slowness is decided here, and nowhere else.

#include <optional>

#include "checker/search/submission.hpp"

namespace bycatch {

/// Whether a program that cannot finish this case has failed, and is not merely slow.
bool must_finish(const Submission& submission, const Case& posed);

/// The seconds for a case's first run, or zero for the full limit.
double patience_for(const Submission& submission, const Case& posed);

/// Learns from a pass how slow the program is. One lane at a time.
void note_speed(Submission& submission, const Case& posed, const exec::Outcome& passed);

/// The seconds after which a case is dropped unjudged, if that is before its limit. This is only
/// for a program that is known to be slow, so that one more overrun cannot eat its stage's time.
std::optional<double> ration_for(const Submission& submission, const Case& posed,
                                 double seconds_left);

/// What lies behind a run that overran: a hang, on the smallest input found, that has had the full
/// limit alone in a fresh process; another failure, on this input or a smaller one; or a pass that
/// came late. Nothing if the program is only slow.
std::optional<Failure> look_into_overrun(Submission& submission, const Case& posed);

/// The timeout of a program that has overrun on every case that it was given, however large.
std::optional<Failure> if_it_never_finishes(Submission& submission);

}  // namespace bycatch
