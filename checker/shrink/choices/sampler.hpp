#pragma once

#include "checker/shrink/choices/choice_cuts.hpp"

namespace bycatch::shrink {

/// Makes random requests around the best input. Greedy passes stall where fewer items fail only
/// with other values, and only a search gets past that.
class Sampler {
  public:
    /// The roles must outlive it.
    Sampler(const Recording& best, const Roles& roles);
    Sampler(const Sampler&) = delete;
    Sampler& operator=(const Sampler&) = delete;

    /// Whether any size can still fall.
    bool can_shorten() const { return !lowerable_.empty() || !cuts_.empty(); }

    /// With an item deleted or a size lowered, and with values changed or drawn anew.
    ReplayRequest smaller(Random random) const;
    /// With the same sizes, and with values changed or drawn anew.
    ReplayRequest varied(Random random) const;
    /// With more items than the best, and new values.
    ReplayRequest crowded(Random random) const;

  private:
    struct Extent {
        std::int64_t distance = 0;  ///< The largest of the site's values.
        bool is_narrow = true;      ///< All its ranges have only a few options.
    };

    ReplayRequest resized(Random& random) const;
    void redraw(ReplayRequest& request, Random& random, bool every_site) const;
    void mutate(ReplayRequest& request, Random& random) const;

    Recording best_;
    const Roles& roles_;
    std::map<Site, Extent> sites_;
    std::vector<std::size_t> sizes_;      ///< Indices of choices.
    std::vector<std::size_t> lowerable_;  ///< Those of them that can fall.
    ChoiceCuts cuts_;
};

}  // namespace bycatch::shrink
