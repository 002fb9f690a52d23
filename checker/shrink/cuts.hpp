#pragma once

// These helpers delete items in chunks, whether the items are made of choices or of text.

#include <cstdint>
#include <functional>
#include <optional>

#include "base/random.hpp"

namespace bycatch::shrink {

/// One way to delete a stretch of items, and to adjust the counts and labels that depend on them.
template <class Proposal>
struct Cut {
    std::size_t items;
    std::function<std::optional<Proposal>(std::size_t first, std::size_t count)> apply;

    /// The same cut, with each of its proposals turned into another kind, or into nothing.
    template <class Next, class Convert>
    Cut<Next> then(Convert convert) const {
        return {items, [cut = apply, convert](std::size_t first, std::size_t count) {
                    std::optional<Proposal> proposal = cut(first, count);
                    return proposal ? std::optional<Next>(convert(std::move(*proposal)))
                                    : std::nullopt;
                }};
    }

    /// Mostly deletes one item, and seldom many.
    std::optional<Proposal> apply_at_random(Random& random) const {
        const int most = static_cast<int>(std::max<std::size_t>(1, items - 1));
        const std::size_t count = random.one_in(2) ? 1 : random.skewed_low({1, most});
        return apply(random.below(items - count + 1), count);
    }
};

/// These are values for `parts`: a chunk that is tried has at least `items / parts` items.
inline constexpr std::size_t kByHalves = 2;
inline constexpr std::size_t kCoarsely = 4;
inline constexpr std::size_t kMiddling = 32;
inline constexpr std::size_t kFinely = SIZE_MAX;
/// With this value no chunks are cut, and only short prefixes are tried.
inline constexpr std::size_t kOnlyTheEnd = 0;

inline constexpr std::size_t kShortestStart = 4;

/// Keeps only the first 4, 16, 64... items. Short candidates are cheap, and most bugs show early in
/// a long input.
template <class Reducer, class Proposal>
void try_short_starts(Reducer& reducer, const Cut<Proposal>& cut) {
    constexpr std::size_t kGrowth = 4;
    // If no prefix up to this length was valid enough to run, the cut is taken for a wrong guess.
    constexpr std::size_t kLongestOnTrust = 64;
    const std::int64_t runs = reducer.oracle().runs();
    for (std::size_t kept = kShortestStart; kept * kGrowth <= cut.items; kept *= kGrowth) {
        if (kept > kLongestOnTrust && reducer.oracle().runs() == runs) return;
        if (reducer.try_first(1, [&](std::size_t) { return cut.apply(kept, cut.items - kept); }))
            return;
    }
}

/// Tries each cut that `find` returns for the current best input, on ever smaller chunks.
template <class Reducer, class Find>
void try_cuts(Reducer& reducer, const Find& find, std::size_t parts) {
    std::size_t found_at = reducer.steps();
    auto cuts = find();
    for (std::size_t index = 0; index < cuts.size() && !reducer.exhausted(); ++index) {
        // A success invalidates the cuts, so they are found again. Most keep their index.
        const auto items = [&]() -> std::size_t {
            if (found_at != reducer.steps()) {
                cuts.clear();
                cuts = find();
                found_at = reducer.steps();
            }
            return index < cuts.size() ? cuts[index].items : 0;
        };
        try_short_starts(reducer, cuts[index]);
        const auto apply = [&](std::size_t first, std::size_t count) {
            return cuts[index].apply(first, count);
        };
        if (parts != kOnlyTheEnd) reducer.try_chunks(items, apply, items() / parts);
        items();
    }
}

}  // namespace bycatch::shrink
