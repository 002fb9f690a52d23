#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "generator/fishing/plan.hpp"

namespace bycatch {

struct Profile {
    std::string_view name;
    std::string_view summary;
    SeaPlan (*plan)(Random& random, std::int64_t case_number);
    bool reaches_limits = false;  ///< Whether it is meant to try the largest inputs.
};

std::span<const Profile> profiles();

/// Throws Error for an unknown name, with a list of the profiles.
const Profile& profile_named(std::string_view name);

/// The list of profiles for --help.
std::string describe_profiles();

}  // namespace bycatch
