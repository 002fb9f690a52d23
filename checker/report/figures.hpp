#pragma once

#include <string>

#include "checker/problem/figure.hpp"
#include "checker/report/canvas.hpp"

namespace bycatch::report {

/// "Lines 2 to 5, as a tree".
std::string caption_of(const Figure& figure);

/// A small tree or grid for the terminal. Empty for any other figure, which only the page draws.
std::string figure_as_text(const Figure& figure, const Canvas& canvas);

}  // namespace bycatch::report
