#pragma once

// A failing case in the terminal: its input beside the two outputs.

#include <optional>
#include <string>
#include <string_view>

#include "checker/problem/case.hpp"
#include "checker/report/canvas.hpp"

namespace bycatch::report {

struct ShownCase {
    std::string_view input;
    std::vector<std::string> line_labels;
    std::optional<std::string_view> expected;  ///< Nothing if only a checker knows what is right.
    std::string_view actual;
    std::size_t marked_line = 0;  ///< From 1; 0 marks none.
};

/// The first lines of a text, each cut to the width, and a count of the rest.
Block excerpt_of(std::string_view content, std::size_t most_lines, int width);

/// Outputs of one line stand one above the other. Longer ones stand side by side.
std::string case_as_text(const ShownCase& shown, const Canvas& canvas);

}  // namespace bycatch::report
