#include <numeric>

#include "generator/constraints/solve/solver.hpp"
#include "generator/constraints/syntax/parsing.hpp"

namespace bycatch::constraints {
namespace {

/// About half a second. The longest real files need a hundredth of it.
constexpr std::int64_t kAnalysisWork = 20'000'000;
/// Each round of searching for the ends of ranges may tighten others.
constexpr int kTighteningRounds = 3;
/// An end beyond this comes from an overflow, not from a rule.
constexpr Number kLargestBound = kInfinite / 4;

/// Collects the variables that `expr` reads. `with_widths` adds the variables under `Op::width`.
void collect_reads(const Model& model, const Expr& expr, bool with_widths, std::vector<Id>& reads) {
    if (expr.op == Op::variable || expr.op == Op::element || (expr.op == Op::width && with_widths))
        add_once(reads, expr.id);
    if (expr.op == Op::index) add_once(reads, model.loops[expr.id].rounds);
    if (expr.op == Op::running) {
        add_once(reads, model.loops[model.totals[expr.id].loop].rounds);
        collect_reads(model, model.totals[expr.id].term, with_widths, reads);
    }
    for (const Expr& operand : expr.operands) collect_reads(model, operand, with_widths, reads);
}

std::vector<Id> reads_of(const Model& model, const Expr& expr, bool with_widths = false) {
    std::vector<Id> reads;
    collect_reads(model, expr, with_widths, reads);
    return reads;
}

/// Whether the test compares a variable with a constant, so that the variable's range implies it.
bool is_plain_bound(const Expr& test) {
    if (test.op < Op::less || test.op > Op::equal) return false;
    const auto [first, second] = std::minmax(test.operands[0].op, test.operands[1].op);
    return first == Op::constant && second == Op::variable &&
           test.operands[0].type != Expr::Type::word;
}

bool is_shifted_value(const Expr& expr) {
    if (expr.op != Op::add && expr.op != Op::subtract) return expr.op <= Op::index;
    return expr.operands[1].op == Op::constant && is_shifted_value(expr.operands[0]);
}

Variable::Difficulty difficulty_of(const Expr& test) {
    if (test.op == Op::unequal) return Variable::Difficulty::holes;
    if (test.op == Op::either && test.operands[0].op == Op::missing)
        return difficulty_of(test.operands[1]);
    const auto is_plain = [](const Expr& side) {
        return side.op == Op::previous || is_shifted_value(side);
    };
    const bool is_order = (test.op == Op::less || test.op == Op::at_most) &&
                          is_plain(test.operands[0]) && is_plain(test.operands[1]);
    return is_order ? Variable::Difficulty::range : Variable::Difficulty::search;
}

bool may_follow(const Variable& next, const Variable& subject) {
    // Alternatives may print their names in any order, and a total is planned before its loop.
    return next.order >= subject.order || (next.either != kNone && next.either == subject.either) ||
           (subject.kind >= Variable::Kind::rounds && next.loop > subject.loop);
}

/// The bipartite graph of conditions and their variables. Plain bounds have no edges in it.
struct Links {
    std::vector<std::vector<Id>> reads;       ///< For each condition, the variables it reads.
    std::vector<std::vector<Id>> touches;     ///< The same, with those under `Op::width`.
    std::vector<std::vector<Id>> touched_by;  ///< For each variable, its conditions.
};

std::vector<Id> conditions_related_to(const Model& model, const Links& links, Id id) {
    const Variable& subject = model.variables[id];
    std::vector<Id> related;
    std::vector<bool> is_seen(model.variables.size());
    std::vector<bool> is_related(model.conditions.size());
    for (Id loop = subject.loop; loop != kNone; loop = model.loops[loop].parent)
        is_seen[model.loops[loop].rounds] = true;
    is_seen[id] = true;
    for (std::vector<Id> open{id}; !open.empty();) {
        const Id from = open.back();
        open.pop_back();
        for (const Id condition : links.touched_by[from]) {
            if (is_related[condition] || (from == id && !has(links.reads[condition], id))) continue;
            is_related[condition] = true;
            related.push_back(condition);
            for (const Id other : links.touches[condition]) {
                if (!is_seen[other] && may_follow(model.variables[other], subject))
                    open.push_back(other);
                is_seen[other] = true;
            }
        }
    }
    return related;
}

void relate_conditions(Model& model) {
    Links links{.touched_by = std::vector<std::vector<Id>>(model.variables.size())};
    for (Id id = 0; id < model.conditions.size(); ++id) {
        const Condition& condition = model.conditions[id];
        for (const Id need : condition.needs) {
            if (!condition.is_implied) model.variables[need].checks.push_back(id);
        }
        links.reads.push_back(reads_of(model, condition.test));
        links.touches.push_back(is_plain_bound(condition.test)
                                    ? std::vector<Id>()
                                    : reads_of(model, condition.test, true));
        for (const Id variable : links.touches.back()) links.touched_by[variable].push_back(id);
    }
    for (Id id = 0; id < model.variables.size(); ++id) {
        Variable& subject = model.variables[id];
        subject.related = conditions_related_to(model, links, id);
        subject.difficulty = Variable::Difficulty::range;
        for (const Id condition : subject.related)
            subject.difficulty =
                std::max(subject.difficulty, difficulty_of(model.conditions[condition].test));
    }
}

[[noreturn]] void refuse_contradiction(const Model& model, const Rule* rule,
                                       const std::string& subject) {
    if (rule == nullptr)
        model.fail(1, "the rules leave no value for " + subject + "; check its bounds");
    model.fail(rule->line, in_quotes(rule->text) + " cannot be met together with the other rules" +
                               (subject.empty() ? "" : ", which leave no value for " + subject) +
                               "; check their bounds and signs");
}

void find_ranges(Model& model) {
    std::vector<Id> all(model.conditions.size());
    std::iota(all.begin(), all.end(), 0);
    State state(model);
    state.work_left = kAnalysisWork;
    Groups groups(state);
    Solver solver(state, groups);
    try {
        for (int round = 0; round < kTighteningRounds; ++round) {
            if (!solver.settle(all)) refuse_contradiction(model, solver.obstacle, "");
            for (Total& total : model.totals) {
                total.each = total.skips_repeats ? kUndecided : state.evaluate(total.term);
                const auto is_optional = [&](Id need) {
                    return model.variables[need].either != kNone;
                };
                if (std::ranges::any_of(total.needs, is_optional))
                    total.each = total.each.joined(Interval::of(0));
            }
            for (Id id = 0; id < model.variables.size(); ++id)
                model.variables[id].range = state.slots[id].value;
            // Later variables go first, so that an unfillable list is an error and not just empty.
            for (Id id = model.variables.size() - 1; id > 0; --id) {
                Variable& variable = model.variables[id];
                if (variable.word) continue;
                variable.related = all;
                variable.difficulty = Variable::Difficulty::search;
                variable.range = state.slots[id].value = solver.range(id);
                if (variable.range.empty())
                    refuse_contradiction(model, solver.obstacle, in_quotes(variable.name));
            }
        }
    } catch (const TooMuchWork&) {
        const Rule& rule =
            solver.obstacle != nullptr ? *solver.obstacle : model.conditions.front().rule;
        model.fail(
            rule.line,
            "no values were found that meet " + in_quotes(rule.text) +
                " and the other rules; look for a contradiction, or give each name plain bounds");
    }
}

void check_bounds(const Model& model) {
    for (const Variable& variable : model.variables) {
        if (variable.kind != Variable::Kind::number && variable.kind != Variable::Kind::length)
            continue;
        const bool has_low = variable.range.low > -kLargestBound;
        const bool has_high = variable.range.high < kLargestBound;
        if (!has_low || !has_high) {
            model.fail(variable.line,
                       in_quotes(variable.name) + " has no " +
                           (has_low    ? "upper bound"
                            : has_high ? "lower bound"
                                       : "bounds") +
                           "; add a rule such as 1 <= " + variable.name + " <= 100" +
                           (has_low || has_high
                                ? ""
                                : ", or for a word " + variable.name + " matches [a-z]{1,10}"));
        }
        if (variable.range.within(kChoosable).empty())
            model.fail(variable.line,
                       "no value of " + in_quotes(variable.name) +
                           " fits 64 bits; describe it as a word: x matches [1-9][0-9]{19,99}");
    }
}

Expr unchecked(Op op, Expr left, Expr right) {
    return {op, 0, kNone, {std::move(left), std::move(right)}};
}

/// Returns how many values these nodes print, and sets the volume of each loop among them.
Expr measure(Builder& builder, const std::vector<Node>& nodes) {
    Expr volume = constant(0);
    Number fixed = 0;
    for (const Node& node : nodes) {
        if (node.kind == Node::Kind::literal || node.kind == Node::Kind::value) {
            const Word* word = node.id != kNone && builder.model.variables[node.id].word
                                   ? &*builder.model.variables[node.id].word
                                   : nullptr;
            if (word != nullptr)
                volume = unchecked(Op::add, std::move(volume), builder.read(word->length));
            ++fixed;
            continue;
        }
        Expr inside = measure(builder, node.children);
        if (node.kind == Node::Kind::array || node.kind == Node::Kind::repeat) {
            builder.model.loops[node.id].volume = inside;
            inside = unchecked(Op::multiply, builder.read(builder.model.loops[node.id].rounds),
                               std::move(inside));
        }
        if (inside.op == Op::constant) {
            fixed += inside.number;
        } else {
            volume = volume.op == Op::constant
                         ? std::move(inside)
                         : unchecked(Op::add, std::move(volume), std::move(inside));
        }
    }
    return volume.op == Op::constant ? constant(fixed)
                                     : unchecked(Op::add, std::move(volume), constant(fixed));
}

void find_sizes(Model& model) {
    const auto mark = [&](const Expr& count) {
        for (const Id id : reads_of(model, count)) model.variables[id].is_size = true;
    };
    for (const Loop& loop : model.loops) {
        model.variables[loop.rounds].is_size = true;
        if (loop.count) mark(*loop.count);
    }
    for (const Group& group : model.groups) mark(group.last_vertex);
    for (Variable& variable : model.variables) {
        if (!variable.word) continue;
        model.variables[variable.word->length].is_size = true;
        mark(variable.word->pattern.longest);
    }
    for (const Condition& condition : model.conditions) {
        if (condition.needs.size() < 2 || condition.test.op > Op::at_most) continue;
        const Variable& last = model.variables[condition.needs.back()];
        for (const Id need : reads_of(model, condition.test.operands.back())) {
            Variable& bound = model.variables[need];
            bound.is_bound |=
                need != condition.needs.back() && (last.is_size || last.loop != bound.loop);
        }
    }
}

/// Collects the sites of the choices that decide how long a word is.
void collect_count_sites(const Piece& piece, std::vector<Id>& sites) {
    if (piece.count_site != kNone) add_once(sites, piece.count_site);
    for (const std::vector<Piece>& option : piece.options) {
        for (const Piece& inner : option) collect_count_sites(inner, sites);
    }
}

/// For each variable, the variables and the other sites that bound it directly from above.
std::map<Id, std::vector<Id>> upper_bounds(const Model& model) {
    std::map<Id, std::vector<Id>> bounds;
    const auto add = [&](const std::vector<Id>& ids, const Expr& bound) {
        for (const Id id : ids) collect_reads(model, bound, false, bounds[id]);
    };
    for (const Loop& loop : model.loops) {
        if (loop.count) add({loop.rounds}, *loop.count);
    }
    for (const Group& group : model.groups) add(group.members, group.last_vertex);
    for (const Variable& variable : model.variables) {
        if (!variable.word) continue;
        add({variable.word->length}, variable.word->pattern.longest);
        collect_count_sites(variable.word->pattern, bounds[variable.word->length]);
    }
    for (const Condition& condition : model.conditions) {
        const Expr& test = condition.test;
        if (test.op == Op::less || test.op == Op::at_most)
            add(reads_of(model, test.operands[0]), test.operands[1]);
    }
    return bounds;
}

/// Makes each number a label of its upper bounds, transitively: `l` labels `n` in `l <= r <= n`.
void find_labels(Model& model) {
    std::map<Id, std::vector<Id>> bounds = upper_bounds(model);
    for (Id id = 0; id < model.variables.size(); ++id) {
        const Variable& variable = model.variables[id];
        if (variable.kind != Variable::Kind::number || variable.range.low < 0) continue;
        std::vector<Id> counts = bounds[id];
        for (std::size_t i = 0; i < counts.size(); ++i) {
            const Id count = counts[i];
            if (count >= model.variables.size() || model.variables[count].order < variable.order)
                model.labels.push_back({count, id});
            for (const Id further : bounds[count]) add_once(counts, further);
        }
    }
}

/// Marks the count of tests, if one repeat of several lines holds the rest of the input.
void find_test_count(Model& model) {
    const std::vector<Node>& top = model.layout.children;
    const bool has_header =
        top.front().kind == Node::Kind::line && top.front().children.size() == 1;
    if (top.size() > 2 || (has_header && top.size() == 1)) return;
    const Node& tests = top[has_header ? 1 : 0];
    if (tests.kind != Node::Kind::repeat || tests.children.size() < 2) return;
    const Id count = has_header ? top.front().children.front().id : model.loops[tests.id].rounds;
    if (count != kNone && model.variables[count].is_size)
        model.variables[count].is_test_count = true;
}

}  // namespace

void analyse(Builder& builder) {
    Model& model = builder.model;
    find_ranges(model);
    check_bounds(model);
    relate_conditions(model);
    model.loops[kRoot].volume = measure(builder, model.layout.children);
    find_sizes(model);
    find_labels(model);
    find_test_count(model);
}

}  // namespace bycatch::constraints
