#pragma once

#include <optional>
#include <string>

#include "base/random.hpp"
#include "checker/fishing/explaining/board.hpp"
#include "checker/report/canvas.hpp"

namespace bycatch::fishing {

/// Which seconds to draw: those in the range, or else the `most` that tell the most.
struct Selection {
    std::size_t most = 6;
    std::optional<Range> seconds;
};

/// The board second by second. From where a mistaken course parts, it stands beside the right one.
std::string draw_board(const Board& board, const report::Canvas& canvas,
                       const Selection& selection);

}  // namespace bycatch::fishing
