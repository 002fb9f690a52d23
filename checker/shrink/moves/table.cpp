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
    {"range ends", kSampling | kExplaining, nullptr, range_ends},
    {"simplest value", kRepairing | kExplaining, nullptr, simplest_value},
    {"next values", kSampling | kRepairing | kExplaining, nullptr, next_values},
    {"copied values", kSampling | kRepairing | kExplaining, nullptr, copied_values},
    {"any values", kExplaining, nullptr, any_values},
    {"consecutive values", kExplaining, nullptr, consecutive_values},
    {"near values", kRepairing, nullptr, near_values},
    {"summed values", kSampling, nullptr, summed_values},
    {"detour through larger", kDetouring, detour_through_larger},
    {"lower at random", kPolishing, lower_at_random},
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
