#pragma once

// Each pass proposes one kind of change. None is a normalisation: the order of the lines, or the
// exact value of a speed, can be the bug, so every change is run before it is kept.

#include "checker/fishing/shrinking/shrinker.hpp"

namespace bycatch::fishing {

// Fewer sharks.
void delete_large_chunks(Reducer& reducer);
void delete_sharks(Reducer& reducer);
/// With the largest sizes, fewer sharks may reach a total that overflows.
void delete_and_inflate(Reducer& reducer);
/// Only the sharks that the fisher takes, lying still where they are taken.
void keep_only_the_caught(Reducer& reducer);
/// Starts from a later second's sea.
void skip_seconds(Reducer& reducer);

// Fewer cells.
/// Bisects each side, cutting from one end or the other.
void crop_grid(Reducer& reducer);
void drop_rows_and_columns(Reducer& reducer);
/// The same sharks side by side on the smallest grids that hold them.
void pack_densely(Reducer& reducer);
/// Grids of other proportions with slightly fewer cells.
void reshape_grid(Reducer& reducer);

// Lower values.
void simplify_all_values(Reducer& reducer);
void lower_speeds(Reducer& reducer);
void lower_sizes(Reducer& reducer);
/// A lower speed for one shark, from any other cell and in any direction.
void retune_sharks(Reducer& reducer);
/// Changes that only make the text smaller, and may open the way for the others.
void tidy_text(Reducer& reducer);

/// Gives the sharks the sizes from `lowest` up, in the order of their present sizes.
Instance with_ranked_sizes(Instance instance, int lowest = 1);

}  // namespace bycatch::fishing
