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
    /// Learns the sites from a case that the producer made unsteered. A few cases are enough.
    void watch(const Recording& recording);
    bool has_sites() const { return !sites_.empty(); }

    /// The request depends only on the seed and the index. Sizes and values get independent biases,
    /// so that short inputs with extreme values arise as well as long ones with small values.
    ReplayRequest request(std::int64_t seed, std::int64_t index) const;

  private:
    /// A site that chooses far less often than the busiest is taken for a count or a parameter.
    bool is_size(std::size_t choices) const;

    std::map<Site, std::size_t> sites_;  ///< Each site's largest number of choices in one case.
    std::size_t busiest_ = 0;
    std::size_t longest_ = 0;
};

}  // namespace bycatch::choices
