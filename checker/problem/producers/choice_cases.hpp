#pragma once

// Case sources for any producer. Call them from a `Problem::SourceOpener`, since they run the
// producer before they return. They give no source if it makes nothing, and skip inputs that a
// validator rejects. The problem must outlive the sources.

#include <memory>
#include <vector>

#include "checker/problem/problem.hpp"

namespace bycatch {

/// For Stage::extra: biases the producer's choices to be extreme, equal or small.
std::vector<CaseSource> steered_cases(const Problem& problem,
                                      const std::shared_ptr<choices::Producer>& producer,
                                      std::int64_t seed);

/// For Stage::exhaustive: enumerates short inputs with two, three and five values per choice.
std::vector<CaseSource> small_boxes(const Problem& problem,
                                    const std::shared_ptr<choices::Producer>& producer);

}  // namespace bycatch
