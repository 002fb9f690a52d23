#pragma once

// Cuts an input of several tests into inputs of one test each.

#include "checker/problem/problem.hpp"

namespace bycatch {

struct Split {
    std::vector<Case> tests;
    bool is_counted = true;  ///< The input starts with their number.
};

/// Each way in which the input may be two or more tests. These are guesses.
std::vector<Split> splits_into_tests(const Problem& problem, std::string_view input);

/// The split whose tests the reference answers as it does in the whole. Empty if there is none.
std::vector<Case> independent_tests(const Problem& problem, const Case& whole);

/// Changes the number in an output that starts as "Case #1:" does. Any other is left as it is.
std::string with_test_number(std::string_view output, std::size_t from, std::size_t to);

}  // namespace bycatch
