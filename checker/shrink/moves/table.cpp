#include <array>

#include "checker/shrink/moves/moves.hpp"

namespace bycatch::shrink {
namespace {

/// Within one use, the moves are tried in this order.
constexpr auto kMoves = std::to_array<Move>({
    {"delete items", kDeleting, delete_items},
    {"delete and raise", kTrading, delete_and_raise},
    {"all to simplest", kLoweringTogether, all_to_simplest},
    {"values to ranks", kLoweringTogether, values_to_ranks},
    {"divide values", kLoweringTogether, divide_values},
    {"shift values", kLoweringTogether, shift_values},
    {"chunks to simplest", kLoweringSingly, chunks_to_simplest},
    {"shorten numbers", kLoweringSingly, shorten_numbers},
    {"lower equal values", kLoweringSingly, lower_equal_values},
    {"lower each value", kLoweringSingly, lower_each_value},
    {"drop signs", kLoweringSingly, drop_signs},
    {"swap neighbours", kLoweringSingly, swap_neighbours},
    {"lower pairs", kLoweringSingly, lower_pairs},
    {"enumerate shorter", kEnumerating, enumerate_shorter},
    {"resize and redraw", kSampling, resize_and_redraw},
    {"delete and redraw", kSampling, delete_and_redraw},
    {"range ends", kSampling | kExplaining | kVarying, nullptr, range_ends},
    {"simplest value", kRepairing | kExplaining, nullptr, simplest_value},
    {"next values", kSampling | kRepairing | kExplaining | kVarying, nullptr, next_values},
    {"copied values", kSampling | kRepairing | kExplaining | kVarying, nullptr, copied_values},
    {"any values", kExplaining | kVarying | kGrowing, nullptr, any_values},
    {"consecutive values", kExplaining, nullptr, consecutive_values},
    {"near values", kRepairing | kVarying | kGrowing, nullptr, near_values},
    {"summed values", kSampling, nullptr, summed_values},
    {"related values", kVarying, nullptr, related_values},
    {"notable values", kVarying, nullptr, notable_values},
    {"other digits", kVarying, nullptr, other_digits},
    {"detour through larger", kDetouring, detour_through_larger},
    {"lower at random", kPolishing, lower_at_random},
    {"repeat items", kRestructuring, nullptr, nullptr, repeat_items},
    {"splice items", kRestructuring | kGrowing, nullptr, nullptr, splice_items},
    {"insert pair", kRestructuring | kGrowing, nullptr, nullptr, insert_pair},
    {"reorder items", kRestructuring | kGrowing, nullptr, nullptr, reorder_items},
    {"insert word", kRestructuring, nullptr, nullptr, insert_word},
    {"remove items", kRestructuring | kGrowing, nullptr, nullptr, remove_items},
    {"resize", kRestructuring, nullptr, nullptr, resize},
    {"use number", kVarying, nullptr, nullptr, use_number},
    {"use word", kVarying, nullptr, nullptr, use_word},
    {"mix words", kVarying, nullptr, nullptr, mix_words},
    {"close comparison", kVarying, nullptr, nullptr, close_comparison},
    {"give shape", kVarying, nullptr, nullptr, give_shape},
    {"copy value", kVarying, nullptr, nullptr, copy_value},
    {"copy stretch", kVarying, nullptr, nullptr, copy_stretch},
    {"rearrange stretch", kVarying, nullptr, nullptr, rearrange_stretch},
    {"redraw stretch", kVarying, nullptr, nullptr, redraw_stretch},
    {"change together", kVarying, nullptr, nullptr, change_together},
});

}  // namespace

std::vector<const Move*> moves_for(Use use) {
    std::vector<const Move*> moves;
    for (const Move& move : kMoves) {
        if ((move.uses & use) != 0) moves.push_back(&move);
    }
    return moves;
}

}  // namespace bycatch::shrink
