#pragma once

#include "generator/constraints/drafting/outline.hpp"
#include "generator/constraints/drafting/values.hpp"

namespace bycatch::constraints {

/// One name of a layout, with the values that the samples have for it.
struct Field {
    std::string name;
    Values values;
    std::optional<Variable> numbers;    ///< Nothing for a word.
    std::optional<std::size_t> length;  ///< The field that always equals this word's length.
    int line = 0;                       ///< Counts the layout's lines that hold values.
    int depth = 0;                      ///< How many repeats and arrays are around it.
    bool is_array = false;
    bool is_count = false;
    std::string command;  ///< The first word of its line, under an `either`.
};

/// A layout that fits the samples, whose names can still be changed.
struct Sketch {
    /// In `layout` and `guesses`, stands for the name of a field.
    static std::string slot(std::size_t field) { return '\1' + std::to_string(field) + '\2'; }
    std::string with_names(std::string text) const;

    std::vector<Field> fields;
    std::string layout;
    std::vector<std::size_t> counts;   ///< The fields that count something, in the order of use.
    std::vector<std::string> guesses;  ///< Rules to keep if the samples bear them out.
};

/// When a line with a fixed number of values is written as an array.
enum class FixedArrays : std::uint8_t { if_long, never, always };

/// The fields point into the samples.
Sketch sketch_of(const std::vector<Sample>& samples, const Outline& outline, FixedArrays arrays);

}  // namespace bycatch::constraints
