#pragma once

#include <cstdint>
#include <map>

#include "base/random.hpp"
#include "generator/choices/choices.hpp"

namespace bycatch::choices {

/// Picks a bias for values that a uniform generator almost never makes: all at an end of their
/// range, all equal, near powers of two, or a few small ones with many ties.
Bias unusual_bias(Random& random);

/// Makes requests that give each site of a producer a bias.
class Steering {
  public:
    /// Learns the sites from one of the producer's own cases. A few of those are enough.
    void watch(const Recording& recording);
    bool has_sites() const { return !sites_.empty(); }

    /// The request depends only on the seed and the index. Sizes and values vary apart, so that a
    /// few values at their limit come up as well as many small ones.
    ReplayRequest request(std::int64_t seed, std::int64_t index) const;

  private:
    /// A site that chooses far less often than the busiest is taken for a count or a parameter.
    bool is_size(std::size_t choices) const;

    std::map<Site, std::size_t> sites_;  ///< The most choices that each has made in one case.
    std::size_t busiest_ = 0;
    std::size_t longest_ = 0;
};

}  // namespace bycatch::choices
