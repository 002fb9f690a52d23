#pragma once

#include <array>

#include "checker/shrink/text/guesses.hpp"

namespace bycatch::shrink {

/// A naming is a guess at which tokens are labels, that is, indices of the items of a count.
enum class Naming : std::uint8_t {
    nothing,           ///< No token is a label.
    own_lists,         ///< Only the count's own lists: a permutation, or a tree's edges.
    columns_that_fit,  ///< Every column in which no number exceeds the count.
    first_two,         ///< The first two columns, for edges whose weights are small too.
    after_the_first,   ///< All but the first column, for queries that open with their kind.
    same_column,       ///< The count's own column, as in `R C` followed by lines of `r c`.
};

inline constexpr std::array<Naming, 6> kNamings = {Naming::nothing,          Naming::own_lists,
                                                   Naming::columns_that_fit, Naming::first_two,
                                                   Naming::after_the_first,  Naming::same_column};

/// Returns nothing if the naming should find labels, but finds none that are new.
std::optional<Structure> structure_of(const Document& document, const Guess& guess, Naming naming);

}  // namespace bycatch::shrink
