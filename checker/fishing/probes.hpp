#pragma once

// A few plain inputs show whether a program was written for this problem at all.

#include "checker/problem/built_in.hpp"

namespace bycatch::fishing {

/// Whether the program adds up the sizes of sharks that lie still.
bool catches_still_sharks(const BuiltInProblem::Probe& run);

/// Whether the program plainly reads another kind of input. No mistake in the rules has this
/// effect.
bool reads_another_input(const BuiltInProblem::Probe& run);

}  // namespace bycatch::fishing
