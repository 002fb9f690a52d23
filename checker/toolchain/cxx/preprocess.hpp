#pragma once

#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {

/// Returns the tokens of a C or C++ source after preprocessing, each with its original line. Only
/// headers beside the source are included, since the others would take most of a second; their
/// `#include` lines remain as tokens. If the preprocessor fails, returns the tokens as written.
Tokens preprocessed_tokens(const Workpiece& work);

}  // namespace bycatch::toolchain
