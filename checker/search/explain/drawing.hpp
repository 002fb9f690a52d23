#pragma once

#include "checker/problem/figure.hpp"
#include "checker/search/explain/examples.hpp"

namespace bycatch {

/// The small trees, graphs, grids or sets of points in a failing input. A shape counts only if the
/// problem's other inputs have it too. `line_labels` may be empty.
std::vector<Figure> figures_to_draw(const Problem& problem, const std::string& input,
                                    const std::vector<std::string>& line_labels,
                                    Examples& examples);

}  // namespace bycatch
