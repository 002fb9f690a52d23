// Records a shuffle as one choice for each item. The simplest choices leave the order unchanged.
#pragma once

#include <algorithm>
#include <vector>

#include "recorder.h"

namespace bycatch {

/// Shuffle `places` as the items would have been, and then call `apply`.
struct Arrangement {
    std::vector<long long> places;

    explicit Arrangement(long long size) : places(size) {
        for (long long place = 0; place < size; ++place) places[place] = place;
        ++bycatch_deaf;
    }

    template <class Iterator>
    void apply(Iterator first) {
        --bycatch_deaf;
        bycatch_arrange(places.size(), places.data());
        // The permutation is applied cycle by cycle, since the items may support only swapping.
        for (long long start = 0; start < static_cast<long long>(places.size()); ++start) {
            long long at = start;
            while (places[at] != start) {
                std::iter_swap(first + at, first + places[at]);
                const long long next = places[at];
                places[at] = at;
                at = next;
            }
            places[at] = at;
        }
    }
};

}  // namespace bycatch
