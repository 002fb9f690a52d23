#pragma once

#include "generator/constraints/model/model.hpp"

namespace bycatch::constraints {

/// Writes a constraints file that accepts all the samples, with the simplest layout that fits and
/// the bounds seen. Throws Error if a sample is empty or is not text.
std::string draft(const std::vector<std::string>& samples);

/// The parsed file, unless it is refused or rejects a sample.
std::optional<Model> model_accepting(const std::string& file,
                                     const std::vector<std::string>& samples);

}  // namespace bycatch::constraints
