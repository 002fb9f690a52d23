#pragma once

// These are all the moves. The table in table.cpp gives each its name and its uses.

#include <string_view>

#include "checker/shrink/choices/subject.hpp"
#include "checker/shrink/moves/mutant.hpp"

namespace bycatch::shrink {

/// Tries candidates on the subject, which keeps each smaller one that fails.
using Sweep = void(Subject&);
/// Lists other values for one of an input's choices: at least one, and all within its range.
using OtherValues = std::vector<std::int64_t>(const Choice&, const std::vector<Choice>& all,
                                              Random&);

/// Makes one random change to an input of the guided search, or none if it does not apply.
using Mutation = void(Mutant&);

/// A bit for each use of a move. Those up to `kPolishing` are steps of the shrink driver.
enum Use : std::uint16_t {
    kDeleting = 1U << 0U,
    kTrading = 1U << 1U,           ///< Deletes items, and changes other values to make up for them.
    kLoweringTogether = 1U << 2U,  ///< Takes a few runs for each site, however long the input is.
    kLoweringSingly = 1U << 3U,
    kEnumerating = 1U << 4U,
    kSampling = 1U << 5U,        ///< Tries a few dozen random shorter inputs in each round.
    kDetouring = 1U << 6U,       ///< Runs between the rounds of a long search.
    kPolishing = 1U << 7U,       ///< Looks for lower values once no shorter input can be found.
    kRepairing = 1U << 8U,       ///< Changes choices that a validator has refused.
    kExplaining = 1U << 9U,      ///< Finds out which values a failure depends on.
    kRestructuring = 1U << 10U,  ///< Adds or removes items, in the guided search.
    kVarying = 1U << 11U,        ///< Changes values, in the guided search.
    kGrowing = 1U << 12U,        ///< Often keeps a promise, in the guided search.
};

/// A move sets exactly one of its three functions. Repairing and explaining need `other_values`.
struct Move {
    std::string_view name;
    unsigned uses;
    Sweep* sweep = nullptr;
    OtherValues* other_values = nullptr;
    Mutation* mutation = nullptr;
};

/// The moves that have this use, in the order of the table.
std::vector<const Move*> moves_for(Use use);

/// Changes a choice by a random `OtherValues` move that has this use.
void change_at_random(Choice& choice, const std::vector<Choice>& all, Use use, Random& random);

/// Tries a few random deletions. After each, `other_values` changes one value, and more may change.
void delete_and_change(Subject& subject, OtherValues* other_values);

/// Spells a word at these places, as far as their alphabets have its letters.
void write_word(Mutant& mutant, std::string_view word, std::span<const std::size_t> places);

// deleting.cpp
Sweep delete_items, delete_and_raise;
// lowering.cpp
Sweep all_to_simplest, values_to_ranks, divide_values, shift_values, chunks_to_simplest,
    shorten_numbers, lower_equal_values, lower_each_value, drop_signs, swap_neighbours, lower_pairs;
// enumerating.cpp
Sweep enumerate_shorter;
// sampling.cpp
Sweep resize_and_redraw, delete_and_redraw, detour_through_larger, lower_at_random;
// other_values.cpp
OtherValues range_ends, simplest_value, next_values, copied_values, any_values, consecutive_values,
    near_values, summed_values, related_values, notable_values, other_digits;
// restructuring.cpp
Mutation repeat_items, splice_items, insert_pair, reorder_items, insert_word, remove_items, resize;
// varying.cpp
Mutation use_number, use_word, mix_words, close_comparison, give_shape, copy_value, copy_stretch,
    rearrange_stretch, redraw_stretch, change_together;

}  // namespace bycatch::shrink
