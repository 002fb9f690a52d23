#pragma once

// How statements spell what a rule types in ASCII.

#include <optional>
#include <string>
#include <string_view>

namespace bycatch::constraints {

/// Replaces signs such as ≤, superscripts and TeX by their typed forms. Quoted text is kept.
std::string plain_spelling(std::string_view text);

bool has_tex(std::string_view text);
/// Whether the text has signs that people paste rather than type.
bool looks_pasted(std::string_view text);

/// The power that a browser would have copied as these digits: "10^9" for "109".
std::optional<std::string> lost_power(std::string_view digits);

}  // namespace bycatch::constraints
