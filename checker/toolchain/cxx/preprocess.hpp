#pragma once

#include "checker/toolchain/languages/recipes.hpp"

namespace bycatch::toolchain {

/// The tokens of a C or C++ source as its compiler sees them: with macros expanded, and without
/// the branches that are not taken. Each keeps its line. An `#include` of a header that is not
/// beside the source is left as words, since following it would take most of a second.
/// If the preprocessor fails, they are the tokens as written.
Tokens preprocessed_tokens(const Workpiece& work);

}  // namespace bycatch::toolchain
