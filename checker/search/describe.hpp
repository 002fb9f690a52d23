#pragma once

#include <string>

#include "checker/search/solution.hpp"

namespace bycatch {

/// What went wrong, for people: the signal, the traceback or the difference.
std::string describe_failure(const Solution& solution, const Failure& failure);

}  // namespace bycatch
