#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/toolchain/files/source.hpp"

namespace bycatch::recording {

/// A source as tokens, and the changes to make to it. Tokens are named by their indices, and one
/// outside the source is no word or symbol at all.
class SourceEdits {
  public:
    /// The code must outlive it.
    explicit SourceEdits(std::string_view code);

    int size() const { return static_cast<int>(tokens_.size()); }
    const toolchain::Token& operator[](int at) const;
    bool is_word(int at) const { return (*this)[at].kind == toolchain::Token::Kind::word; }
    bool is_any(int at, std::string_view words) const;
    /// Whether these tokens, written with spaces between them, start here.
    bool reads(int at, std::string_view phrase) const;
    /// Whether they end just before this one.
    bool follows(int at, std::string_view phrase) const;
    bool mentions(std::string_view phrase) const;

    /// The index just past the operand that starts here: a name, a number or a bracket, with any
    /// cast before it and any calls, indices and members after it. Nothing if it has another form.
    std::optional<int> operand_end(int at) const;

    void insert_before(int at, std::string text);
    void insert_after(int at, std::string text);
    /// Replaces the tokens from `first` up to `end`, of which the last must be no literal.
    void replace(int first, int end, std::string text);
    /// Inserts a line, and makes the lines after it keep their old numbers.
    void insert_directive(int before_line, const std::string& directive);
    void replace_line(int line, std::string text);

    std::string result() const;

  private:
    struct Edit {
        std::size_t from;
        std::size_t to;
        std::string text;
    };

    std::optional<int> bracket_end(int at) const;
    std::size_t start_of_line(int line) const;

    std::string_view code_;
    toolchain::Tokens tokens_;
    std::vector<Edit> edits_;
};

}  // namespace bycatch::recording
