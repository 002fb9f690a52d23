#pragma once

// `rand() % 100` and `Math.floor(Math.random() * 100)` may be recorded as raw choices among
// billions of values. Then the highest value is no limit of the problem, and lowering by one may
// change nothing. Narrowing works out the range that the program means from what it prints.

#include <cstdint>
#include <functional>
#include <map>

#include "generator/choices/choices.hpp"

namespace bycatch::choices {

/// Wraps a producer, and shows its raw choices in the ranges that they are cut down to. Every input
/// still comes from the wrapped producer, so a wrongly learned range makes no invalid input.
class Narrowed : public Producer {
  public:
    explicit Narrowed(std::shared_ptr<Producer> producer) : producer_(std::move(producer)) {}

    /// Learns the ranges of the recording's raw sites by replaying it with one choice changed, and
    /// returns it with its choices in those ranges. `may_replay` is asked before each replay. No
    /// other lane may replay meanwhile.
    Recording learn(Lane lane, Recording recording, const std::function<bool()>& may_replay);

    std::optional<Recording> replay(Lane lane, const ReplayRequest& request) override;
    std::string title() const override { return producer_->title(); }

    /// How a site's raw values, 0..raw_high, become one of `options`.
    struct RawMapping {
        enum class Kind : std::uint8_t { remainder, proportion };

        Kind kind;
        std::int64_t options;
        std::int64_t raw_high;
        std::int64_t low = 0;  ///< The first option, as it is printed.

        std::int64_t high() const { return low + options - 1; }

        std::int64_t narrow(std::int64_t raw) const;
        std::int64_t widen(std::int64_t value) const;
    };

  private:
    void narrow(Recording& recording) const;

    std::shared_ptr<Producer> producer_;
    std::map<Site, RawMapping> mappings_;
};

}  // namespace bycatch::choices
