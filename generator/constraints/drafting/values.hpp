#pragma once

// What the values that samples show for one name have in common.

#include "generator/constraints/model/model.hpp"

namespace bycatch::constraints {

using Values = std::vector<std::string_view>;

/// Infers the decimals and the range of the values. Returns nothing unless all are numbers.
std::optional<Variable> as_numbers(const Values& values);
/// How a rule says that a number is real, as in "has 3 decimals". Empty for an integer.
std::string decimals_of(const Variable& number);
/// Infers a pattern for the words. `length` names a value that always equals their length, if any.
std::string pattern_of(const Values& words, const std::string& length);

/// Puts a backslash before each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special);
/// The characters that need a backslash within a pattern's square brackets, and outside them.
inline constexpr std::string_view kSpecialInClass = "\\[]^-";
inline constexpr std::string_view kSpecialInPattern = "\\[](){}|*+?.^$#";

}  // namespace bycatch::constraints
