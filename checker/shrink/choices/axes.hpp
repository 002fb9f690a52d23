#pragma once

#include <vector>

#include "checker/shrink/axis.hpp"
#include "checker/shrink/choices/roles.hpp"

namespace bycatch::shrink {

/// The ways in which the choice at `index` may govern lists: those that the producer names, or else
/// the loops in its scope. There are more where a flat list may be cut by rows or by columns, and
/// always at least one, which may have no list.
std::vector<Axis> axes_of(const Recording& recording, const Roles& roles, std::size_t index);

/// The lists that no count governs. If the producer names no lists, each site's rounds are one.
std::vector<Axis> free_axes(const Recording& recording, const Roles& roles);

/// An axis with the labels in the scope of its count, and with the other axes that hold those.
Structure structure_of(const Recording& recording, const Roles& roles, Axis axis);

}  // namespace bycatch::shrink
