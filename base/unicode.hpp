#pragma once

// Hand-written because the solvers link statically, where iconv cannot load its tables.

#include <optional>
#include <string>
#include <string_view>

namespace bycatch::text {

/// Removes one UTF-8 character from non-empty `text`; of a malformed one, its first byte.
std::optional<char32_t> take_character(std::string_view& text);

bool is_utf8(std::string_view text);

/// Converts UTF-16 (with or without a mark) to UTF-8 and drops a byte order mark.
/// Any other bytes pass unchanged.
std::string without_utf16_or_bom(std::string_view bytes);

/// Whether a character shows as a gap or as nothing: no-break, wide and zero-width spaces.
bool is_unusual_space(char32_t character);

/// Valid UTF-8 that cannot steer a terminal: other bytes and control codes become `\xNN`.
std::string printable(std::string_view bytes);

/// `printable(bytes)`, cut to about `limit` bytes with an ellipsis.
std::string excerpt(std::string_view bytes, std::size_t limit);

/// The first and last lines of a message, printable. A traceback says what happened at one end
/// or the other, and repeats itself in between.
std::string both_ends_of(std::string_view message);

}  // namespace bycatch::text
