#pragma once

#include <vector>

#include "checker/fishing/explaining/board.hpp"
#include "checker/report/canvas.hpp"

namespace bycatch::fishing {

/// Draws one second of one course.
class PanelPainter {
  public:
    /// A grid that needs more than `width` is cropped.
    PanelPainter(const Board& board, const report::Canvas& canvas, int width);

    bool crops() const { return window_ != board_.instance.grid; }

    /// The sea as `second` begins, the fisher above it.
    report::Block sea(const Course& course, int second) const;
    /// What happens in that second, a phrase for each event.
    std::vector<std::string> events(const Course& course, int second) const;

  private:
    /// Returns the top left cell of a window around the focused shark, or else around the catch.
    Shark corner(int second) const;
    std::string cell(const Swimmer& shark, bool shared, const Events& events) const;

    const Board& board_;
    const report::Canvas& canvas_;
    int cell_width_;
    Grid window_;
};

}  // namespace bycatch::fishing
