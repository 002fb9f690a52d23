#pragma once

// Case sources for any producer. Call them from a `Problem::SourceOpener`, since they run the
// producer before they return. They give no source if it makes nothing, and skip inputs that a
// validator rejects. The problem must outlive the sources.

#include <memory>
#include <vector>

#include "checker/problem/problem.hpp"

namespace bycatch {

/// For Stage::extra: biases the producer's choices to be extreme, equal or small.
std::vector<CaseSource> steered_cases(const Problem& problem, const ProducerOpener& producer);

/// For Stage::shaped: each shape at a few sizes, from each of the problem's producers.
std::vector<CaseSource> shaped_cases(const Problem& problem);

/// For Stage::exhaustive: every valid input if they are few. Otherwise boxes, from the longest
/// inputs with two values for each choice to the shortest with thousands.
std::vector<CaseSource> small_boxes(const Problem& problem,
                                    const std::shared_ptr<choices::Producer>& producer);

}  // namespace bycatch
