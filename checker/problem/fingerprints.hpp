#pragma once

#include "checker/problem/case.hpp"
#include "checker/problem/spec.hpp"

namespace bycatch {

/// Hashes that tell which problem a saved case belongs to. They cover the tools' contents, because
/// people reuse file names from one problem to the next.
struct Fingerprints {
    /// One for each tool, so that a saved case outlives a change to any one of them.
    std::vector<std::string> parts;
    /// The single hash that older versions saved. It is recognised, but never written.
    std::string whole;
};

/// A program's file, or its folder's files, and the local files that those import or include.
std::vector<Path> sources_of(const Path& program);

Fingerprints fingerprints_of(const ProblemSpec& spec);

/// Whether a saved case may have become invalid: no validator or constraints file exists in either
/// set of fingerprints, and the two sets share no generator.
bool has_generator_changed(const std::vector<std::string>& saved,
                           const std::vector<std::string>& present);

}  // namespace bycatch
