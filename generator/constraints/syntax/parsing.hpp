#pragma once

// The stages of `parse`. Each throws `Mistake` for the line in `builder.rule`.

#include <span>

#include "generator/constraints/syntax/builder.hpp"
#include "generator/constraints/syntax/tokens.hpp"

namespace bycatch::constraints {

/// The nesting limit for repeats, brackets and the groups of a pattern.
inline constexpr int kMostNesting = 32;

struct SourceLine {
    std::string_view text;  ///< Without indentation and comment.
    int number = 0;
    int indent = 0;
};

/// A loop's count, which is parsed once it is known which names are words.
struct Count {
    Id loop = kRoot;
    int order = 0;  ///< The `Variable::order` of the first value in the loop.
    Rule source;
    Tokens tokens;
};

std::vector<Count> parse_layout(Builder& builder, std::span<const SourceLine> lines);
void parse_count(Builder& builder, Count count);
/// Makes sure that a reader can tell where each repeat without a printed count ends.
void check_endings(Builder& builder, const Node& block);

Expr parse_expression(Builder& builder, Tokens& tokens);
/// Parses a condition, which may use comma lists and neighbours such as `a[i+1]`.
Expr parse_condition(Builder& builder, Tokens& tokens);
/// Parses a name of the layout and skips its subscripts. Throws with a suggestion if it is unknown.
Id parse_name(const Builder& builder, Tokens& tokens);

/// Parses a name with its subscripts. The result's `number` holds the offset: 1 for `a[i+1]`.
Expr parse_named_value(Builder& builder, Tokens& tokens);
/// Turns a condition on `a[i]` and `a[i+1]` into one on each value and the value before it.
Expr with_neighbours(Builder& builder, Expr test);

/// Gives the word its pattern, and the conditions on its length.
void parse_pattern(Builder& builder, Id word);

/// Applies a `matches` or `has N decimals` rule. Returns false for any other rule.
bool parse_kind(Builder& builder, std::string_view rule);
void parse_rule(Builder& builder, std::string_view rule);
/// Adds the bounds on list lengths that groups imply, such as n - 1 edges for a tree.
void imply_lengths(Builder& builder);

/// Finds each variable's range, related conditions and roles. Throws Error if a range is unusable.
void analyse(Builder& builder);

}  // namespace bycatch::constraints
