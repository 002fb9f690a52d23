#pragma once

#include <string>

#include "checker/report/canvas.hpp"
#include "checker/search/result.hpp"

namespace bycatch::report {

/// The results, for stdout.
std::string results_as_text(const Report& report, const Canvas& canvas);

/// The notes, warnings and errors, for stderr.
std::string remarks_as_text(const Report& report, const Canvas& canvas);

}  // namespace bycatch::report
