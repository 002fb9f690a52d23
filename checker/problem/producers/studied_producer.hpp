#pragma once

#include <functional>
#include <memory>

#include "checker/shrink/choices/roles.hpp"
#include "generator/choices/steering.hpp"

namespace bycatch {

/// A producer, with what a few of its cases have shown of its choices.
struct StudiedProducer {
    /// Runs the producer for up to a few seconds. It has no examples if it made nothing.
    StudiedProducer(const std::shared_ptr<choices::Producer>& studied, std::int64_t run_seed,
                    bool has_raw_choices);

    std::optional<choices::Recording> replay(Lane lane,
                                             const choices::ReplayRequest& request) const {
        return choices::replay(producer, lane, request);
    }

    /// Raw choices, such as that of `rand() % n`, appear in the ranges that they are cut down to.
    std::shared_ptr<choices::Producer> producer;
    std::int64_t seed;
    choices::Steering steering;
    shrink::Roles roles;
    /// Short inputs, the shortest first. A validator may still reject them.
    std::vector<choices::Recording> examples;
};

/// Studies a producer at the first call. Returns null if it cannot be replayed.
using ProducerOpener = std::function<std::shared_ptr<const StudiedProducer>()>;

/// `is_usable` is asked first, and may build the producer.
ProducerOpener studied_when_needed(std::shared_ptr<choices::Producer> producer, std::int64_t seed,
                                   bool has_raw_choices, std::function<bool()> is_usable);

}  // namespace bycatch
