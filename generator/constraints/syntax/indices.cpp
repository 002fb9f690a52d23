// What the index letters of a rule stand for: each round, neighbours, or pairs of rounds.

#include <map>

#include "generator/constraints/syntax/parsing.hpp"

namespace bycatch::constraints {
namespace {

/// The list that an index letter ranges over in one condition.
struct Index {
    Id variable = kNone;
    Id loop = kRoot;
    Interval offsets = kEmpty;  ///< -1 and 1 for `a[i-1] < a[i+1]`.
    Number first = 1;           ///< The letter's value in the first round.
    bool has_range = false;
};
using Indices = std::map<char, Index>;

template <class Node, class Visit>
void for_each_part(Node& expr, const Visit& visit) {
    if (expr.op != Op::fold) {
        for (Node& operand : expr.operands) for_each_part(operand, visit);
    }
    visit(expr);
}

bool is_bare_letter(const Expr& expr) { return expr.op == Op::index && expr.id == kNone; }

bool has_bare_letter(const Expr& expr) {
    return is_bare_letter(expr) || std::ranges::any_of(expr.operands, has_bare_letter);
}

void split_at(Op op, const Expr& test, std::vector<Expr>& parts) {
    if (test.op != op) return parts.push_back(test);
    for (const Expr& operand : test.operands) split_at(op, operand, parts);
}

Expr shifted(const Expr& value, Number offset) {
    return offset == 0 ? value : combine(Op::add, value, constant(offset));
}

Indices indices_of(const Model& model, const Expr& test) {
    Indices indices;
    const auto note = [&](char letter, Id variable, Id loop, Number offset) {
        if (letter == 0) return;
        Index& index = indices[letter];
        if (loop >= index.loop) index = {variable, loop, index.offsets};
        index.offsets = index.offsets.joined(Interval::of(offset));
    };
    for_each_part(test, [&](const Expr& part) {
        if (part.letters == Expr().letters || is_bare_letter(part)) return;
        if (part.op == Op::index) return note(part.letters[0], part.operands[0].id, part.id, 0);
        const Id loop = model.variables[part.id].loop;
        note(part.letters[0], part.id, loop, part.number);
        note(part.letters[1], model.loops[loop].rounds, model.loops[loop].parent, 0);
    });
    return indices;
}

/// A condition of a quantifier, and the subscript of the first or the last value that it admits.
struct Bound {
    Expr end;
    const Expr* condition;
};

std::vector<Bound> bounds_of(const Quantifier& quantifier, char letter, bool is_low,
                             Number offset) {
    std::vector<Bound> bounds;
    for (const Expr& condition : quantifier.conditions) {
        const Expr& own = condition.operands[is_low ? 1 : 0];
        Expr other = condition.operands[is_low ? 0 : 1];
        if (!is_bare_letter(own) || own.letters[0] != letter || is_bare_letter(other)) continue;
        for_each_part(other, [](Expr& part) { part.letters = {}; });
        const Number gap = condition.op == Op::less ? 1 : 0;
        bounds.push_back({shifted(other, offset + (is_low ? gap : -gap)), &condition});
    }
    return bounds;
}

/// Sets where the letter's counting starts, and returns those of its bounds that leave rounds out.
std::vector<Expr> narrowing_bounds(const Model& model, const Quantifier& quantifier, char letter,
                                   Index& index) {
    const std::vector<Bound> lows = bounds_of(quantifier, letter, true, index.offsets.low);
    const std::vector<Bound> highs = bounds_of(quantifier, letter, false, index.offsets.high);
    const std::optional<Expr>& count = model.loops[index.loop].count;
    const auto past_count = [&](const Bound& high) {
        return count ? constant_difference(high.end, *count) : std::nullopt;
    };
    index.has_range = !lows.empty();
    // A range as long as the list spans it, wherever it starts: p_2 to p_n are n-1 values.
    if (index.has_range && lows[0].end.op == Op::constant) {
        const Number low = lows[0].end.number;
        if (low == 0 || (!highs.empty() && past_count(highs[0]) == low - 1)) index.first = low;
    }
    std::vector<Expr> narrowing;
    for (const Bound& low : lows) {
        if (low.end.op != Op::constant || low.end.number > index.first)
            narrowing.push_back(*low.condition);
    }
    for (const Bound& high : highs) {
        if (past_count(high).value_or(-kInfinite) < index.first - 1)
            narrowing.push_back(*high.condition);
    }
    return narrowing;
}

/// The quantifier's conditions between two of these letters, such as `i < j`.
std::vector<Expr> relations_among(const Quantifier& quantifier, const Indices& indices) {
    std::vector<Expr> relations;
    for (const Expr& condition : quantifier.conditions) {
        const auto is_known = [&](const Expr& side) {
            return is_bare_letter(side) && indices.contains(side.letters[0]);
        };
        if (std::ranges::all_of(condition.operands, is_known)) relations.push_back(condition);
    }
    return relations;
}

/// Turns a condition on `a[i]` and `a[i+1]` into one on each value and the value before it.
Expr with_neighbours(Builder& builder, Expr test) {
    // Each value has its subscript's offset in `number`. The highest offset is the current round.
    Interval offsets = Interval::of(0);
    Id loop = kRoot;
    for_each_part(test, [&](const Expr& value) {
        if (value.op != Op::variable || value.number == 0) return;
        offsets = offsets.joined(Interval::of(value.number));
        loop = builder.model.variables[value.id].loop;
    });
    if (offsets.is_point()) return test;
    std::vector<Expr> earlier;
    for_each_part(test, [&](Expr& value) {
        if (value.op != Op::variable) return;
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

/// Replaces each bare letter by the index of its list, and clears the letters of all values.
Expr without_letters(const Builder& builder, Expr test, const Indices& indices) {
    for_each_part(test, [&](Expr& part) {
        const char letter = part.letters[0];
        part.letters = {};
        if (!is_bare_letter(part)) return;
        const auto found = indices.find(letter);
        if (found == indices.end())
            throw Mistake(in_quotes({&letter, 1}) +
                          " is neither in the layout nor a subscript here; did you mean index(a)?");
        const Index& index = found->second;
        part = shifted({Op::index, 0, index.loop, {builder.read(index.variable)}},
                       index.first - 1 - std::max<Number>(index.offsets.high, 0));
    });
    return test;
}

/// The names of `x_i != x_j or y_i != y_j`, or none if the condition is of another form.
std::vector<Id> distinct_names(const Expr& test) {
    std::vector<Expr> options;
    split_at(Op::either, test, options);
    std::vector<Id> names;
    for (const Expr& option : options) {
        if (option.op != Op::unequal || option.operands[0].op != Op::variable ||
            option.operands[1].op != Op::variable || option.operands[0].id != option.operands[1].id)
            return {};
        add_once(names, option.operands[0].id);
    }
    return names;
}

/// Requires the condition of each round together with each earlier one, for which `earlier` stands.
void require_of_earlier(Builder& builder, Expr test, char earlier, Id loop) {
    const bool is_order =
        (test.op == Op::less || test.op == Op::at_most) && test.operands[0].op == Op::variable &&
        test.operands[1].op == Op::variable && test.operands[0].id == test.operands[1].id;
    for_each_part(test, [&](Expr& part) {
        const char letter = part.letters[0];
        part.letters = {};
        if (letter == 0) return;
        if (part.op != Op::variable || builder.model.variables[part.id].loop != loop ||
            builder.model.variables[part.id].either != kNone)
            throw Mistake("a rule on pairs is for the values of one list; leave it to --validator");
        if (letter != earlier) return;
        if (is_order) part.number = -1;  // An order holds for all pairs if it does for neighbours.
        if (!is_order) part.op = Op::previous;
        builder.model.variables[part.id].keeps_history = true;
    });
    if (is_order) return builder.require(with_neighbours(builder, test));
    if (builder.model.variables[builder.needs_of(test).back()].loop != loop)
        throw Mistake("a rule on pairs cannot use a name that is printed after their list");
    builder.require({Op::pairs, 0, loop, {std::move(test)}, Expr::Type::truth});
}

void require_of_pairs(Builder& builder, const Expr& test, const Quantifier& quantifier,
                      const Indices& indices) {
    const auto& [one, index] = *indices.begin();
    const char other = indices.rbegin()->first;
    const std::vector<Expr> relations = relations_among(quantifier, indices);
    const std::vector<Id> names = distinct_names(test);
    if (relations.empty() ? !quantifier.is_given
                          : relations.size() > 1 || relations[0].op == Op::equal)
        throw Mistake(
            "say which pairs are meant, as in (i < j) or (i != j); or did you mean distinct(...)?");
    const Op relation = relations.empty() ? Op::at_most : relations[0].op;
    if (!names.empty() && relation != Op::at_most) return builder.add_group({.members = names});
    for (const char earlier : {one, other}) {
        if (relations.empty() || relation == Op::unequal ||
            relations[0].operands[0].letters[0] == earlier)
            require_of_earlier(builder, test, earlier, index.loop);
    }
    if (relation == Op::at_most) builder.require(without_letters(builder, test, indices));
}

/// Whether two letters range over one list, or over two lists of which neither holds the other.
bool are_paired(const Model& model, const Indices& indices) {
    for (const auto& [letter, index] : indices) {
        for (const auto& [other_letter, other] : indices) {
            const auto [outer, inner] = std::minmax(index.loop, other.loop);
            if (letter < other_letter &&
                model.twin_around(outer, model.loops[inner].parent) == kNone)
                return true;
        }
    }
    return false;
}

void require_one(Builder& builder, Expr test, const Quantifier& quantifier) {
    Indices indices = indices_of(builder.model, test);
    std::vector<Expr> guards;
    for (auto& [letter, index] : indices) {
        for (Expr& bound : narrowing_bounds(builder.model, quantifier, letter, index))
            guards.push_back(std::move(bound));
    }
    if (are_paired(builder.model, indices)) {
        const auto has_offset = [](const auto& entry) { return entry.second.offsets != kFalse; };
        if (indices.size() > 2 || !guards.empty() || std::ranges::any_of(indices, has_offset))
            throw Mistake("a rule on pairs is for all pairs of one list; leave it to --validator");
        return require_of_pairs(builder, test, quantifier, indices);
    }
    for_each_part(test, [&](const Expr& part) {
        const auto index = indices.find(part.letters[0]);
        if (is_bare_letter(part) && index != indices.end() && !index->second.has_range)
            throw Mistake("say where the index starts, as in (1 <= i <= n), or write index(a)");
    });
    for (Expr& relation : relations_among(quantifier, indices))
        guards.push_back(std::move(relation));
    if (!guards.empty() && quantifier.is_shared)
        throw Mistake("it is not clear which rules the range is for; put each on its own line");
    for (const Expr& guard : guards) test = combine(Op::either, combine(Op::negation, guard), test);
    builder.require(with_neighbours(builder, without_letters(builder, std::move(test), indices)));
}

/// Whether the condition is `1 <= i` or `i <= n`, and so may be said of a rule with no subscripts.
bool is_usual_bound(const Expr& condition) {
    const Expr& low = condition.operands[0];
    const Expr& high = condition.operands[1];
    if (is_bare_letter(high))
        return low.op == Op::constant && low.number <= (condition.op == Op::less ? 0 : 1);
    return high.op != Op::constant;
}

}  // namespace

Expr parse_amount(Builder& builder, Tokens& tokens) {
    Expr amount = without_letters(builder, parse_expression(builder, tokens), {});
    for_each_part(amount, [](const Expr& part) {
        if (part.op == Op::variable && part.number != 0)
            throw Mistake("only a condition may use i+1 or i-1");
    });
    return amount;
}

void Quantifier::add(Builder& builder, Tokens range) {
    is_given = true;
    const auto only_names = [&](const Token& token) {
        return is_index_letter(builder, token) || token.is_among(", and");
    };
    if (std::ranges::all_of(range.all(), only_names)) return;  // "for all i, j"
    const std::size_t first = conditions.size();
    split_at(Op::both, parse_condition(builder, range), conditions);
    if (!range.at_end()) range.unexpected("the end of the range");
    for (const Expr& condition : std::span(conditions).subspan(first)) {
        const auto letters = std::ranges::count_if(condition.operands, is_bare_letter);
        const bool is_understood =
            letters == std::ranges::count_if(condition.operands, has_bare_letter) &&
            (condition.op == Op::unequal || condition.op == Op::equal
                 ? letters == 2
                 : letters > 0 && (condition.op == Op::less || condition.op == Op::at_most));
        if (!is_understood)
            throw Mistake(
                "a range is written as in 1 <= i <= n, i < j or i != j; write another condition "
                "as in if index(a) % 2 = 0 then ...");
    }
}

void require_for_all(Builder& builder, const Expr& test, const Quantifier& quantifier) {
    if (indices_of(builder.model, test).empty() && !quantifier.is_shared &&
        !std::ranges::all_of(quantifier.conditions, is_usual_bound))
        throw Mistake(
            "the range is for no name of this rule; give the name its subscript, as in a_i");
    std::vector<Expr> parts;
    split_at(Op::both, test, parts);
    for (Expr& part : parts) require_one(builder, std::move(part), quantifier);
}

}  // namespace bycatch::constraints
