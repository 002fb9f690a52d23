#pragma once

#include "checker/search/submission.hpp"

namespace bycatch {

/// With no validator, shrinking stays within what the generator prints, which may be ten tests at
/// the least. This cuts the input to the one test that fails, if the reference shows that the tests
/// are independent: its answers to each alone add up to its answer to all.
std::optional<Entry> cut_to_one_test(Submission& submission, Evaluator& evaluator,
                                     const Failure& failure);

}  // namespace bycatch
