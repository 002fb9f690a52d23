#pragma once

// Each pass proposes one kind of change. None is a normalisation: the order of the lines, or the
// exact value of a speed, can be the bug, so every change is run before it is kept.

#include "checker/fishing/shrinking/shrinker.hpp"

namespace bycatch::fishing {

// Fewer sharks.
void delete_large_chunks(Reducer& reducer);
void delete_sharks(Reducer& reducer);
/// Deletes a shark and gives the rest the largest sizes, so that fewer can overflow the total.
void delete_and_inflate(Reducer& reducer);
/// Keeps only the sharks that are caught, each at rest in the cell where it is caught.
void keep_only_the_caught(Reducer& reducer);
/// Takes the state at a later second as the input.
void skip_seconds(Reducer& reducer);

// Fewer cells.
/// Bisects each side, cutting from one end or the other.
void crop_grid(Reducer& reducer);
void drop_rows_and_columns(Reducer& reducer);
/// Puts the same sharks side by side on the smallest grids that hold them.
void pack_densely(Reducer& reducer);
/// Tries grids of other proportions with slightly fewer cells.
void reshape_grid(Reducer& reducer);

// Lower values.
void simplify_all_values(Reducer& reducer);
void lower_speeds(Reducer& reducer);
void lower_sizes(Reducer& reducer);
/// Tries a lower speed for one shark, together with another cell and direction.
void retune_sharks(Reducer& reducer);
/// Tries changes that keep the rank but make the text sort earlier, which may unblock other passes.
void tidy_text(Reducer& reducer);

/// Gives the sharks the sizes from `lowest` up, in the order of their present sizes.
Instance with_ranked_sizes(Instance instance, int lowest = 1);

}  // namespace bycatch::fishing
