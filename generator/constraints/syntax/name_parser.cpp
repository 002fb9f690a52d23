// Names in rules, with the subscripts that statements give them.

#include "base/strings.hpp"
#include "generator/constraints/syntax/parsing.hpp"

namespace bycatch::constraints {
namespace {

/// The variable meant by `a_i`, `a_{i+1}` or `Ai`, or `kNone` if the layout lacks it.
Id stem_of(const Builder& builder, std::string_view name) {
    if (const Id exact = builder.find(name); exact != kNone) return exact;
    if (const std::size_t mark = name.rfind('_'); mark != std::string_view::npos) {
        const Id joined = builder.find(text::replace_all(name, "_", ""));
        return joined != kNone || mark == 0 ? joined : stem_of(builder, name.substr(0, mark));
    }
    const bool has_index = name.size() > 1 && (name.ends_with('i') || name.ends_with('j'));
    return has_index ? stem_of(builder, name.substr(0, name.size() - 1)) : kNone;
}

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
            subscripts.push_back({.position = parse_expression(builder, tokens)});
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
    const Expr index{Op::index, 0, subscript.letter == 'i' ? row : column, {builder.read(cell)}};
    return combine(Op::add, index, constant(subscript.offset));
}

template <class Visit>
void for_each_value(Expr& expr, const Visit& visit) {
    if (expr.op == Op::variable) visit(expr);
    if (expr.op == Op::fold) return;
    for (Expr& operand : expr.operands) for_each_value(operand, visit);
}

}  // namespace

Id parse_name(const Builder& builder, Tokens& tokens) {
    if (tokens.peek().kind != Token::Kind::name) tokens.unexpected("a name");
    const std::string name = tokens.take().text;
    const Id id = stem_of(builder, name);
    if (id == kNone) refuse_name(builder, name);
    while (tokens.take("[") || tokens.take("{")) tokens.take_bracketed();
    return id;
}

Expr parse_named_value(Builder& builder, Tokens& tokens) {
    const std::string name = tokens.take().text;
    const Id id = stem_of(builder, name);
    if (id == kNone) refuse_name(builder, name);
    const std::string stem = builder.model.variables[id].name;
    std::vector<Tokens> written;
    if (name.ends_with('_') && tokens.take("{")) {
        written.push_back(tokens.take_bracketed());
    } else if (name.starts_with(stem + "_")) {
        written.push_back(
            Tokens::of_layout(text::replace_all(name.substr(stem.size() + 1), "_", ",")));
    }
    while (tokens.take("[")) written.push_back(tokens.take_bracketed());
    Expr result = builder.read(id);
    // In `a_1, a_2, ..., a_n` the subscripts are ignored, so each term means every element.
    if (written.empty() || tokens.mentions("...") || text::contains(tokens.text_since(0), "..."))
        return result;

    std::vector<Subscript> subscripts;
    for (Tokens& inside : written) take_subscripts(builder, std::move(inside), subscripts);
    const bool are_current = are_current_rounds(subscripts);
    std::vector<Expr> positions;
    Id loop = builder.model.variables[id].loop;
    for (const Subscript& subscript : subscripts) {
        if (subscript.letter == 0 || !are_current) {
            positions.push_back(subscript.letter == 0 ? subscript.position
                                                      : grid_position(builder, id, subscript));
        } else if (loop != kRoot) {
            loop = builder.model.loops[loop].parent;
        } else if (result.type == Expr::Type::word) {
            throw Mistake("a rule cannot speak of each character of " + in_quotes(stem) +
                          "; put that in its pattern");
        }
    }
    if (!positions.empty()) return builder.element(id, std::move(positions));
    result.number = subscripts.back().offset;
    return result;
}

Expr with_neighbours(Builder& builder, Expr test) {
    // Each value has its subscript's offset in `number`. The highest offset is the current round.
    Interval offsets = Interval::of(0);
    Id loop = kRoot;
    for_each_value(test, [&](const Expr& value) {
        offsets = offsets.joined(Interval::of(value.number));
        if (value.number != 0) loop = builder.model.variables[value.id].loop;
    });
    if (offsets.is_point()) return test;
    if (loop == kRoot) throw Mistake("only a name in a list has a value before or after it");
    std::vector<Expr> earlier;
    for_each_value(test, [&](Expr& value) {
        Variable& variable = builder.model.variables[value.id];
        if (builder.model.loops[variable.loop].twin != builder.model.loops[loop].twin) return;
        value.number = offsets.high - value.number;
        if (value.number == 0) return;
        value.op = Op::previous;
        variable.keeps_history = true;
        earlier.push_back(value);
    });
    const std::vector<Id> needs = builder.needs_of(test);
    for (const Expr& value : earlier) {
        if (!builder.model.encloses(builder.model.variables[value.id].loop,
                                    builder.model.variables[needs.back()].loop))
            throw Mistake(
                "a rule with i+1 or i-1 cannot use a name that is printed after that list");
        test = combine(Op::either, {Op::missing, 0, kNone, {value}, Expr::Type::truth},
                       std::move(test));
    }
    return test;
}

}  // namespace bycatch::constraints
