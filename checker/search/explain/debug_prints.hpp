#pragma once

// Debug prints make every output wrong, and hide whether the answer among them is right.

#include <functional>

#include "checker/search/explain/examples.hpp"
#include "checker/search/submission.hpp"

namespace bycatch {

/// Takes from an output the part that stands for the answer. `expected` only gives its length.
using OutputFilter = std::function<std::string(std::string_view output, std::string_view expected)>;

struct DebugPrints {
    std::string clue;
    OutputFilter filter;
    /// The smallest case found on which the filtered output is wrong too. Its trial holds that.
    std::optional<Failure> behind;
};

/// Returns nothing unless leaving out some of what the program prints makes outputs right.
std::optional<DebugPrints> find_debug_prints(Submission& submission, const Failure& failure,
                                             Examples& examples);

/// Rules again on a wrong answer, with only the filtered output.
Trial filtered(const Problem& problem, Lane lane, const Case& test_case, Trial trial,
               const OutputFilter& filter);

}  // namespace bycatch
