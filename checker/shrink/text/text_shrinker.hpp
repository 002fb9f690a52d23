#pragma once

#include <string>

#include "checker/shrink/text/text_order.hpp"

namespace bycatch::shrink {

/// Shrinks a failing input as text. Most candidates are guesses at its format, so the oracle must
/// put each to a validator before it runs it.
void shrink_text(const std::string& failing, const TextOrder& order, Oracle& oracle);

}  // namespace bycatch::shrink
