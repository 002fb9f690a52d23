#pragma once

#include "generator/choices/choices.hpp"
#include "generator/constraints/generate/default_values.hpp"

namespace bycatch::constraints {

struct Writing {
    /// Empty at a dead end. The input is not yet validated, and has choices only with a request.
    std::optional<choices::Recording> recording;
    const Rule* obstacle = nullptr;  ///< The rule that most likely stood in the way.
    std::int64_t effort = 0;         ///< In steps of evaluation.
};

/// One attempt at an input, from its first line to its last.
Writing write_input(const Model& model, const InputPlan& plan,
                    const choices::ReplayRequest* request = nullptr);

}  // namespace bycatch::constraints
