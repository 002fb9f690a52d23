#include "checker/fishing/shrinking/boxes.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/strings.hpp"

namespace bycatch::fishing {

InputBox::InputBox(int sharks, const std::vector<Grid>& grids, int top_speed, std::string where)
    : sharks_(sharks), top_speed_(top_speed), where_(std::move(where)) {
    for (const Grid grid : grids) {
        parts_.push_back({grid, sharks, top_speed});
        size_ += parts_.back().size();
    }
}

Instance InputBox::at(std::int64_t index) const {
    auto part = parts_.begin();
    for (; index >= part->size(); ++part) index -= part->size();
    return part->at(index);
}

std::string InputBox::description() const {
    if (sharks_ == 0) return "0 sharks " + where_;
    return fmt::format("{} {} ({}, {})", text::counted(sharks_, "shark"), where_,
                       top_speed_ == 0 ? "speed 0" : fmt::format("speeds up to {}", top_speed_),
                       sharks_ == 1 ? "size 1" : fmt::format("sizes up to {}", sharks_));
}

const std::vector<InputBox>& standard_boxes() {
    const auto box = [](int sharks, Grid largest, int top_speed) {
        const std::vector<Grid> grids = grids_up_to(largest);
        return InputBox(sharks, grids, top_speed,
                        fmt::format("on {}{}x{}", grids.size() > 1 ? "grids up to " : "",
                                    largest.rows, largest.cols));
    };
    static const std::vector<InputBox> boxes{
        box(0, {4, 4}, 0), box(1, {2, 2}, 2),    box(1, {3, 3}, 4),  box(1, {4, 4}, 6),
        box(2, {2, 2}, 2), box(2, {2, 3}, 2),    box(1, {6, 6}, 10), box(2, {3, 3}, 4),
        box(3, {2, 2}, 2), box(1, {10, 10}, 20), box(2, {4, 4}, 6),
    };
    return boxes;
}

}  // namespace bycatch::fishing
