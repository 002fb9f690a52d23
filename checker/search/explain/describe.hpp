#pragma once

#include <string>

#include "checker/search/evaluator.hpp"

namespace bycatch {

/// What went wrong, for people: the signal, the traceback or the difference.
std::string describe_failure(const Evaluator& evaluator, const Failure& failure);

/// For the status line: "fixed tests: 120, 40 a second, at most 27 s left".
std::string progress(const std::string& stage, std::int64_t done, double seconds,
                     double most_seconds);

}  // namespace bycatch
