#pragma once

// The explanation of a solution that is a function, with no process between.

#include <gmock/gmock.h>

#include "checker/fishing/explaining/explain.hpp"
#include "fishing/limits.hpp"
#include "tests/fishing/support/inputs.hpp"
#include "tests/fishing/support/searching.hpp"

namespace bycatch::fishing {

inline Instance generated_failure(const Solution& solution, int seed, const char* profile = "mixed",
                                  const Ranges& ranges = {}) {
    const Generator generator(seed, profile_named(profile), ranges);
    return generator(first_failure(solution, generator).value_or(1));
}

inline Prober prober_of(const Solution& solution) {
    return [solution](const std::vector<std::string>& inputs) {
        std::vector<std::optional<std::string>> outputs;
        for (const std::string& probed : inputs) {
            const Instance instance = read_case(probed).instance;
            EXPECT_TRUE(is_valid(instance)) << instance;
            outputs.emplace_back(std::to_string(solution(instance)));
        }
        return outputs;
    };
}

inline Explanation explanation_of(const Solution& solution, const Instance& failing) {
    Board board(failing);
    return explain(board, std::to_string(solution(failing)), prober_of(solution));
}

inline std::vector<std::string> diagnosis_of(const Solution& solution) {
    const Instance smallest =
        shrink_with(shrink_greedily, solution, generated_failure(solution, 1)).instance;
    std::vector<std::string> names;
    for (const Diagnosis& mistake : explanation_of(solution, smallest).mistakes)
        names.push_back(mistake.name);
    return names;
}

inline const Form& plain_form_of(std::string_view name) {
    return std::find_if(catalogue().begin(), catalogue().end(),
                        [&](const Mistake& mistake) { return mistake.name == name; })
        ->forms.front();
}

}  // namespace bycatch::fishing
