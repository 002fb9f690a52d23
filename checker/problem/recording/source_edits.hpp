#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/toolchain/files/source.hpp"

namespace bycatch::recording {

/// A tokenised source, and the edits to make to it. Tokens are named by index. An index out of
/// range is allowed in queries, and matches no word or symbol.
class SourceEdits {
  public:
    /// `code` must outlive this object.
    explicit SourceEdits(std::string_view code);

    int size() const { return static_cast<int>(tokens_.size()); }
    const toolchain::Token& operator[](int at) const;
    bool is_word(int at) const { return (*this)[at].kind == toolchain::Token::Kind::word; }
    bool is_any(int at, std::string_view words) const;
    /// Whether the space-separated tokens of `phrase` start at `at`.
    bool reads(int at, std::string_view phrase) const;
    /// Whether the tokens of `phrase` end just before `at`.
    bool follows(int at, std::string_view phrase) const;
    bool mentions(std::string_view phrase) const;

    /// Returns the index just past the operand at `at`, if that is a name, a number or a bracket,
    /// with any cast before it and any calls, indices and members after it.
    std::optional<int> operand_end(int at) const;

    void insert_before(int at, std::string text);
    void insert_after(int at, std::string text);
    /// Replaces the tokens in [first, end). The last of them must not be a literal.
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
