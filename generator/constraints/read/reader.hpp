#pragma once

#include "generator/choices/choices.hpp"
#include "generator/constraints/model/model.hpp"

namespace bycatch::constraints {

/// What one choice stands for.
struct Label {
    Id variable = kNone;  ///< `kNone` for an alternative, or for a count that is not printed.
    std::string name;     ///< "n", "a[2]", or "s[3]" for a character.
    int line = 0;         ///< The line of the input, from 1.
};

struct Reading {
    /// Set if the input is invalid. The message names the line, the value and the rule.
    std::optional<std::string> fault;
    /// For each variable, from its lowest value to its highest.
    std::vector<Interval> seen;
    /// Unless `Detail::verdict`: the choices that reproduce the input, as sites and values only.
    std::vector<choices::Choice> forced_choices;
    /// With `Detail::labels`: a label for each choice, and the layout's line for each input line.
    std::vector<Label> labels;
    std::vector<std::string> line_names;
};

enum class Detail : std::uint8_t { verdict, forced_choices, labels };

/// Checks an input against every rule. Values must be on their lines, but any line ending, extra
/// spaces and blank lines at the end are accepted.
Reading read_input(const Model& model, std::string_view input, Detail detail = Detail::verdict);

}  // namespace bycatch::constraints
