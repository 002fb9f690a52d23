#pragma once

#include <vector>

#include "checker/shrink/axis.hpp"
#include "checker/shrink/choices/roles.hpp"

namespace bycatch::shrink {

/// Returns the axes whose count is the choice at `index`. Their lists are those that the producer
/// names, or else the loops in the count's scope. A flattened grid gives one axis for its rows and
/// one for its columns. There is always at least one axis, which may have no list.
std::vector<Axis> axes_of(const Recording& recording, const Roles& roles, std::size_t index);

/// Returns the lists that have no count. If the producer names none, a size site's rounds are one.
std::vector<Axis> free_axes(const Recording& recording, const Roles& roles);

/// Adds to an axis the labels in the scope of its count, and the other axes that hold those labels.
Structure structure_of(const Recording& recording, const Roles& roles, Axis axis);

}  // namespace bycatch::shrink
