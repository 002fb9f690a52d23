#include "generator/constraints/syntax/builder.hpp"

#include "generator/constraints/syntax/tokens.hpp"

namespace bycatch::constraints {
namespace {

constexpr std::size_t kMostVariables = 500;
constexpr std::size_t kMostConditions = 2000;

}  // namespace

Id Builder::add(Variable variable) {
    if (model.variables.size() == kMostVariables)
        throw Mistake("the file has more than 500 names, lists and totals");
    const auto id = static_cast<Id>(model.variables.size());
    for (Id loop = variable.loop; loop != kNone; loop = model.loops[loop].parent)
        model.loops[loop].variables.push_back(id);
    variable.line = rule.line;
    model.variables.push_back(std::move(variable));
    return id;
}

Id Builder::find(std::string_view name) const {
    for (Id id = 0; id < model.variables.size(); ++id) {
        if (model.variables[id].name == name) return id;
    }
    return kNone;
}

Expr Builder::read(Id variable) const {
    const Variable& source = model.variables[variable];
    return {Op::variable,   0, variable, {}, source.word ? Expr::Type::word : Expr::Type::number,
            source.decimals};
}

void Builder::collect_needs(const Expr& expr, std::vector<Id>& needs) const {
    if (expr.op == Op::variable || expr.op == Op::previous) add_once(needs, expr.id);
    if (expr.op == Op::fold) {
        add_once(needs, model.loops[expr.id].rounds);
        for (const Id need : needs_of(expr.operands[0])) {
            const auto is_need = [&](const Expr& bound) { return bound.id == need; };
            if (std::none_of(expr.operands.begin() + 1, expr.operands.end(), is_need))
                add_once(needs, need);
        }
        return;
    }
    if (expr.op == Op::element) {
        Id whole = expr.id;
        for (std::size_t i = model.variables[expr.id].word ? 1 : 0; i < expr.operands.size(); ++i)
            whole = model.loops[model.variables[whole].loop].rounds;
        add_once(needs, whole);
    }
    for (const Expr& operand : expr.operands) collect_needs(operand, needs);
}

std::vector<Id> Builder::needs_of(const Expr& expr) const {
    std::vector<Id> needs;
    collect_needs(expr, needs);
    std::ranges::stable_sort(needs, [&](Id one, Id other) {
        return model.variables[one].order < model.variables[other].order;
    });
    return needs;
}

Id Builder::loop_of(const std::vector<Id>& variables) const {
    // A loop has a higher Id than the loops around it and than its earlier twins.
    Id deepest = kRoot;
    for (const Id id : variables) deepest = std::max(deepest, model.variables[id].loop);
    return deepest;
}

bool Builder::make_readable_in(Id loop, Id variable) {
    const Id own = model.variables[variable].loop;
    if (model.encloses(own, loop)) return true;
    const Id twin = model.twin_around(own, loop);
    if (twin == kNone || twin < own) return false;
    model.variables[variable].keeps_history = true;
    add_once(model.loops[twin].borrowed, variable);
    return true;
}

void Builder::refuse_lists(Id one, Id other) const {
    const std::string& name = model.variables[one].name;
    throw Mistake(
        in_quotes(name) + " and " + in_quotes(model.variables[other].name) +
        " are in lists of different lengths, so it is not clear which values go together; "
        "write min(" +
        name + "), max(" + name + ") or " + name + "[1]");
}

void Builder::place_count(const Expr& count, Id loop, int order) {
    if (count.type == Expr::Type::word || count.decimals > 0)
        throw Mistake("a count must be an integer");
    for (const Id need : needs_of(count)) {
        const Variable& variable = model.variables[need];
        if (variable.order >= order)
            throw Mistake(in_quotes(variable.name) +
                          " is printed too late to be this count; use an earlier name, or a range "
                          "such as 1..100");
        if (!make_readable_in(loop, need))
            throw Mistake(in_quotes(variable.name) +
                          " has many values here, and a count needs one; check the indentation");
    }
}

Expr Builder::fold(Op op, Expr term, Id loop) {
    const std::vector<Id> needs = needs_of(term);
    Expr result{Op::fold,      0, loop, {}, op == Op::both ? Expr::Type::truth : Expr::Type::number,
                term.decimals, op};
    result.operands.push_back(std::move(term));
    for (const Id need : needs) {
        const Id own = model.variables[need].loop;
        if (own > loop || model.loops[own].twin != model.loops[loop].twin) continue;
        model.variables[need].keeps_history = true;
        result.operands.push_back(read(need));
    }
    return result;
}

Expr Builder::total(Total wanted, const std::string& name) {
    if (wanted.term.type == Expr::Type::word && !wanted.skips_repeats)
        throw Mistake("words cannot be added up; did you mean sum(len(s))?");
    if (wanted.loop == kRoot)
        return wanted.skips_repeats ? constant(1) : combine(Op::add, wanted.term, constant(0));
    for (const Total& known : model.totals) {
        if (known.op == wanted.op && known.skips_repeats == wanted.skips_repeats &&
            known.loop == wanted.loop && known.term == wanted.term) {
            return read(known.variable);
        }
    }
    Variable variable = model.variables[model.loops[wanted.loop].rounds];
    wanted.needs = needs_of(wanted.term);
    if (model.variables[wanted.needs.back()].order >= variable.order) {
        if (wanted.skips_repeats)
            throw Mistake("different(...) cannot use a name that comes after its list");
        return fold(wanted.op, std::move(wanted.term), wanted.loop);
    }
    for (const Id need : wanted.needs) {
        if (!make_readable_in(wanted.loop, need)) refuse_lists(need, wanted.needs.back());
    }
    wanted.variable = add({.kind = Variable::Kind::total,
                           .name = name,
                           .loop = variable.loop,
                           .order = variable.order,
                           .either = variable.either,
                           .alternatives = variable.alternatives,
                           .decimals = wanted.skips_repeats ? 0 : wanted.term.decimals});
    const auto id = static_cast<Id>(model.totals.size());
    model.loops[wanted.loop].totals.push_back(id);
    wanted.definition = model.conditions.size();
    model.totals.push_back(wanted);
    Expr result = read(wanted.variable);
    imply(combine(Op::equal, result, {.op = Op::running, .id = id, .decimals = result.decimals}));
    return result;
}

Expr Builder::tally(Id word, std::string letters) {
    std::ranges::sort(letters);
    for (const Id known : model.variables[word].word->tallies) {
        if (model.variables[known].letters == letters) return read(known);
    }
    const Variable source = model.variables[word];
    const Id id = add({.kind = Variable::Kind::tally,
                       .name = "chars(" + source.name + ", \"" + letters + "\")",
                       .loop = source.loop,
                       .order = source.order,
                       .either = source.either,
                       .alternatives = source.alternatives,
                       .letters = letters,
                       .range = {0, kInfinite}});
    model.variables[word].word->tallies.push_back(id);
    Expr with_others = read(id);
    std::string counted = letters;
    for (const Id other : source.word->tallies) {
        if (model.variables[other].letters.find_first_of(counted) != std::string::npos) continue;
        counted += model.variables[other].letters;
        with_others = combine(Op::add, std::move(with_others), read(other));
    }
    imply(combine(Op::at_most, std::move(with_others), read(source.word->length)));
    return read(id);
}

Expr Builder::element(Id variable, std::vector<Expr> subscripts) {
    Variable& source = model.variables[variable];
    Id loop = source.loop;
    for (std::size_t i = source.word ? 1 : 0; i < subscripts.size();
         ++i, loop = model.loops[loop].parent) {
        if (loop == kRoot)
            throw Mistake(in_quotes(source.name) +
                          " has more subscripts than it has lists around it");
        if (source.either != kNone)
            throw Mistake(in_quotes(source.name) +
                          " is not in every round, so it takes no subscript");
        source.keeps_history = true;
    }
    for (const Expr& subscript : subscripts) {
        if (subscript.type != Expr::Type::number || subscript.decimals > 0)
            throw Mistake("a subscript must be an integer");
    }
    if (source.word) source.word->positions.push_back(subscripts.back());
    Expr result = read(variable);
    result.op = Op::element;
    result.operands = std::move(subscripts);
    return result;
}

void Builder::add_condition(Expr test, bool is_implied) {
    if (model.conditions.size() == kMostConditions)
        throw Mistake("the rules make more than 2,000 conditions");
    std::vector<Id> needs = needs_of(test);
    model.conditions.push_back({std::move(test), rule, std::move(needs), is_implied});
}

void Builder::imply(Expr test) {
    if (test.op != Op::constant || test.number == 0) add_condition(std::move(test), true);
}

void Builder::require(Expr test) {
    if (test.type != Expr::Type::truth)
        throw Mistake("a rule must compare something, as in 1 <= n <= 100");
    if (test.op == Op::both) {
        require(test.operands[0]);
        return require(test.operands[1]);
    }
    const std::vector<Id> needs = needs_of(test);
    if (needs.empty() && test.number == 0)
        throw Mistake("this rule is never true; check its numbers");
    if (needs.empty()) return;
    const Variable& last = model.variables[needs.back()];
    Id inner = kNone;
    for (const Id need : needs) {
        const Variable& variable = model.variables[need];
        if (variable.either != kNone && variable.either == last.either &&
            (variable.alternatives & last.alternatives) == 0)
            throw Mistake(in_quotes(variable.name) + " and " + in_quotes(last.name) +
                          " are never on the same line; give each a rule of its own");
        if (make_readable_in(last.loop, need)) continue;
        if (!model.encloses(last.loop, variable.loop)) refuse_lists(need, needs.back());
        inner = inner == kNone ? variable.loop : std::max(inner, variable.loop);
    }
    if (inner == kNone) return add_condition(std::move(test), false);
    // The rule ties a list to a later value. It guides each item, and is checked after the list.
    imply(test);
    require(fold(Op::both, std::move(test), inner));
}

void Builder::add_group(Group group, bool is_flat) {
    group.rule = rule;
    const Id loop = loop_of(group.members);
    for (const Id member : group.members) {
        if (model.variables[member].loop == loop) group.last = member;
    }
    for (const Id member : group.members) {
        if (!make_readable_in(loop, member)) refuse_lists(member, group.last);
        add_once(model.variables[member].groups, model.groups.size());
    }
    model.loops[is_flat ? model.loops[loop].parent : loop].groups.push_back(model.groups.size());
    model.groups.push_back(std::move(group));
}

}  // namespace bycatch::constraints
