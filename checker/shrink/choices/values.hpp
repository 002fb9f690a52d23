#pragma once

// The passes that move values toward the simplest. None of them drops a choice.

#include "checker/shrink/choices/roles.hpp"

namespace bycatch::shrink {

/// Afterwards no size can fall alone: not to its three simplest values, by one or two, or by half.
void lower_sizes(ChoiceReducer& reducer, const Roles& roles);

/// A few runs a site, however long the input. Afterwards the values of a site, or of all sites,
/// cannot together become the simplest, be replaced by their ranks, be divided, or be shifted.
void lower_in_bulk(ChoiceReducer& reducer, const Roles& roles);

/// Afterwards no value can fall in the way of `lower_sizes`: alone, with its equals, or by the
/// same amount as one of the next two. Nor can it change places with a simpler one after it.
void lower_one_by_one(ChoiceReducer& reducer, const Roles& roles);

}  // namespace bycatch::shrink
