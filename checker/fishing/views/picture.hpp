#pragma once

#include <optional>
#include <string>

#include "base/random.hpp"
#include "checker/fishing/explaining/board.hpp"
#include "checker/report/canvas.hpp"

namespace bycatch::fishing {

/// Selects the seconds to draw: those in the range, or else the `most` most informative ones.
struct Selection {
    std::size_t most = 6;
    std::optional<Range> seconds;
};

/// Draws the board second by second. Once a mistaken course diverges, both are drawn side by side.
std::string draw_board(const Board& board, const report::Canvas& canvas,
                       const Selection& selection);

}  // namespace bycatch::fishing
