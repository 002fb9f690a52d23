#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bycatch::text {

/// Removes one UTF-8 character from non-empty `text`; of a malformed one, its first byte.
std::optional<char32_t> take_character(std::string_view& text);

bool is_utf8(std::string_view text);

/// For test data, whose bytes must stay as they are. Only a file with a byte order mark changes:
/// it loses the mark, and UTF-16 becomes UTF-8.
std::string without_utf16_or_bom(std::string_view bytes);

/// For what people write. UTF-8 from the encoding that its byte order mark names, or else from the
/// first of UTF-8, CP949 and Latin-1 in which it is valid.
std::string decode(std::string_view bytes);

/// On a terminal: 0, 1 or 2.
int columns_of(char32_t character);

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
