#pragma once

#include <functional>
#include <optional>
#include <string>

#include "checker/search/evaluator.hpp"

namespace bycatch {

/// One run of the problem's shrinker, under some test of its candidates.
struct Descent {
    /// Nothing to reject a candidate, which is valid and has its answer. Runs on all lanes.
    std::function<std::optional<Failure>(Lane, const Case&)> test;
    /// Hears each smaller case that was kept, and returns whether to go on. The lanes never change
    /// what it hears.
    std::function<bool(Failure)> on_step;
    /// Called on the main thread between runs. Optional.
    std::function<void()> now_and_then;
    double seconds = 0;
    bool needs_answers = true;  ///< False if the test looks only at how a run ends.

    struct Summary {
        std::int64_t runs = 0;
        std::vector<std::string> established;
        bool out_of_time = false;
        std::string trouble;  ///< The first failure of a tool, which never undoes a step.
    };

    Summary run(const Search& search, const Evaluator& evaluator, const Case& start) const;
};

}  // namespace bycatch
