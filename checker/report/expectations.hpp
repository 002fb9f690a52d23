#pragma once

#include <string>

#include "checker/report/canvas.hpp"
#include "checker/search/result.hpp"

namespace bycatch::report {

/// Formats a table of a problem's own solutions for its setter, with the tests that are missing.
std::string expectations_as_text(const Report& report, const Canvas& canvas);

}  // namespace bycatch::report
