#include "checker/toolchain/files/source.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch::toolchain {
namespace {

bool is_word_character(char c) {
    return text::is_letter(c) || text::is_digit(c) || c == '_' || c == '$' || !text::is_ascii(c);
}

class Lexer {
  public:
    Lexer(std::string_view code, Comments comments)
        : rest_(code), size_(code.size()), comments_(comments) {}

    Tokens run() {
        while (!rest_.empty()) {
            if (text::is_space(rest_[0])) {
                take(1);
            } else if (!skip_comment() && !read_literal()) {
                read_word_or_symbol();
            }
        }
        return std::move(tokens_);
    }

  private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        line_ += static_cast<int>(std::ranges::count(taken, '\n'));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool skip_comment() {
        if (rest_.starts_with(comments_ == Comments::hash ? "#" : "//")) {
            take(rest_.find('\n'));
        } else if (comments_ == Comments::slashes && rest_.starts_with("/*")) {
            take(rest_.find("*/", 2));
            take(2);
        } else {
            return false;
        }
        return true;
    }

    /// A quote that is not closed on its line, as in a Rust lifetime, starts no literal.
    bool read_literal() {
        const char mark = rest_[0];
        if (mark != '"' && mark != '\'' && mark != '`') return false;
        const std::string quote(rest_.starts_with(std::string(3, mark)) ? 3 : 1, mark);
        const bool one_line = quote.size() == 1 && mark != '`';
        const bool raw = !tokens_.empty() && tokens_.back().is("r");
        std::string value;
        std::size_t at = quote.size();
        for (; !rest_.substr(at).starts_with(quote); ++at) {
            if (at + 1 >= rest_.size() || (one_line && rest_[at] == '\n')) return false;
            if (rest_[at] == '\\' && !raw && (rest_[at + 1] == '\\' || rest_[at + 1] == mark)) ++at;
            value += rest_[at];
        }
        tokens_.push_back({Token::Kind::literal, value, line_, size_ - rest_.size()});
        take(at + quote.size());
        return true;
    }

    void read_word_or_symbol() {
        const auto continues = [is_number = text::is_digit(rest_[0])](char c) {
            return is_word_character(c) || (is_number && c == '\'');  // A number may be 1'000.
        };
        const auto length =
            static_cast<std::size_t>(std::ranges::find_if_not(rest_, continues) - rest_.begin());
        const Token::Kind kind = length > 0 ? Token::Kind::word : Token::Kind::symbol;
        const std::size_t offset = size_ - rest_.size();
        tokens_.push_back(
            {kind, std::string(take(std::max<std::size_t>(length, 1))), line_, offset});
    }

    std::string_view rest_;
    std::size_t size_;
    Comments comments_;
    int line_ = 1;
    Tokens tokens_;
};

}  // namespace

std::string decode_source(std::string_view bytes) {
    return text::replace_all(text::replace_all(text::decode(bytes), "\r\n", "\n"), "\r", "\n");
}

Tokens tokenize(std::string_view code, Comments comments) { return Lexer(code, comments).run(); }

}  // namespace bycatch::toolchain
