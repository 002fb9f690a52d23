#pragma once

#include <string>
#include <vector>

#include "generator/fishing/enumeration.hpp"

namespace bycatch::fishing {

/// Every input with one number of sharks on some grids, with speeds up to a limit.
class InputBox {
  public:
    /// `where` describes the grids: "on grids up to 4x4".
    InputBox(int sharks, const std::vector<Grid>& grids, int top_speed, std::string where);

    int sharks() const { return sharks_; }
    std::int64_t size() const { return size_; }
    Instance at(std::int64_t index) const;
    /// "1 shark on grids up to 4x4 (speeds up to 6, size 1)".
    std::string description() const;

  private:
    int sharks_;
    int top_speed_;
    std::string where_;
    std::vector<Enumeration> parts_;
    std::int64_t size_ = 0;
};

/// Returns the boxes, smallest first. Each contains the earlier boxes with as many sharks.
const std::vector<InputBox>& standard_boxes();

}  // namespace bycatch::fishing
