#pragma once

#include <string>
#include <vector>

namespace bycatch::constraints {

/// A constraints file under which all these inputs are valid: the simplest layout that fits them,
/// and the bounds seen. Throws Error if they are empty, or are no text.
std::string draft(const std::vector<std::string>& samples);

}  // namespace bycatch::constraints
