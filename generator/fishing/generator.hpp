#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "generator/fishing/profiles.hpp"

namespace bycatch {

/// Parses "A..B" or "A" for the option `name`, given without its dashes. Throws Error.
Range parse_range(std::string_view name, std::string_view value, Range allowed);

/// What the user asked for. Each range that is set overrides the profile.
struct Ranges {
    std::optional<Range> rows;
    std::optional<Range> cols;
    std::optional<Range> sharks;
    std::optional<Range> speed;

    /// Reads "A..B" or "A" for the option `name`, without its dashes. False if there is no such
    /// option; throws Error if the range is malformed or leaves the statement.
    bool set(std::string_view name, std::string_view value);
    bool any() const { return rows || cols || sharks || speed; }
};

class Generator {
  public:
    /// Throws Error if the ranges cannot be met.
    Generator(std::int64_t seed, const Profile& profile, const Ranges& ranges = {});

    /// A pure function of the seed, the profile, the ranges and `case_number`, which counts from 1.
    Instance operator()(std::int64_t case_number) const;

  private:
    void make_room(SeaPlan& plan, Random& random) const;

    std::int64_t seed_;
    const Profile* profile_;
    Ranges ranges_;
};

}  // namespace bycatch
