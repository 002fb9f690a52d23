#pragma once

#include <string>

#include "checker/shrink/text_order.hpp"

namespace bycatch::shrink {

// Most candidates of these two are guesses at the format, so the oracle must put each to a
// validator before it runs it. Both return the smallest failing input.

/// Only cuts large parts off, at the cost of a few passes over the text.
std::string cut_down_text(std::string failing, const TextOrder& order, Oracle& oracle);

/// Shrinks a failing input as text.
std::string shrink_text(std::string failing, const TextOrder& order, Oracle& oracle);

}  // namespace bycatch::shrink
