#pragma once

#include <string>

namespace bycatch::statement {

/// The text of a page, with a line for each block, TeX for sub- and superscripts, and code in
/// quotes. Throws Error if it has too many tags.
std::string text_of_html(const std::string& html);

}  // namespace bycatch::statement
