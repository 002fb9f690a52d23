#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/shrink/deletions.hpp"

namespace bycatch::shrink {

/// An index of the lines of an input, at a few bytes a line. The text must outlive it.
class Document {
  public:
    explicit Document(std::string_view text);

    std::string_view text() const { return text_; }
    std::size_t lines() const { return widths_.size(); }
    /// Returns the offset at which a line starts. `start(lines())` is the end of the text.
    Position start(std::size_t line) const { return starts_[line]; }
    Position position_of(std::string_view token) const { return token.data() - text_.data(); }
    std::string_view line(std::size_t index) const;
    /// How many tokens a line has.
    std::size_t width(std::size_t line) const { return widths_[line]; }
    /// Returns an empty view if there is no such token.
    std::string_view token(std::size_t line, std::size_t column) const;
    /// Parses the token as a count. Returns nothing unless it is a whole number in 0..INT32_MAX.
    std::optional<std::size_t> number(std::size_t line, std::size_t column) const;
    /// Returns the first later line with a different number of tokens, or `lines()`.
    std::size_t block_end(std::size_t line) const;

  private:
    std::string_view text_;
    std::vector<Position> starts_;
    std::vector<std::uint32_t> widths_;
};

/// A token that may announce how many of something follow.
struct Count {
    std::size_t line;
    std::size_t column;
    std::size_t value;
};

/// Returns up to a few hundred counts. Those of the first line come in reverse order, because
/// queries can be deleted freely, while the array that they refer to cannot.
std::vector<Count> counts_in(const Document& document);

/// The text after an edit. No line is left with a space at its end.
std::string edited(std::string_view text, const Edit& edit);

}  // namespace bycatch::shrink
