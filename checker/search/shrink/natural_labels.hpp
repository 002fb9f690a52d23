#pragma once

#include "checker/search/submission.hpp"

namespace bycatch {

/// Numbers the vertices of a tree or a graph in the order in which they appear, and sorts its
/// edges, as far as the input stays valid and still fails. That is easier to follow on paper.
std::optional<Entry> relabel_naturally(Submission& submission, Evaluator& evaluator,
                                       const Failure& failure);

}  // namespace bycatch
