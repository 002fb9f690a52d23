#pragma once

// These helpers lay out text in columns. Colour codes do not count towards a width.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/system/console.hpp"

namespace bycatch::report {

enum class Ink : std::uint8_t { plain, bold, faint, red, green, yellow, cyan };

/// Lines without their newlines.
using Block = std::vector<std::string>;

class Canvas {
  public:
    explicit Canvas(Console console) : console_(console) {}

    int columns() const { return console_.columns; }
    std::string paint(Ink ink, std::string_view words) const;
    /// Wraps a paragraph on a terminal. A pipe gets it as one line, for grep.
    std::string paragraph(std::string_view first_indent, std::string_view words) const;

  private:
    Console console_;
};

int width_of(std::string_view line);
int width_of(const Block& block);
std::string padded(std::string line, int width);
Block folded(std::string_view words, int width);
Block side_by_side(const std::vector<Block>& blocks, int gap);
/// Joins the lines into one string, each with an indent and a newline.
std::string indented(const Block& block, int indent = 2);

}  // namespace bycatch::report
