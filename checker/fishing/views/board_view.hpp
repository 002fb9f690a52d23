#pragma once

#include <utility>

#include "checker/fishing/views/picture.hpp"
#include "checker/report/view.hpp"

namespace bycatch::fishing {

class BoardView final : public report::View {
  public:
    BoardView(Board board, const Selection& selection, bool shows_the_failure)
        : board_(std::move(board)), selection_(selection), shows_the_failure_(shows_the_failure) {}

    std::string draw(const report::Canvas& canvas) const override {
        return draw_board(board_, canvas, selection_);
    }
    bool shows_the_failure() const override { return shows_the_failure_; }
    std::string conclusion() const override {
        return "The answer is " + std::to_string(board_.right.total) + ".";
    }
    std::string name() const override { return "board"; }
    nlohmann::ordered_json data() const override;

  private:
    Board board_;
    Selection selection_;
    bool shows_the_failure_;
};

}  // namespace bycatch::fishing
