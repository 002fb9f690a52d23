#pragma once

#include <string>

#include "checker/search/result.hpp"

namespace bycatch::report {

/// "wrong answer on case 12 (seed 7), shrunk from 9 sharks to 1".
std::string headline(const Result& result, const Counterexample& counterexample);

}  // namespace bycatch::report
