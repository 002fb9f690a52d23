#pragma once

#include <map>

#include "checker/problem/producers/studied_producer.hpp"
#include "generator/choices/shapes.hpp"

namespace bycatch {

/// Describes an input apart from its size, so that what is found on small inputs can be scaled up.
struct Blueprint {
    std::int64_t seed = 0;
    /// The sizes that stay as they are. All others grow alike.
    std::map<choices::Site, std::int64_t> fixed_sizes;
    /// The shape of every site that `own_shapes` does not list. Null keeps the producer's values.
    const choices::Shape* shape = nullptr;
    std::map<choices::Site, const choices::Shape*> own_shapes;

    const choices::Shape* shape_of(choices::Site site) const {
        const auto own = own_shapes.find(site);
        return own == own_shapes.end() ? shape : own->second;
    }
};

/// Makes one producer's inputs from blueprints. Safe on any lane.
class Builder {
  public:
    explicit Builder(std::shared_ptr<const StudiedProducer> studied);

    /// One test, with every other size growing and every value in this shape.
    Blueprint plain(const choices::Shape* shape, std::int64_t seed) const;
    /// Changes one site's size or shape, or the seed.
    Blueprint varied(Blueprint blueprint, Random& random) const;
    /// Grows the sizes up to `most_size`, or until the input has about `choices` choices. Returns
    /// nothing if the producer refuses the shapes.
    std::optional<choices::Recording> build(Lane lane, const Blueprint& blueprint,
                                            std::int64_t choices,
                                            std::int64_t most_size = INT32_MAX) const;

    /// For people: "periodic", or "rising, highest" if the sites differ.
    std::string name_of(const Blueprint& blueprint) const;
    const StudiedProducer& studied() const { return *studied_; }

  private:
    std::optional<choices::Recording> at_size(Lane lane, const Blueprint& blueprint,
                                              std::int64_t size, std::int64_t most_choices) const;
    std::optional<choices::Recording> grown(Lane lane, const Blueprint& blueprint,
                                            std::int64_t choices, std::int64_t most_size) const;
    bool is_size(choices::Site site) const { return std::ranges::count(sizes_, site) > 0; }

    std::shared_ptr<const StudiedProducer> studied_;
    // These list sites in the order in which they first choose.
    std::vector<choices::Site> sizes_;
    std::vector<choices::Site> values_;
    std::vector<choices::Site> test_counts_;  ///< The sizes whose items have sizes of their own.
};

}  // namespace bycatch
