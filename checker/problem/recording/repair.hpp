#pragma once

// A validator that runs backwards often fails one of its own conditions. Repair hill-climbs from
// such a run to a valid one: it keeps the choices that got furthest, and changes a few.

#include <functional>

#include "base/random.hpp"
#include "generator/choices/choices.hpp"

namespace bycatch::recording {

struct ValidatorRun {
    choices::Recording made;  ///< Has no choices if the run crashed or made too many.
    bool is_valid = false;
    std::int64_t steps_passed = 0;  ///< Counts the reads and conditions before the failure.
    double cpu_seconds = 0;
};

using RunValidator = std::function<ValidatorRun(const choices::ReplayRequest&)>;

struct Effort {
    int attempts = 1;
    double cpu_seconds = 1;  ///< Only a slow validator reaches this, so results usually repeat.
};

/// Tries `start`, and then mutations of it, for a valid input. Its seed encodes a wire::SizeHint.
std::optional<choices::Recording> find_valid(const RunValidator& attempt,
                                             const choices::ReplayRequest& start,
                                             const Effort& effort);

/// Returns the choices with the last few dropped, or with one changed.
std::vector<choices::Choice> varied(std::vector<choices::Choice> made, Random& random);

}  // namespace bycatch::recording
