#include "checker/problem/shrinkers.hpp"

#include "base/strings.hpp"
#include "checker/shrink/text/text_shrinker.hpp"

namespace bycatch {
namespace {

/// Tries further generated cases that are shorter than `shortest`. Returns how many it made.
std::int64_t keep_shortest(const Problem& problem, Case& shortest, std::int64_t cases,
                           const shrink::TextOrder& order, shrink::Oracle& oracle) {
    const std::vector<CaseSource> sources = problem.open(Stage::generated);
    if (sources.empty()) return 0;
    shrink::Reducer<Case> reducer(shortest,
                                  {.text = [](const Case& posed) { return posed.input; },
                                   .rank = [&](const Case& posed) { return order(posed.input); }},
                                  oracle);
    const std::int64_t last_run = shortest.number;
    std::int64_t generated = 0;
    while (generated < cases && !reducer.exhausted()) {
        oracle.charge_attempts(1);
        if (const auto made = sources.front().make(Lane::main, last_run + ++generated))
            reducer.try_one(*made);
    }
    shortest = reducer.best();
    return generated;
}

}  // namespace

Shrinker general_shrinker(const Problem& problem) {
    return [&problem](const Case& failing, shrink::Oracle& oracle) -> Sentences {
        const shrink::TextOrder order(failing.input);
        Case smallest = failing;
        const bool has_validator = !problem.validators.empty();
        const std::int64_t generated =
            keep_shortest(problem, smallest, has_validator ? 50 : 2'000, order, oracle);
        if (has_validator) {
            shrink::shrink_text(smallest.input, order, oracle);
            return {"Shrunk as text; the validator accepts it."};
        }
        const std::string advice = " To shrink it as text, add --validator.";
        if (generated == 0) return {"Nothing tells which smaller inputs are valid." + advice};
        return {"Of " + text::counted(generated, "further case") +
                ", none that is shorter fails this way." + advice};
    };
}

}  // namespace bycatch
