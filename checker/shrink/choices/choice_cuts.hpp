#pragma once

#include <vector>

#include "checker/shrink/choices/roles.hpp"
#include "checker/shrink/cuts.hpp"

namespace bycatch::shrink {

using ChoiceCuts = std::vector<Cut<ReplayRequest>>;

// All of these refer to the recording and the roles, which must outlive them.

/// The ways to lower the count at `index` and delete as many of its items.
ChoiceCuts deletions_at(const Recording& recording, const Roles& roles, std::size_t index);

/// The same deletions, paid for with larger values in what is left: all values go to one end of
/// their ranges, or a neighbour gets the sum of the deleted ones.
ChoiceCuts trades_at(const Recording& recording, const Roles& roles, std::size_t index);

/// The ways to delete items that no count announces.
ChoiceCuts free_deletions(const Recording& recording, const Roles& roles);

/// The request with every wish that is neither a size nor a label at this end of its range.
ReplayRequest at_an_end(ReplayRequest request, const Roles& roles, std::int64_t Choice::*end);

}  // namespace bycatch::shrink
