#pragma once

#include "checker/problem/case.hpp"
#include "checker/problem/spec.hpp"

namespace bycatch {

/// They tell which problem a saved case belongs to. People keep the same file names from one
/// problem to the next, so it is the content that counts.
struct Fingerprints {
    /// One for each tool, so that a saved case outlives a change to any one of them.
    std::vector<std::string> parts;
    /// The oldest saved folders hold only this one. It is recognised, but never written.
    std::string whole;
};

Fingerprints fingerprints_of(const ProblemSpec& spec);

/// Whether a case that was saved under the first fingerprints had only a generator to vouch for
/// it, and that generator is none of the present ones.
bool has_generator_changed(const std::vector<std::string>& saved,
                           const std::vector<std::string>& present);

}  // namespace bycatch
