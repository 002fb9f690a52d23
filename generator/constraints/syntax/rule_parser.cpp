#include <array>

#include "base/strings.hpp"
#include "generator/constraints/syntax/parsing.hpp"

namespace bycatch::constraints {
namespace {

struct GroupForm {
    std::string_view name;
    Group::Kind kind = Group::Kind::distinct;
    int direction = 0;
    bool is_strict = false;
};

constexpr auto kGroupForms = std::to_array<GroupForm>({
    {"distinct", Group::Kind::distinct},
    {"permutation", Group::Kind::distinct},
    {"disjoint", Group::Kind::disjoint},
    {"sorted", Group::Kind::ordered, 1},
    {"increasing", Group::Kind::ordered, 1, true},
    {"nonincreasing", Group::Kind::ordered, -1},
    {"decreasing", Group::Kind::ordered, -1, true},
    {"tree", Group::Kind::tree},
    {"connected", Group::Kind::connected},
    {"simple", Group::Kind::simple},
    {"acyclic", Group::Kind::acyclic},
});

std::vector<Id> parse_names(Builder& builder, Tokens& tokens) {
    std::vector<Id> names;
    do {
        const Id id = parse_name(builder, tokens);
        if (has(names, id))
            throw Mistake(in_quotes(builder.model.variables[id].name) + " is listed twice");
        names.push_back(id);
    } while (tokens.take(","));
    return names;
}

Variable& undescribed(Builder& builder, Id id) {
    Variable& variable = builder.model.variables[id];
    if (variable.word || variable.decimals > 0)
        throw Mistake("an earlier rule already says what kind of value " +
                      in_quotes(variable.name) + " is; keep one");
    return variable;
}

Expr plus_one(Expr value) { return combine(Op::add, std::move(value), constant(1)); }

Expr length_of_loop(const Builder& builder, Id loop) {
    return builder.model.loops[loop].count.value_or(builder.read(builder.model.loops[loop].rounds));
}

/// How many rounds the loop has in all rounds of its parent.
Expr length_of_rows(Builder& builder, Id loop) {
    const Id rows = builder.model.loops[loop].parent;
    const Expr each = length_of_loop(builder, loop);
    if (builder.loop_of(builder.needs_of(each)) < rows)
        return combine(Op::multiply, length_of_loop(builder, rows), each);
    return builder.total({.term = each, .loop = rows}, "the length of all rows");
}

void keep_order(Builder& builder, Group group, const Expr& value) {
    if (value.op != Op::variable || builder.model.variables[value.id].loop == kRoot)
        throw Mistake("only the values of a list or a repeat have an order");
    if (value.type != Expr::Type::word) {
        builder.model.variables[value.id].keeps_history = true;
        Expr before = value;
        before.op = Op::previous;
        before.number = 1;
        const Op op = group.is_strict ? Op::less : Op::at_most;
        builder.require(
            combine(Op::either, {Op::missing, 0, kNone, {before}, Expr::Type::truth},
                    group.direction > 0 ? combine(op, before, value) : combine(op, value, before)));
    }
    group.members = {value.id};
    if (builder.model.variables[value.id].kind <= Variable::Kind::word)
        builder.add_group(std::move(group));
}

void keep_graph(Builder& builder, const Group& group, Id loop) {
    const int order = builder.model.variables[group.last].order;
    for (const Expr& end : {group.first_vertex, group.last_vertex})
        builder.place_count(end, builder.model.loops[loop].parent, order);
    for (const Id member : group.members) {
        builder.require(combine(Op::at_most, group.first_vertex, builder.read(member)));
        builder.require(combine(Op::at_most, builder.read(member), group.last_vertex));
    }
}

void parse_group(Builder& builder, const GroupForm& form, Tokens& tokens) {
    Group group{.kind = form.kind, .direction = form.direction, .is_strict = form.is_strict};
    if (group.kind == Group::Kind::ordered)
        return keep_order(builder, group, parse_amount(builder, tokens));
    if (group.is_graph()) {
        group.first_vertex = constant(1);
        group.last_vertex = parse_amount(builder, tokens);
        if (tokens.take("..")) {
            group.first_vertex = group.last_vertex;
            group.last_vertex = parse_amount(builder, tokens);
        }
        tokens.expect(",");
    }
    const bool is_flat =
        group.kind == Group::Kind::distinct && tokens.sees("(", 1) && tokens.take("flat");
    if (is_flat) tokens.expect("(");
    group.members = parse_names(builder, tokens);
    if (is_flat) tokens.expect(")");
    const std::string name(form.name);
    if (group.kind != Group::Kind::distinct && group.members.size() != 2)
        throw Mistake("write it as " + name + (group.is_graph() ? "(n, u, v)" : "(l, r)"));
    for (const Id member : group.members) {
        const Expr value = builder.read(member);
        if (name != "distinct" && (value.type == Expr::Type::word || value.decimals > 0))
            throw Mistake(name + " is for integers");
    }
    const Id loop = builder.loop_of(group.members);
    if (loop == kRoot)
        throw Mistake(name +
                      " is for the values of a list or a repeat; for single values write a != b");
    if (is_flat && builder.model.loops[loop].parent == kRoot)
        throw Mistake("flat is for a list within a repeat, and makes one list of all its rows");
    builder.add_group(group, is_flat);
    if (group.is_graph()) keep_graph(builder, builder.model.groups.back(), loop);
    const Expr first = builder.read(group.members.front());
    if (group.kind == Group::Kind::disjoint)
        builder.require(combine(Op::at_most, first, builder.read(group.members.back())));
    if (name != "permutation") return;
    if (group.members.size() != 1)
        throw Mistake("permutation takes one name; write a rule for each");
    builder.require(combine(Op::at_most, constant(1), first));
    builder.require(
        combine(Op::at_most, first,
                is_flat ? length_of_rows(builder, loop) : length_of_loop(builder, loop)));
}

bool has_only_brackets(const Piece& piece) {
    return piece.letters.find_first_not_of(kBrackets) == std::string::npos &&
           std::ranges::all_of(piece.options, [](const std::vector<Piece>& option) {
               return std::ranges::all_of(option, has_only_brackets);
           });
}

void keep_balance(Builder& builder, Id id) {
    std::optional<Word>& word = builder.model.variables[id].word;
    if (!word) throw Mistake("balanced is for a word, which needs a rule such as s matches [()]+");
    word->balance = builder.rule;
    if (!has_only_brackets(word->pattern)) return;
    const Expr parity = combine(Op::modulo, builder.read(word->length), constant(2));
    builder.imply(combine(Op::equal, parity, constant(0)));
}

/// Parses a rule that stands alone, such as `distinct(a)`. False if the tokens start otherwise.
bool parse_whole_rule(Builder& builder, Tokens& tokens) {
    const auto* const form = std::ranges::find(kGroupForms, tokens.peek().text, &GroupForm::name);
    if (!tokens.sees("(", 1) || (form == kGroupForms.end() && !tokens.sees("balanced")))
        return false;
    tokens.take();
    tokens.take();
    if (form != kGroupForms.end()) {
        parse_group(builder, *form, tokens);
    } else {
        for (const Id id : parse_names(builder, tokens)) keep_balance(builder, id);
    }
    tokens.expect(")");
    return true;
}

/// The ranges that apply to a clause: those that stand free, and the next run of remarks.
Quantifier quantifier_of(Builder& builder, const std::vector<Clause>& clauses, std::size_t own) {
    Quantifier quantifier;
    bool has_remark = false;
    bool is_past = false;
    for (std::size_t at = 0; at < clauses.size(); ++at) {
        const Clause& clause = clauses[at];
        if (at > own && !clause.is_range) {
            is_past |= has_remark;
            quantifier.is_shared |= !has_remark;
        }
        if (!clause.is_range || (clause.is_remark && (at < own || is_past))) continue;
        has_remark |= clause.is_remark;
        quantifier.add(builder, clause.tokens);
    }
    quantifier.is_shared &= has_remark;
    return quantifier;
}

/// The strictest of `<`, `<=` and `!=` that a condition puts between `first` and `second`, if any.
std::optional<Op> relation(const Builder& builder, Id first, Id second) {
    std::optional<Op> found;
    for (const Condition& condition : builder.model.conditions) {
        const Expr& test = condition.test;
        if (test.op < Op::less || test.op > Op::unequal || test.op == Op::equal) continue;
        if (test.operands[0] == builder.read(first) && test.operands[1] == builder.read(second))
            found = std::min(found.value_or(test.op), test.op);
    }
    return found;
}

Expr pairs_among(const Expr& count) {
    return combine(
        Op::divide,
        combine(Op::multiply, count,
                combine(Op::maximum, combine(Op::subtract, count, constant(1)), constant(0))),
        constant(2));
}

/// An upper bound on the number of rounds that can all have different values.
Expr capacity_of(const Group& group) {
    const auto width = [](Id member) { return Expr{.op = Op::width, .id = member}; };
    if (group.kind == Group::Kind::disjoint) return width(group.members[0]);
    Expr product = constant(1);
    for (const Id member : group.members)
        product = combine(Op::multiply, std::move(product), width(member));
    return product;
}

}  // namespace

bool parse_kind(Builder& builder, std::string_view rule) {
    constexpr std::string_view kMatches = " matches ";
    if (const std::size_t at = rule.find(kMatches); at != std::string_view::npos) {
        Tokens tokens = Tokens::of_rule(rule.substr(0, at));
        for (const Id id : parse_names(builder, tokens)) {
            const Variable word = undescribed(builder, id);
            const Id length = builder.add({.kind = Variable::Kind::length,
                                           .name = "len(" + word.name + ")",
                                           .loop = word.loop,
                                           .order = word.order,
                                           .either = word.either,
                                           .alternatives = word.alternatives,
                                           .range = {0, kInfinite}});
            builder.model.variables[id].kind = Variable::Kind::word;
            builder.model.variables[id].word = {
                .source = std::string(text::trim(rule.substr(at + kMatches.size()))),
                .line = builder.rule.line,
                .length = length};
        }
        if (!tokens.at_end()) tokens.unexpected("'matches'");
        return true;
    }
    Tokens tokens = Tokens::of_rule(rule);
    if (tokens.mentions("matches"))
        throw Mistake(
            "'matches' needs a name before it and a pattern after it, as in s matches [a-z]{1,10}");
    if (!tokens.mentions("decimals") && !tokens.mentions("decimal")) return false;
    const std::vector<Id> names = parse_names(builder, tokens);
    if (!tokens.take("have")) tokens.expect("has");
    const bool drops_zeros =
        (tokens.take("up") && tokens.take("to")) || (tokens.take("at") && tokens.take("most"));
    const Token count = tokens.take();
    if (count.kind != Token::Kind::number || count.decimals > 0 ||
        !Interval{1, kMostDecimals}.holds(count.number))
        throw Mistake("write it as x has 3 decimals, with 1 to 18 of them");
    if (!tokens.take("decimal")) tokens.expect("decimals");
    if (!tokens.at_end()) tokens.unexpected("the end of the rule");
    for (const Id id : names) {
        undescribed(builder, id).drops_zeros = drops_zeros;
        builder.model.variables[id].decimals = static_cast<int>(count.number);
    }
    return true;
}

bool is_group_name(std::string_view name) {
    return std::ranges::count(kGroupForms, name, &GroupForm::name) > 0;
}

void parse_rule(Builder& builder, std::string_view rule) {
    const Tokens written = Tokens::of_rule(rule);
    refuse_doubtful_paste(builder, rule, written);
    const std::vector<Clause> clauses = split_into_clauses(builder, without_dots(builder, written));
    if (std::ranges::all_of(clauses, &Clause::is_range))
        throw Mistake("this has no condition on a name of the layout; add one, or remove the line");
    for (std::size_t at = 0; at < clauses.size(); ++at) {
        if (clauses[at].is_range) continue;
        Tokens tokens = clauses[at].tokens;
        const Quantifier quantifier = quantifier_of(builder, clauses, at);
        bool is_whole = false;
        do is_whole = parse_whole_rule(builder, tokens);
        while (is_whole && tokens.take("and"));
        const Expr test = is_whole ? Expr{.number = 1, .type = Expr::Type::truth}
                                   : parse_condition(builder, tokens);
        if (!tokens.at_end()) tokens.unexpected("an operator or the end of the rule");
        require_for_all(builder, test, quantifier);
    }
}

void imply_lengths(Builder& builder) {
    for (Group& group : builder.model.groups) {
        builder.rule = group.rule;
        const Variable last = builder.model.variables[group.last];
        const Expr rounds = builder.read(builder.model.loops[last.loop].rounds);
        const bool is_in_every_round = last.either == builder.model.variables[rounds.id].either;
        if (!group.is_graph()) {
            const auto is_word = [&](Id member) {
                return builder.model.variables[member].word.has_value();
            };
            if (is_in_every_round && (group.kind != Group::Kind::ordered || group.is_strict) &&
                std::ranges::none_of(group.members, is_word)) {
                builder.imply(combine(Op::at_most, rounds, capacity_of(group)));
            }
            continue;
        }
        if (relation(builder, group.members[0], group.members[1]).value_or(Op::unequal) !=
            Op::unequal)
            group.direction = 1;
        if (relation(builder, group.members[1], group.members[0]).value_or(Op::unequal) !=
            Op::unequal)
            group.direction = -1;
        const Expr fewest = combine(Op::subtract, group.last_vertex, group.first_vertex);
        if (group.joins_all()) builder.imply(combine(Op::at_most, fewest, rounds));
        if (!is_in_every_round) continue;
        if (group.kind == Group::Kind::tree)
            builder.imply(combine(Op::at_most, rounds, combine(Op::maximum, fewest, constant(0))));
        if (group.kind == Group::Kind::simple)
            builder.imply(combine(Op::at_most, rounds, pairs_among(plus_one(fewest))));
        if (group.kind == Group::Kind::acyclic)
            builder.imply(combine(Op::either, combine(Op::at_most, rounds, constant(0)),
                                  combine(Op::less, constant(0), fewest)));
    }
}

}  // namespace bycatch::constraints
