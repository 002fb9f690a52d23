#pragma once

// Greedy passes stall where no small change of the input fails. These searches start afresh among
// all the inputs that are smaller than the best.

#include <cstdint>
#include <string>
#include <vector>

#include "checker/fishing/shrinking/shrinker.hpp"

namespace bycatch::fishing {

class RandomSearch {
  public:
    // Both functions draw new inputs on each call, and return true if they find a smaller failure.
    bool draw_smaller(Reducer& reducer, std::size_t samples);
    /// Draws crowded inputs on promising grids, and deletes sharks from those that fail.
    bool take_detours(Reducer& reducer, std::int64_t runs);

  private:
    std::uint64_t round_ = 0;
};

/// Tries one shark whose speed or size overflows a narrow type, which random draws seldom hit.
bool try_one_extreme_shark(Reducer& reducer);

/// Tries the largest boxes of smaller inputs that the budget affords, until an input fails.
/// Returns a sentence for each box that it has been through.
std::vector<std::string> search_exhaustively(Reducer& reducer, std::int64_t runs_for_fewer_sharks);

}  // namespace bycatch::fishing
