#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace bycatch::statement {

struct Sentence {
    enum class Part : std::uint8_t { story, input, limits, output };

    Part part = Part::story;
    std::string written;  ///< For quoting.
    std::string plain;    ///< In the spelling of rules, and with common wording made uniform.

    bool describes_input() const { return part == Part::input || part == Part::limits; }
};

struct Statement {
    std::vector<Sentence> sentences;
    std::vector<std::string> restored;  ///< Such as "109 as 10^9".
};

/// Takes text as a browser copies it, Markdown, TeX or HTML. Samples and notes are left out.
/// Throws Error if it is too long, or says nothing of an input.
Statement read_statement(std::string_view bytes);

}  // namespace bycatch::statement
