// Names in rules, with the subscripts that statements give them.

#include "base/strings.hpp"
#include "generator/constraints/syntax/parsing.hpp"

namespace bycatch::constraints {
namespace {

[[noreturn]] void refuse_name(const Builder& builder, const std::string& name) {
    std::vector<std::string> names;
    for (const Variable& variable : builder.model.variables) {
        if (variable.kind != Variable::Kind::number && !variable.word) continue;
        if (text::lowercase(variable.name) == text::lowercase(name.substr(0, name.find('_'))))
            throw Mistake(in_quotes(name) + " is not in the layout; did you mean " +
                          in_quotes(variable.name) + "?");
        names.push_back(variable.name);
    }
    throw Mistake(in_quotes(name) + " is not in the layout, whose names are " +
                  in_quotes(text::join(names, " ")) + "; add it there, or put text in quotes");
}

/// Either a letter that stands for every round, as in `i` and `i+1`, or else one position.
struct Subscript {
    char letter = 0;
    Number offset = 0;
    Expr position;
};

void take_subscripts(Builder& builder, Tokens tokens, std::vector<Subscript>& subscripts) {
    do {
        const std::string first = tokens.peek().text;
        const bool is_unused =
            first.size() <= 2 && builder.find(first) == kNone && stem_of(builder, first) == kNone;
        const bool is_index =
            first.size() <= 2 && first.find_first_not_of("ij") == std::string::npos;
        if (tokens.peek().kind != Token::Kind::name || !(is_index || is_unused)) {
            subscripts.push_back({.position = parse_amount(builder, tokens)});
            continue;
        }
        for (const char letter : tokens.take().text) subscripts.push_back({letter});
        if (!tokens.sees("+") && !tokens.sees("-")) continue;
        const int sign = tokens.take().text == "+" ? 1 : -1;
        const Token steps = tokens.take();
        if (steps.kind != Token::Kind::number || steps.decimals > 0 ||
            !kChoosable.holds(steps.number))
            throw Mistake("a subscript may be i, i+1, i-1, or an expression of printed names");
        subscripts.back().offset = sign * steps.number;
    } while (tokens.take(","));
    if (!tokens.at_end()) tokens.unexpected("the end of the subscript");
}

/// Whether the index letters only name the current rounds, as in `a[i][j]` but not `a[j][i]`.
bool are_current_rounds(const std::vector<Subscript>& subscripts) {
    for (std::size_t at = 1; at < subscripts.size(); ++at) {
        const Subscript& before = subscripts[at - 1];
        const char letter = subscripts[at].letter;
        if (before.offset != 0 || (letter != 0 && (before.letter == 0 || letter <= before.letter)))
            return false;
    }
    return true;
}

/// In a grid of numbers, `i` is the row and `j` the column, wherever they stand.
Expr grid_position(const Builder& builder, Id cell, const Subscript& subscript) {
    const Id column = builder.model.variables[cell].loop;
    const Id row = builder.model.loops[column].parent;
    if (column == kRoot || row == kRoot || builder.model.variables[cell].word ||
        !text::contains("ij", {&subscript.letter, 1}))
        throw Mistake(
            "these subscripts are for a grid of numbers, in which i is the row and j the column");
    Expr index{Op::index, 0, subscript.letter == 'i' ? row : column, {builder.read(cell)}};
    index.letters = {subscript.letter};
    return combine(Op::add, index, constant(subscript.offset));
}

/// A name and its subscripts, in whichever way they are written: `a[i]`, `a_i`, `a_{i}` or `ai`.
struct Mention {
    Id id = kNone;
    std::vector<Subscript> subscripts;
};

Mention take_mention(Builder& builder, Tokens& tokens) {
    if (tokens.peek().kind != Token::Kind::name) tokens.unexpected("a name");
    const std::string name = tokens.take().text;
    Mention mention{stem_of(builder, name)};
    if (mention.id == kNone) refuse_name(builder, name);
    const std::string stem = builder.model.variables[mention.id].name;
    std::vector<Tokens> written;
    // The stem `x1` is also written `x_1`.
    std::string_view rest = name;
    for (const char letter : stem) rest.remove_prefix(std::min(rest.find(letter) + 1, rest.size()));
    if (rest.starts_with('_')) rest.remove_prefix(1);
    if (rest.ends_with('_')) rest.remove_suffix(1);
    if (!rest.empty()) written.push_back(Tokens::of_layout(text::replace_all(rest, "_", ",")));
    if (name.ends_with('_') && tokens.take("{")) written.push_back(tokens.take_bracketed());
    while (tokens.take("[")) written.push_back(tokens.take_bracketed());
    for (Tokens& inside : written) take_subscripts(builder, std::move(inside), mention.subscripts);
    return mention;
}

/// Checks that each index letter has a list to range over.
void check_depth(const Builder& builder, const Mention& mention) {
    const Variable& variable = builder.model.variables[mention.id];
    Id loop = variable.loop;
    for (const Subscript& subscript : mention.subscripts) {
        if (subscript.letter == 0) continue;
        if (loop == kRoot && variable.word)
            throw Mistake("a rule cannot speak of each character of " + in_quotes(variable.name) +
                          "; put that in its pattern");
        if (loop == kRoot)
            throw Mistake(in_quotes(variable.name) +
                          " has more subscripts than it has lists around it; leave them out");
        loop = builder.model.loops[loop].parent;
    }
}

}  // namespace

Id stem_of(const Builder& builder, std::string_view name) {
    if (const Id exact = builder.find(name); exact != kNone) return exact;
    if (const std::size_t mark = name.rfind('_'); mark != std::string_view::npos) {
        const Id joined = builder.find(text::replace_all(name, "_", ""));
        return joined != kNone || mark == 0 ? joined : stem_of(builder, name.substr(0, mark));
    }
    const bool has_index = name.size() > 1 && (name.ends_with('i') || name.ends_with('j'));
    return has_index ? stem_of(builder, name.substr(0, name.size() - 1)) : kNone;
}

bool is_index_letter(const Builder& builder, const Token& token) {
    return token.is_among("i j k") && builder.find(token.text) == kNone;
}

Id parse_name(Builder& builder, Tokens& tokens) {
    const std::size_t start = tokens.position();
    const Mention mention = take_mention(builder, tokens);
    for (const Subscript& subscript : mention.subscripts) {
        if (subscript.letter == 0 || subscript.offset != 0)
            throw Mistake("this rule is for all values of a name, and not for " +
                          in_quotes(tokens.text_since(start)) + "; leave the subscript out");
    }
    check_depth(builder, mention);
    return mention.id;
}

std::pair<Id, Expr> parse_list_term(Builder& builder, Tokens& tokens) {
    const Mention mention = take_mention(builder, tokens);
    if (mention.subscripts.empty() || mention.subscripts.back().letter != 0)
        throw Mistake("dots stand between a list's ends, as in a_1, ..., a_n; or write just a");
    return {mention.id, mention.subscripts.back().position};
}

Expr parse_named_value(Builder& builder, Tokens& tokens) {
    if (is_index_letter(builder, tokens.peek()))
        return {.op = Op::index, .letters = {tokens.take().text[0]}};
    const Mention mention = take_mention(builder, tokens);
    const auto& [id, subscripts] = mention;
    Expr result = builder.read(id);
    if (subscripts.empty()) return result;

    const bool are_current = are_current_rounds(subscripts);
    if (are_current) check_depth(builder, mention);
    std::vector<Expr> positions;
    for (const Subscript& subscript : subscripts) {
        if (subscript.letter == 0) {
            positions.push_back(subscript.position);
        } else if (!are_current) {
            positions.push_back(grid_position(builder, id, subscript));
        } else {
            result.letters = {subscript.letter, result.letters[0]};
        }
    }
    if (positions.empty()) {
        result.number = subscripts.back().offset;
        return result;
    }
    // In `row[i][1]`, the letters are those of the loops around the subscripted list.
    Expr element = builder.element(id, std::move(positions));
    if (element.operands.size() == 1 && result.letters[1] == 0)
        element.letters =
            builder.model.variables[id].word ? result.letters : std::array{'\0', result.letters[0]};
    return element;
}

}  // namespace bycatch::constraints
