#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bycatch::text {

/// Removes one UTF-8 character from non-empty `text`. If malformed, removes a byte and gives none.
std::optional<char32_t> take_character(std::string_view& text);

bool is_utf8(std::string_view text);

/// Strips a byte order mark, and converts marked UTF-16 to UTF-8. Test data is otherwise unchanged.
std::string without_utf16_or_bom(std::string_view bytes);

/// Converts text that people wrote to UTF-8. A byte order mark decides the encoding; without one,
/// the first of UTF-8, CP949 and Latin-1 in which the bytes are valid is used.
std::string decode(std::string_view bytes);

/// Replaces the italic and bold letters and digits of mathematics by plain ones, as in 𝑛.
std::string without_styles(std::string_view text);

/// The character's width on a terminal: 0, 1 or 2 columns.
int columns_of(char32_t character);

/// Whether a character shows as a gap or as nothing: no-break, wide and zero-width spaces.
bool is_unusual_space(char32_t character);

/// Makes bytes safe for a terminal: invalid UTF-8 and control codes but LF and tab become `\xNN`.
std::string printable(std::string_view bytes);

/// `printable(bytes)`, cut to about `limit` bytes with an ellipsis.
std::string excerpt(std::string_view bytes, std::size_t limit);

/// The first and last lines of a message, printable. A traceback says what happened at one end
/// or the other, and repeats itself in between.
std::string both_ends_of(std::string_view message);

}  // namespace bycatch::text
