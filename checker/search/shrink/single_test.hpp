#pragma once

#include "checker/search/submission.hpp"

namespace bycatch {

/// Each way in which the input may be a count and that many tests, with each test as an input of
/// its own. These are guesses from the text.
std::vector<std::vector<Case>> splits_into_tests(std::string_view input);

/// The split whose tests the reference answers as it does in the whole. Empty if there is none.
std::vector<Case> independent_tests(const Problem& problem, const Case& whole);

/// With no validator, shrinking stays within what the generator prints, which may be ten tests at
/// the least. This cuts the input to the one test that fails, if the reference shows that the tests
/// are independent: its answers to each alone add up to its answer to all.
std::optional<Entry> cut_to_one_test(Submission& submission, Evaluator& evaluator,
                                     const Failure& failure);

}  // namespace bycatch
