#pragma once

// The generator and the shrinker at work on a solution that is a function, with no process between.

#include <optional>

#include "checker/fishing/mistakes/catalogue.hpp"
#include "checker/fishing/shrinking/shrinker.hpp"
#include "fishing/reader.hpp"
#include "generator/fishing/generator.hpp"
#include "tests/fishing/support/edge_bugs.hpp"

namespace bycatch {

inline Solution following(const std::vector<const fishing::Form*>& forms) {
    return [rules = fishing::rules_with(forms)](const Instance& instance) {
        return simulate(instance, rules);
    };
}

inline Solution following(const fishing::Form& form) { return following({&form}); }

inline bool fails_on(const Solution& solution, const Instance& instance) {
    return solution(instance) != simulate(instance);
}

/// The number of the first of `cases` that fails.
inline std::optional<int> first_failure(const Solution& solution, const Generator& generator,
                                        int cases = 3'000) {
    for (int number = 1; number <= cases; ++number) {
        if (fails_on(solution, generator(number))) return number;
    }
    return std::nullopt;
}

struct Shrunk {
    Instance instance;
    std::int64_t runs = 0;
    bool ran_an_invalid_input = false;
};

template <class Shrinker>
Shrunk shrink_with(Shrinker shrinker, const Solution& solution, const Instance& failing,
                   std::int64_t runs = 5'000) {
    using Answer = shrink::Oracle::Answer;
    Shrunk shrunk;
    const auto test = [&](Lane, const choices::Recording& candidate) {
        const Instance instance = read_case(candidate.input).instance;
        shrunk.ran_an_invalid_input = shrunk.ran_an_invalid_input || !is_valid(instance);
        return fails_on(solution, instance) ? Answer::fails : Answer::passes;
    };
    WorkerPool pool(1);
    shrink::Oracle oracle(pool, test, {runs, 600});
    fishing::Reducer reducer(failing, fishing::instance_order(), oracle);
    shrinker(reducer);
    shrunk.instance = reducer.best();
    shrunk.runs = oracle.runs();
    return shrunk;
}

}  // namespace bycatch
