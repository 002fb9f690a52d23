#pragma once

#include <array>

#include "checker/shrink/text/guesses.hpp"

namespace bycatch::shrink {

/// Which tokens below a count's own lists are taken to name its items.
enum class Naming : std::uint8_t {
    nothing,           ///< Not even in its own lists.
    own_lists,         ///< None below them: a permutation, the parents or the edges of a tree.
    columns_that_fit,  ///< Every column in which no number exceeds the count.
    first_two,         ///< The ends of edges, whose weights may be small too.
    after_the_first,   ///< Queries that open with their kind.
    same_column,       ///< Rows for the first count of a line, and columns for the second.
};

inline constexpr std::array<Naming, 6> kNamings = {Naming::nothing,          Naming::own_lists,
                                                   Naming::columns_that_fit, Naming::first_two,
                                                   Naming::after_the_first,  Naming::same_column};

/// Nothing if this naming finds no labels beyond those of the simpler namings.
std::optional<Structure> structure_of(const Document& document, const Guess& guess, Naming naming);

}  // namespace bycatch::shrink
