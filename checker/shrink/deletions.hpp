#pragma once

#include <cstdint>
#include <vector>

#include "checker/shrink/axis.hpp"
#include "checker/shrink/cuts.hpp"

namespace bycatch::shrink {

/// What a deletion does to an input.
struct Edit {
    struct Change {
        Position at;
        std::int32_t by;
    };

    std::vector<bool> dropped;    ///< Indexed by position. Positions past the end are kept.
    std::vector<Change> changes;  ///< Adjustments to the kept counts and labels, by position.

    bool drops(std::size_t at) const { return at < dropped.size() && dropped[at]; }
};

/// The ways to lower a count and delete as many of its items: contracting edges, closing up a
/// permutation, renumbering the labels of later items, and dropping whatever names a deleted item.
/// If the axis has lists, the last way changes no label. Every cut has at least one item.
std::vector<Cut<Edit>> deletions_of(Structure structure);

}  // namespace bycatch::shrink
