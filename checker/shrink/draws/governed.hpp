#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "checker/shrink/draws/draws.hpp"

namespace bycatch::shrink {

/// How the draws that a length governs lie on the tape.
enum class Layout : std::uint8_t {
    runs,        ///< Each site draws for one item after another: arrays, the rows of a grid.
    blocks,      ///< Items differ in size, and each starts at the same site: several tests.
    columns,     ///< The length is that of an inner loop.
    renumbered,  ///< As runs, and values name items: the parents of a tree.
};

/// A draw that is a length, and what each of its items draws.
struct Governor {
    std::size_t index;
    std::map<std::string, std::size_t> draws_per_item;  ///< By site.

    /// Learned by comparing a tape with that of a run in which the length was 1 less.
    static Governor measure(std::size_t index, const Draws& before, const Draws& after);

    /// Lowers the length by `count`, and deletes the draws of as many items from `first`.
    Draws without_items(const Draws& draws, std::size_t first, std::size_t count,
                        Layout layout) const;
};

}  // namespace bycatch::shrink
