#pragma once

#include <span>

#include "base/random.hpp"
#include "checker/shrink/choices/roles.hpp"
#include "checker/shrink/moves/dictionary.hpp"

namespace bycatch::shrink {

/// Two numbers that a program compared, and found to differ.
struct Operands {
    std::int64_t left = 0;
    std::int64_t right = 0;
};

/// The indices of some choices, in ascending order.
using Places = std::vector<std::size_t>;

/// An input that the guided search is changing, with all that its moves can draw on.
struct Mutant {
    const Recording& parent;
    const Recording& donor;  ///< Another input of the same producer.
    const Roles& roles;
    const Alphabets& alphabets;
    const Dictionary& dictionary;
    std::span<const Operands> compared;  ///< From the programs' runs on the parent.
    Random& random;

    ReplayRequest request = request_for(parent);
    Places inserted;  ///< The choices that a move has just added.

    std::vector<Choice>& choices() { return request.forced_choices; }
    /// Picks a choice that is no count, often among those just added. Nothing if there is none.
    std::optional<std::size_t> pick_value();
    /// The places of every choice of the same site as the one at `index`.
    Places column_of(std::size_t index) const;
    /// Picks a site that is no count, and returns all its places or a stretch of them.
    Places pick_stretch();
};

/// Whether the choice may be a direction, a kind of line or the cell of a grid.
inline bool has_few_options(const Choice& choice) {
    constexpr std::uint64_t kFewOptions = 8;
    return static_cast<std::uint64_t>(choice.high) - choice.low < kFewOptions;
}

/// Applies a few random moves from the table, and returns the choices to replay.
ReplayRequest mutated(Mutant mutant);
/// The same, with one of the moves for growing an input that keeps a promise.
ReplayRequest grown(Mutant mutant);

}  // namespace bycatch::shrink
