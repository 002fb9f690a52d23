#pragma once

#include <string>
#include <vector>

#include "checker/search/result.hpp"

namespace bycatch::report {

/// What a program that has not failed was tried on, in four lines at most. The JSON has it all.
std::vector<std::string> evidence_in_brief(const Result& result);

}  // namespace bycatch::report
