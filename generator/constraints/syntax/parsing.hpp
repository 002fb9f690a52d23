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

/// The rules' lines without their bullets. Throws if a dash may be a bullet or a minus.
std::vector<Rule> without_bullets(Builder& builder, std::span<const SourceLine> lines);
/// Throws if pasting may have changed what a number or a subscript of this rule means.
void refuse_doubtful_paste(const Builder& builder, std::string_view rule, const Tokens& tokens);

/// The text that a comma's token gets once the comma is known to mean "and".
inline constexpr std::string_view kJoiningComma = "&";

/// A part of a rule's line: one condition, or the range of an index, such as `1 <= i <= n`.
struct Clause {
    Tokens tokens;
    bool is_range = false;
    /// It follows a clause in brackets or after "for" or "if", so a range is not for later clauses.
    bool is_remark = false;
};

/// Splits a rule at semicolons, at commas that do not list names, and around remarks.
std::vector<Clause> split_into_clauses(Builder& builder, const Tokens& rule);
/// Rewrites `a_1, ..., a_n`, `a_1 + ... + a_n` and `a_1 < ... < a_n` in terms of the whole list.
Tokens without_dots(Builder& builder, const Tokens& rule);

Expr parse_expression(Builder& builder, Tokens& tokens, int depth = 0);
/// Parses an expression that may use no index letter, such as a count.
Expr parse_amount(Builder& builder, Tokens& tokens);
Expr parse_product(Builder& builder, Tokens& tokens, int depth);
Expr parse_call(Builder& builder, Tokens& tokens, int depth);
Expr length_of(const Builder& builder, const Expr& value);
/// Parses a condition, which may list names and use index letters. Pass it to `require_for_all`.
Expr parse_condition(Builder& builder, Tokens& tokens);

/// The variable meant by `a_i`, `a_{i+1}` or `Ai`, or `kNone` if the layout lacks it.
Id stem_of(const Builder& builder, std::string_view name);
/// Whether the token is an `i`, `j` or `k` that the layout does not print.
bool is_index_letter(const Builder& builder, const Token& token);
/// Parses a name that stands for all its values. Throws with a suggestion if it is unknown.
Id parse_name(Builder& builder, Tokens& tokens);
/// Parses an end of a list with dots, such as `a_n`, into its variable and its position.
std::pair<Id, Expr> parse_list_term(Builder& builder, Tokens& tokens);
/// Parses an index letter, or a name with its subscripts. `number` holds the 1 of `a[i+1]`.
Expr parse_named_value(Builder& builder, Tokens& tokens);

/// What the ranges of a rule say of its index letters.
struct Quantifier {
    std::vector<Expr> conditions;
    bool is_given = false;
    /// It may have been meant for a later clause alone, so it must not leave any round out.
    bool is_shared = false;

    void add(Builder& builder, Tokens range);
};

/// Requires the condition for each value of its index letters: for each round, for each round
/// and its neighbours, or for each pair of rounds.
void require_for_all(Builder& builder, const Expr& test, const Quantifier& quantifier);

/// Gives the word its pattern, and the conditions on its length.
void parse_pattern(Builder& builder, Id word);

/// Applies a `matches` or `has N decimals` rule. Returns false for any other rule.
bool parse_kind(Builder& builder, std::string_view rule);
/// Whether a rule for a whole list has this name, such as "distinct".
bool is_group_name(std::string_view name);
void parse_rule(Builder& builder, std::string_view rule);
/// Throws for each comma that could have ended a rule, unless a bound was only given through it.
void refuse_doubtful_commas(Builder& builder);
/// Adds the bounds on list lengths that groups imply, such as n - 1 edges for a tree.
void imply_lengths(Builder& builder);

/// Finds each variable's range, related conditions and roles. Throws Error if a range is unusable.
void analyse(Builder& builder);

}  // namespace bycatch::constraints
