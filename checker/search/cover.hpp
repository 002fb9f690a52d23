#pragma once

#include <cstddef>
#include <set>
#include <vector>

namespace bycatch {

/// The indices of the fewest sets that together hold all that any holds. Of equally few, the
/// earlier sets are preferred. The search is exact unless it would take long, and then greedy.
std::vector<std::size_t> smallest_cover(const std::vector<std::set<std::size_t>>& sets);

}  // namespace bycatch
