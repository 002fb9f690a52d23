#include "generator/constraints/syntax/tokens.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "generator/constraints/model/model.hpp"
#include "generator/constraints/syntax/spelling.hpp"

namespace bycatch::constraints {
namespace {

/// This also bounds how deep an expression can be.
constexpr std::size_t kMostTokens = 500;

bool is_quote(char c) { return c == '"' || c == '\''; }

std::string_view take_quoted(std::string_view& text) {
    const std::size_t end = text.find(text.front(), 1);
    if (end == std::string_view::npos) throw Mistake("a quote is opened but not closed");
    const std::string_view whole = text.substr(0, end + 1);
    text.remove_prefix(whole.size());
    return whole;
}

/// Whether a thousands separator and three digits follow. Among a function's arguments, a comma is
/// a thousands separator only if the digits start with a zero.
bool has_thousands(std::string_view rest, bool is_in_list) {
    if (rest.empty() || (rest.front() != ',' && rest.front() != ' ')) return false;
    const bool may_separate = is_in_list && rest.front() == ',';
    rest.remove_prefix(1);
    const std::string_view group = text::take_while(rest, text::is_digit);
    return group.size() == 3 && (!may_separate || group.front() == '0');
}

int take_exponent(std::string_view& rest) {
    if (!rest.starts_with('e') && !rest.starts_with('E')) return 0;
    std::string_view after = rest.substr(1);
    const bool is_negative = after.starts_with('-');
    if (is_negative || after.starts_with('+')) after.remove_prefix(1);
    const auto exponent = text::parse<std::int16_t>(text::take_while(after, text::is_digit));
    if (!exponent) return 0;
    rest = after;
    return is_negative ? -*exponent : *exponent;
}

Token take_number(std::string_view& rest, bool is_pasted, bool is_in_list) {
    const std::string_view start = rest;
    Token token{Token::Kind::number};
    std::string digits(text::take_while(rest, text::is_digit));
    for (const bool may_group = is_pasted && digits.size() <= 3;
         may_group && has_thousands(rest, is_in_list);) {
        rest.remove_prefix(1);
        digits += text::take_while(rest, text::is_digit);
    }
    if (rest.size() > 1 && rest.front() == '.' && text::is_digit(rest[1])) {
        rest.remove_prefix(1);
        const std::string_view fraction = text::take_while(rest, text::is_digit);
        digits += fraction;
        token.decimals = static_cast<int>(fraction.size());
    }
    token.decimals -= take_exponent(rest);
    for (const char digit : digits) token.number = plus(times(token.number, 10), digit - '0');
    token.number = times(token.number, raised(10, -token.decimals));
    token.decimals = std::max(token.decimals, 0);
    for (; token.decimals > 0 && token.number % 10 == 0; --token.decimals) token.number /= 10;
    token.text = start.substr(0, start.size() - rest.size());
    if (token.number == kInfinite || token.decimals > kMostDecimals) {
        throw Mistake(in_quotes(token.text) +
                      " does not fit 128 bits and 18 decimals; "
                      "describe a longer number as a word: x matches [1-9][0-9]{0,99}");
    }
    return token;
}

Token take_symbol(std::string_view& rest) {
    constexpr std::string_view kSingles = "+-*/%^()[]{}<>=,:;|.!";
    for (const std::string_view symbol : {"<=", ">=", "!=", "...", ".."}) {
        if (!rest.starts_with(symbol)) continue;
        rest.remove_prefix(symbol.size());
        return {Token::Kind::symbol, std::string(symbol)};
    }
    const std::string_view before = rest;
    text::take_character(rest);
    const std::string_view symbol = before.substr(0, before.size() - rest.size());
    if (!text::contains(kSingles, symbol))
        throw Mistake(in_quotes(symbol) + " has no meaning here; remove it, or put text in quotes");
    return {Token::Kind::symbol, std::string(symbol)};
}

std::vector<Token> split_into_tokens(std::string_view rest, bool is_pasted) {
    const auto is_in_name = [](char c) {
        return text::is_letter(c) || text::is_digit(c) || c == '_';
    };
    std::vector<Token> tokens;
    std::vector<bool> brackets{false};  // For each open bracket, whether it holds arguments.
    for (;;) {
        const bool is_glued = text::take_while(rest, text::is_space).empty() && !tokens.empty();
        if (rest.empty()) return tokens;
        if (tokens.size() == kMostTokens)
            throw Mistake("the line has more than 500 parts; split it");
        const bool follows_name = !tokens.empty() && tokens.back().kind == Token::Kind::name;
        if (text::is_digit(rest.front())) {
            tokens.push_back(take_number(rest, is_pasted, brackets.back()));
        } else if (is_in_name(rest.front())) {
            tokens.push_back({Token::Kind::name, std::string(text::take_while(rest, is_in_name))});
        } else if (is_quote(rest.front())) {
            const std::string_view whole = take_quoted(rest);
            tokens.push_back({Token::Kind::quoted, std::string(whole.substr(1, whole.size() - 2))});
        } else {
            if (text::contains("([{", rest.substr(0, 1))) brackets.push_back(follows_name);
            if (text::contains(")]}", rest.substr(0, 1)) && brackets.size() > 1)
                brackets.pop_back();
            tokens.push_back(take_symbol(rest));
        }
        tokens.back().is_glued = is_glued;
    }
}

}  // namespace

bool Token::is_among(std::string_view texts) const {
    return kind != Kind::quoted && text::is_among(text, texts);
}

Tokens Tokens::of_layout(std::string_view line) { return Tokens(split_into_tokens(line, false)); }

Tokens Tokens::of_rule(std::string_view line) {
    std::vector<Token> tokens = split_into_tokens(plain_spelling(line), true);
    const auto ends_sentence = [](const Token& token) {
        return token.kind == Token::Kind::symbol && text::contains(".,;", token.text);
    };
    if (!tokens.empty() && ends_sentence(tokens.back())) tokens.pop_back();
    const bool is_pasted = looks_pasted(line);
    for (Token& token : tokens) token.is_pasted = is_pasted;
    if (!tokens.empty() && tokens[0].is_among("If For"))
        tokens[0].text = text::lowercase(tokens[0].text);
    return Tokens(std::move(tokens));
}

const Token& Tokens::peek(std::size_t ahead) const {
    static const Token end;
    return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead] : end;
}

bool Tokens::sees(std::string_view text, std::size_t ahead) const { return peek(ahead).is(text); }

bool Tokens::mentions(std::string_view text) const {
    for (std::size_t ahead = 0; at_ + ahead < tokens_.size(); ++ahead) {
        if (sees(text, ahead)) return true;
    }
    return false;
}

Token Tokens::take() { return at_end() ? Token() : tokens_[at_++]; }

bool Tokens::take(std::string_view text) {
    if (!sees(text)) return false;
    ++at_;
    return true;
}

void Tokens::expect(std::string_view text) {
    if (!take(text)) unexpected(in_quotes(text));
}

Tokens Tokens::take_bracketed() {
    std::vector<Token> inside;
    for (int depth = 1;; inside.push_back(take())) {
        if (at_end()) throw Mistake("a bracket is opened but not closed");
        if ((depth += peek().nesting()) == 0) break;
    }
    take();
    return Tokens(std::move(inside));
}

void Tokens::unexpected(std::string_view wanted) const {
    throw Mistake("expected " + std::string(wanted) +
                  (at_ > 0 ? " after " + in_quotes(tokens_[at_ - 1].text) : "") + ", but found " +
                  (at_end() ? "nothing more" : in_quotes(peek().text)));
}

std::string Tokens::text_since(std::size_t position) const {
    std::string written;
    for (std::size_t i = position; i < at_; ++i) {
        if (i > position && !tokens_[i].is_glued) written += ' ';
        written +=
            tokens_[i].kind == Token::Kind::quoted ? '"' + tokens_[i].text + '"' : tokens_[i].text;
    }
    return written;
}

std::string decoded(std::string_view bytes) {
    const std::string whole = text::decode(bytes);
    std::string plain;
    for (std::string_view rest = whole; !rest.empty();) {
        const std::string_view before = rest;
        const char32_t character = text::take_character(rest).value_or(0);
        if (character == U'“' || character == U'”') {
            plain += '"';
        } else if (character != U'\u200B') {  // Pasted subscripts end in a zero-width space.
            plain += text::is_unusual_space(character)
                         ? " "
                         : before.substr(0, before.size() - rest.size());
        }
    }
    return plain;
}

std::string_view without_comment(std::string_view line) {
    char closer = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '\\') {
            ++i;
        } else if (closer != 0) {
            if (line[i] == closer) closer = 0;
        } else if (line[i] == '"' || line[i] == '[') {
            closer = line[i] == '[' ? ']' : '"';
        } else if (line[i] == '#' && (i == 0 || text::is_space(line[i - 1]))) {
            const std::string_view before = text::trim(line.substr(0, i));
            if (!before.ends_with(" matches") && !before.ends_with('|')) return line.substr(0, i);
            if (!text::contains(before, " matches")) return line.substr(0, i);
        }
    }
    return line;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t kShownBytes = 60;
    return "'" + text::excerpt(text, kShownBytes) + "'";
}

}  // namespace bycatch::constraints
