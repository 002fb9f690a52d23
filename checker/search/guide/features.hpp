#pragma once

// The signals of the guided search.

#include <string_view>

#include "checker/exec/profile.hpp"
#include "checker/search/guide/corpus.hpp"

namespace bycatch {

/// What the runs on one input have shown.
struct Observation {
    /// Adds the branches and comparisons of one program. `program` keeps programs' sites apart.
    void add_profile(const exec::Profile& profile, std::uint64_t program);
    /// Adds the kinds of token in an output, each together with about how long the input is.
    void add_answer(std::string_view output, std::size_t choices);

    std::vector<Feature> features;
    std::vector<shrink::Operands> compared;
};

/// Whether BYCATCH_WITHOUT names this signal. It serves to measure what each one adds.
bool is_switched_off(std::string_view signal);

}  // namespace bycatch
