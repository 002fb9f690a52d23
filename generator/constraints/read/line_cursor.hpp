#pragma once

#include "generator/constraints/model/model.hpp"

namespace bycatch::constraints {

/// Splits one line of an input into its literals and values.
struct LineCursor {
    std::string_view rest;
    bool is_at_start = true;

    bool at_end() const;
    bool take_literal(const Node& literal);
    /// The text of a value. `next` is the item after it, if the line has one.
    std::string_view take_value(const Node& value, const Variable& variable, const Node* next);
};

/// Parses a fixed-point value. Returns nothing unless the text has the variable's number format.
std::optional<Number> parse_value(std::string_view text, const Variable& variable);
void append_value(std::string& text, Number value, const Variable& variable);

}  // namespace bycatch::constraints
