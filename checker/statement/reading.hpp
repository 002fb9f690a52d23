#pragma once

#include "checker/statement/names.hpp"
#include "checker/statement/rulebook.hpp"

namespace bycatch::statement {

using Fields = std::vector<std::size_t>;

/// A sentence, while it is being turned into rules.
struct Reading {
    const Sentence* sentence = nullptr;
    std::size_t index = 0;
    std::string rest;  ///< Its plain text, in which each part that gave a rule is blanked out.
    Fields named;
    Fields on_line;           ///< The fields of the input's line that the description has come to.
    bool has_failed = false;  ///< One of its rules was refused, or is broken by a sample.

    bool is_about(std::size_t field) const {
        return std::ranges::count(named, field) + std::ranges::count(on_line, field) > 0;
    }
};

std::vector<Reading> start_reading(const Statement& statement, const Names& names,
                                   const constraints::Sketch& sketch);

/// Finds each word's pattern and each real number's decimals. Makes a word of a field whose
/// digits the statement calls a string, or which may not fit 64 bits.
std::vector<Rulebook::Rule> read_kinds(std::vector<Reading>& readings, const Names& names,
                                       constraints::Sketch& sketch);

/// Adds the rules that the sentences state in formulas and in words.
void read_rules(std::vector<Reading>& readings, const constraints::Sketch& sketch, Rulebook& rules);

/// Whether the sentence may promise something about the input that no rule has captured.
bool is_unread(const Reading& reading, const constraints::Sketch& sketch);

}  // namespace bycatch::statement
