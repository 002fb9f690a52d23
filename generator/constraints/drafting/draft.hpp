#pragma once

#include <string>
#include <vector>

namespace bycatch::constraints {

/// Writes a constraints file that accepts all the samples, with the simplest layout that fits and
/// the bounds seen. Throws Error if a sample is empty or is not text.
std::string draft(const std::vector<std::string>& samples);

}  // namespace bycatch::constraints
