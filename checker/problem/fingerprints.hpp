#pragma once

#include "checker/problem/case.hpp"
#include "checker/problem/spec.hpp"

namespace bycatch {

/// One for what makes the inputs, and one for what knows the answers, so that a saved case outlives
/// a change to either. People keep the same file names from one problem to the next, so it is the
/// content that counts.
Sentences fingerprints_of(const ProblemSpec& spec);

/// Whether a case that was saved under the first fingerprints had only a generator to vouch for
/// it, and that generator is none of the present ones.
bool has_generator_changed(const Sentences& saved, const Sentences& present);

}  // namespace bycatch
