#pragma once

// The stages of `parse`. Each throws `Mistake` for the line in `builder.rule`.

#include <span>

#include "generator/constraints/syntax/builder.hpp"
#include "generator/constraints/syntax/tokens.hpp"

namespace bycatch::constraints {

/// Repeats, brackets and the groups of a pattern nest no deeper.
inline constexpr int kMostNesting = 32;

struct SourceLine {
    std::string_view text;  ///< Without indentation and comment.
    int number = 0;
    int indent = 0;
};

/// A loop's count, which is parsed once it is known which names are words.
struct Count {
    Id loop = kRoot;
    int order = 0;  ///< Of the first value in the loop.
    Rule source;
    Tokens tokens;
};

std::vector<Count> parse_layout(Builder& builder, std::span<const SourceLine> lines);
void parse_count(Builder& builder, Count count);
/// Makes sure that a reader can tell where each repeat without a printed count ends.
void check_endings(Builder& builder, const Node& block);

Expr parse_expression(Builder& builder, Tokens& tokens);
/// An expression in which `a[i+1]` may stand beside `a[i]`.
Expr parse_condition(Builder& builder, Tokens& tokens);
/// Throws with a suggestion unless the layout has this name, which may end in a subscript.
Id parse_name(const Builder& builder, Tokens& tokens);

/// A name with its subscripts. For `a[i+1]`, the result's `number` is 1.
Expr parse_named_value(Builder& builder, Tokens& tokens);
/// Turns a condition on `a[i]` and `a[i+1]` into one on each value and the value before it.
Expr with_neighbours(Builder& builder, Expr test);

/// Gives the word its pattern, and the conditions on its length.
void parse_pattern(Builder& builder, Id word);

/// If the rule says what kind of value some names are, applies it and returns true.
bool parse_kind(Builder& builder, std::string_view rule);
void parse_rule(Builder& builder, std::string_view rule);
/// Adds what the rules on whole lists mean for their lengths.
void imply_lengths(Builder& builder);

/// Works out each variable's range, and what bears on it. Throws Error if that cannot be done.
void analyse(Builder& builder);

}  // namespace bycatch::constraints
