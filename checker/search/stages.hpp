#pragma once

// What is tried on a program before and after the generated cases. Each stage does nothing once
// the inquiry is concluded, and adds to its evidence what passed.

#include <vector>

#include "checker/search/inquiry.hpp"

namespace bycatch {

/// Earlier counterexamples: the first that fails concludes the inquiry.
void try_saved(Inquiry& inquiry, const std::vector<Case>& cases);

/// The user's own files: each gets an outcome, and the first failure concludes the inquiry.
/// Returns the seconds that running them took.
double try_given(Inquiry& inquiry, const std::vector<Case>& cases);

/// Every input of the problem's boxes, as far as the time allows.
void sweep_boxes(Inquiry& inquiry);

/// The problem's boundary cases, as far as the time allows.
void try_boundaries(Inquiry& inquiry);

/// The sanitized build on `cases`, then on the first `generated` cases.
void try_sanitized(Inquiry& inquiry, const std::vector<Case>& cases, std::int64_t generated);

/// Time and memory in fresh processes, on the problem's heaviest cases.
void measure(Inquiry& inquiry);

}  // namespace bycatch
