#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "generator/constraints/model/interval.hpp"

namespace bycatch::constraints {

/// The limit on decimals, chosen so that the scale of a fixed-point number fits 64 bits.
inline constexpr int kMostDecimals = 18;

struct Token {
    enum class Kind : std::uint8_t { end, name, number, quoted, symbol };

    Kind kind = Kind::end;
    std::string text;  ///< Without its quotes.
    Number number = 0;
    int decimals = 0;
    bool is_glued = false;   ///< No space comes before it.
    bool is_pasted = false;  ///< Its line has signs that people paste rather than type.

    bool is(std::string_view other) const { return kind != Kind::quoted && text == other; }
    /// Whether it is one of these space-separated symbols or names.
    bool is_among(std::string_view texts) const;
    bool is_comparison() const { return is_among("< <= > >= = !="); }
    /// 1 for an opening bracket, -1 for a closing one, and otherwise 0.
    int nesting() const { return is_among("( [ {") ? 1 : is_among(") ] }") ? -1 : 0; }
};

/// A cursor over the tokens of one line. Syntax errors are thrown as `Mistake`.
class Tokens {
  public:
    /// Splits a line of the layout, where `1 100` is two numbers.
    static Tokens of_layout(std::string_view line);
    /// Splits a rule, which may be pasted from a statement: LaTeX, signs such as ≤, and `100 000`.
    static Tokens of_rule(std::string_view line);
    explicit Tokens(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

    const Token& peek(std::size_t ahead = 0) const;
    bool at_end() const { return at_ >= tokens_.size(); }
    /// Whether the token `ahead` places from the cursor is this symbol or name.
    bool sees(std::string_view text, std::size_t ahead = 0) const;
    bool mentions(std::string_view text) const;
    Token take();
    bool take(std::string_view text);
    void expect(std::string_view text);
    /// Call after an opening bracket. Returns the tokens inside, and consumes the closing bracket.
    Tokens take_bracketed();
    [[noreturn]] void unexpected(std::string_view wanted) const;

    const std::vector<Token>& all() const { return tokens_; }
    std::size_t position() const { return at_; }
    std::string text_since(std::size_t position) const;

  private:
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
};

/// The file as UTF-8, with plain spaces for unusual ones.
std::string decoded(std::string_view bytes);
std::string_view without_comment(std::string_view line);
/// `text` in quotes, cut short and safe to print.
std::string in_quotes(std::string_view text);

}  // namespace bycatch::constraints
