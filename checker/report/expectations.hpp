#pragma once

#include <string>

#include "checker/report/canvas.hpp"
#include "checker/search/result.hpp"

namespace bycatch::report {

/// For a problem's setter: a table of its own solutions, and the tests that it lacks.
std::string expectations_as_text(const Report& report, const Canvas& canvas);

}  // namespace bycatch::report
