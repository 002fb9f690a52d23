#pragma once

#include <functional>
#include <optional>
#include <string>

#include "checker/search/evaluator.hpp"

namespace bycatch {

/// One run of the problem's shrinker, with a caller's test of which candidates to keep.
struct Descent {
    /// Returns a failure to keep a valid, answered candidate, or nothing. Runs on all lanes.
    std::function<std::optional<Failure>(Lane, const Case&)> test;
    /// Receives each smaller case that was kept, and returns whether to go on. The sequence does
    /// not depend on the number of lanes.
    std::function<bool(Failure)> on_step;
    /// Optional: called before each candidate of the main lane, while other lanes may be running.
    std::function<void()> now_and_then;
    double seconds = 0;
    bool needs_answers = true;  ///< False if the test looks only at how a run ends.

    struct Summary {
        std::int64_t runs = 0;
        std::vector<std::string> established;
        bool out_of_time = false;
        std::string trouble;  ///< The first tool error. The steps so far remain valid.
    };

    Summary run(const Search& search, const Evaluator& evaluator, const Case& start) const;
};

}  // namespace bycatch
