#pragma once

// The structure of an input, as far as deleting needs it. A position is the index of a choice in
// a recording, or the offset of a byte in a text.

#include <cstdint>
#include <optional>
#include <vector>

namespace bycatch::shrink {

using Position = std::uint32_t;

/// Item i of a list lies from bounds[i] up to bounds[i + 1].
using Bounds = std::vector<Position>;

inline std::size_t items_in(const Bounds& list) { return list.empty() ? 0 : list.size() - 1; }

/// An axis is a count with the lists that each lose an item when the count falls by one: two
/// parallel arrays, the rows of a grid for its width, or the weights and the edges of a tree.
struct Axis {
    std::optional<Position> count;  ///< Some lists have no count.
    std::size_t size = 0;
    std::vector<Bounds> lists;
};

/// A value that names one of the things along an axis: a vertex, or a place in an array.
struct Label {
    Position at;
    std::uint32_t thing;  ///< The index of the named item, from 0.
};

struct Structure {
    Axis axis;
    std::vector<Label> labels;  ///< In the order of their positions.
    /// The other axes whose items hold labels: the queries on an array, the edges of a graph.
    std::vector<Axis> holders;
};

}  // namespace bycatch::shrink
