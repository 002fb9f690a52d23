#pragma once

// Greedy passes stall where no small change of the input fails. These start over among the inputs
// that are smaller than the best.

#include <cstdint>
#include <string>
#include <vector>

#include "checker/fishing/shrinking/shrinker.hpp"

namespace bycatch::fishing {

class RandomSearch {
  public:
    // Each call draws other inputs than the last, and is true if it has found a smaller failure.
    bool draw_smaller(Reducer& reducer, std::size_t samples);
    /// Draws crowded inputs on promising grids, and deletes sharks from those that fail.
    bool take_detours(Reducer& reducer, std::int64_t runs);

  private:
    std::uint64_t round_ = 0;
};

/// One shark with a speed or a size at which a narrow type gives out, which chance seldom draws.
bool try_one_extreme_shark(Reducer& reducer);

/// Tries the largest boxes of smaller inputs that the budget affords, until an input fails.
/// Returns a sentence for each box that it has been through.
std::vector<std::string> search_exhaustively(Reducer& reducer, std::int64_t runs_for_fewer_sharks);

}  // namespace bycatch::fishing
