#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace bycatch::toolchain {

/// Converts a source to UTF-8 with LF line ends.
std::string decode_source(std::string_view bytes);

struct Token {
    enum class Kind : std::uint8_t { word, literal, symbol };

    Kind kind;
    std::string text;  ///< For a string literal, this is the value without quotes.
    int line;
    std::size_t offset;  ///< The position of the token's first character in the code.

    bool is(std::string_view code) const { return kind != Kind::literal && text == code; }
};

using Tokens = std::vector<Token>;

enum class Comments : std::uint8_t { slashes, hash };

/// Enough of a lexer for all our languages to tell code from comments and strings.
Tokens tokenize(std::string_view code, Comments comments);

}  // namespace bycatch::toolchain
