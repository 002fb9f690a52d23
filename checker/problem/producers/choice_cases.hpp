#pragma once

// Case sources over any producer. Both are for a `Problem::SourceOpener`: they replay the producer
// before they return, and give no source if it makes nothing. What a validator rejects is skipped.
// The problem must outlive them.

#include <memory>
#include <vector>

#include "checker/problem/problem.hpp"

namespace bycatch {

/// For Stage::extra: the producer's choices pushed to the ends of their ranges, made equal and made
/// small.
std::vector<CaseSource> steered_cases(const Problem& problem,
                                      const std::shared_ptr<choices::Producer>& producer,
                                      std::int64_t seed);

/// For Stage::exhaustive: the longest inputs over two, three and five values that can all be tried.
std::vector<CaseSource> small_boxes(const Problem& problem,
                                    const std::shared_ptr<choices::Producer>& producer);

}  // namespace bycatch
