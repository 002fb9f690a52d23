#pragma once

// The names that a statement gives to the input's values, and which value has which.

#include "checker/statement/statement.hpp"
#include "generator/constraints/drafting/sketch.hpp"

namespace bycatch::statement {

struct Name {
    enum class Kind : std::uint8_t { unknown, number, word };

    std::string text;
    std::size_t sentence = 0;  ///< The one that introduces it.
    Kind kind = Kind::unknown;
    bool is_list = false;
    bool is_bounded = false;  ///< A formula has it.
};

struct Names {
    std::vector<Name> all;            ///< In the order in which the input has them.
    std::vector<std::string> counts;  ///< Those that count lines or values, in the order of use.

    const Name* find(std::string_view text) const;
};

Names names_in(const Statement& statement);

/// Gives the fields the names that suit them best, in order. Returns how well they suit.
int apply_names(const Statement& statement, const Names& names, constraints::Sketch& sketch);

/// The fields that the text names. `x_i` names `x`, or else `x1` and `x2`.
std::vector<std::size_t> fields_named_in(std::string_view text, const constraints::Sketch& sketch);

}  // namespace bycatch::statement
