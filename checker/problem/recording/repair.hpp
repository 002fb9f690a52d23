#pragma once

// A validator that runs backwards often fails one of its own conditions. This climbs from such a
// run to a valid one, by keeping the choices that got furthest and changing a few of them.

#include <functional>

#include "base/random.hpp"
#include "generator/choices/choices.hpp"

namespace bycatch::recording {

struct ValidatorRun {
    choices::Recording made;  ///< It has no choices if the run crashed or made too many.
    bool is_valid = false;
    std::int64_t steps_passed = 0;  ///< Reads and conditions, up to the one that failed.
    double cpu_seconds = 0;
};

using RunValidator = std::function<ValidatorRun(const choices::ReplayRequest&)>;

struct Effort {
    int attempts = 1;
    double cpu_seconds = 1;  ///< Only a slow validator reaches this, so results usually repeat.
};

/// Tries the request, and then variations of it. Its seed gives a wire::SizeHint.
std::optional<choices::Recording> find_valid(const RunValidator& attempt,
                                             const choices::ReplayRequest& start,
                                             const Effort& effort);

/// These choices with the last few dropped, or with one changed.
std::vector<choices::Choice> varied(std::vector<choices::Choice> made, Random& random);

}  // namespace bycatch::recording
