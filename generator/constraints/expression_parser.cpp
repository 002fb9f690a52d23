#include <array>

#include "base/strings.hpp"
#include "generator/constraints/parsing.hpp"

namespace bycatch::constraints {
namespace {

struct Comparison {
    std::string_view sign;
    Op op = Op::equal;
    bool is_reversed = false;
};

constexpr auto kComparisons = std::to_array<Comparison>({{"<", Op::less},
                                                         {"<=", Op::at_most},
                                                         {">", Op::less, true},
                                                         {">=", Op::at_most, true},
                                                         {"=", Op::equal},
                                                         {"!=", Op::unequal}});

Expr all_of(std::optional<Expr> so_far, Expr test, Op op = Op::both) {
    return so_far ? combine(op, std::move(*so_far), std::move(test)) : test;
}

/// The name in `a_i`, `a_{i+1}` or `Ai`; none unless the layout has it.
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
            throw Mistake(quoted(name) + " is not in the layout; did you mean " +
                          quoted(variable.name) + "?");
        names.push_back(variable.name);
    }
    throw Mistake(quoted(name) + " is not in the layout, whose names are " +
                  quoted(text::join(names, " ")) + "; add it there, or put text in quotes");
}

class ExpressionParser {
  public:
    ExpressionParser(Builder& builder, Tokens& tokens, int depth = 0)
        : builder_(builder), tokens_(tokens), depth_(depth) {}

    /// `has_lists` allows `1 <= a, b <= 9`; without it a comma ends the expression.
    Expr condition(bool has_lists) {
        if (tokens_.take("if")) {
            Expr unless = combine(Op::negation, deeper().condition(false));
            tokens_.take(",");
            tokens_.expect("then");
            return combine(Op::either, std::move(unless), deeper().condition(has_lists));
        }
        std::optional<Expr> any;
        do {
            std::optional<Expr> all;
            do all = all_of(std::move(all), negation(has_lists));
            while (tokens_.take("and"));
            any = all_of(std::move(any), std::move(*all), Op::either);
        } while (tokens_.take("or"));
        return *any;
    }

  private:
    ExpressionParser deeper(Tokens* tokens = nullptr) {
        if (depth_ == kMostNesting) throw Mistake("the expression nests more than 32 deep");
        return {builder_, tokens != nullptr ? *tokens : tokens_, depth_ + 1};
    }

    Expr negation(bool has_lists) {
        if (tokens_.take("not") || tokens_.take("!"))
            return combine(Op::negation, deeper().negation(has_lists));
        return chain(has_lists);
    }

    const Comparison* take_comparison() {
        for (const Comparison& comparison : kComparisons) {
            if (tokens_.take(comparison.sign)) return &comparison;
        }
        return nullptr;
    }

    /// In `1 <= n <= 9, 1 <= m <= 9` the comma starts a new chain, which a number beside it shows.
    std::vector<Expr> operands(bool has_lists, const Comparison* after,
                               std::vector<Expr>& next_chain) {
        std::vector<Expr> list{sum()};
        while (has_lists && tokens_.take(",")) {
            if (tokens_.take("...")) {
                tokens_.take(",");
            }
            Expr item = sum();
            const bool starts_chain =
                after != nullptr && (after->op >= Op::equal || item.op == Op::constant ||
                                     list.back().op == Op::constant);
            (starts_chain || !next_chain.empty() ? next_chain : list).push_back(std::move(item));
        }
        return list;
    }

    Expr chain(bool has_lists) {
        std::vector<Expr> next_chain;
        std::vector<Expr> left = operands(has_lists, nullptr, next_chain);
        if (tokens_.take("in")) return membership(left);
        std::optional<Expr> all;
        bool is_compared = false;
        while (const Comparison* comparison = take_comparison()) {
            if (tokens_.sees("..."))
                throw Mistake("write a chain with dots as sorted(a) or increasing(a)");
            std::vector<Expr> right = operands(has_lists, comparison, next_chain);
            for (const Expr& one : left) {
                for (const Expr& other : right) {
                    if (one == other && one.op != Op::constant)
                        throw Mistake(
                            "this compares a value with itself; did you mean distinct(...) or "
                            "sorted(...)?");
                    all = all_of(std::move(all), comparison->is_reversed
                                                     ? combine(comparison->op, other, one)
                                                     : combine(comparison->op, one, other));
                }
            }
            is_compared = next_chain.empty();
            left = is_compared ? std::move(right) : std::move(next_chain);
            next_chain.clear();
        }
        if (is_compared) return *all;
        if (!all && left.size() == 1) return left.front();
        for (Expr& test : left) {
            if (test.type != Expr::Type::truth) tokens_.unexpected("a comparison");
            all = all_of(std::move(all), std::move(test));
        }
        return *all;
    }

    Expr membership(const std::vector<Expr>& values) {
        tokens_.expect("{");
        const std::vector<Expr> options = arguments("}");
        std::optional<Expr> all;
        for (const Expr& value : values) {
            std::optional<Expr> any;
            for (const Expr& option : options)
                any = all_of(std::move(any), combine(Op::equal, value, option), Op::either);
            all = all_of(std::move(all), std::move(*any));
        }
        return *all;
    }

    Expr sum() {
        Expr result = product();
        while (tokens_.sees("+") || tokens_.sees("-")) {
            const Op op = tokens_.take().text == "+" ? Op::add : Op::subtract;
            result = combine(op, std::move(result), product());
        }
        return result;
    }

    Expr product() {
        Expr result = factor();
        for (;;) {
            Op op = Op::multiply;
            // A statement leaves out the sign in 2n and n(n-1).
            const bool is_implied = tokens_.peek().is_glued &&
                                    (tokens_.peek().kind == Token::Kind::name || tokens_.sees("("));
            if (tokens_.take("/")) {
                op = Op::divide;
            } else if (tokens_.take("%") || tokens_.take("mod")) {
                op = Op::modulo;
            } else if (!is_implied && !tokens_.take("*")) {
                return result;
            }
            result = combine(op, std::move(result), factor());
        }
    }

    Expr factor() {
        if (tokens_.take("-")) return combine(Op::subtract, constant(0), deeper().factor());
        tokens_.take("+");
        Expr base = primary();
        return tokens_.take("^") ? combine(Op::power, std::move(base), deeper().factor()) : base;
    }

    Expr primary() {
        const std::size_t start = tokens_.position();
        const Token token = tokens_.peek();
        if (token.kind == Token::Kind::name) {
            const bool is_call = builder_.find(token.text) == kNone ||
                                 (token.text.size() > 2 && tokens_.sees("(", 1));
            if (is_call && (tokens_.sees("(", 1) || token.text == "sum" || token.text == "frac"))
                return call();
            return value();
        }
        if (token.kind == Token::Kind::number)
            return constant(tokens_.take().number, token.decimals);
        if (token.kind == Token::Kind::quoted)
            return {.number = word_value(tokens_.take().text), .type = Expr::Type::word};
        if (tokens_.take("|")) {
            Expr inside = deeper().sum();
            tokens_.expect("|");
            return inside.type == Expr::Type::word ? length_of(inside)
                                                   : combine(Op::absolute, std::move(inside));
        }
        if (!tokens_.take("(") && !tokens_.take("{")) tokens_.unexpected("a number or a name");
        const std::string_view closer = tokens_.text_since(start) == "(" ? ")" : "}";
        Expr inside = deeper().condition(true);
        tokens_.expect(closer);
        return inside;
    }

    /// The offset of a subscript such as `i` or `i+1`, which speaks of every round.
    std::optional<Number> offset_of(Tokens subscript) const {
        const Token first = subscript.take();
        const bool is_free = first.text == "i" || first.text == "j" ||
                             (first.text.size() <= 2 && builder_.find(first.text) == kNone);
        if (first.kind != Token::Kind::name || !is_free) return std::nullopt;
        if (subscript.at_end() || subscript.sees(",")) return 0;
        const bool is_ahead = subscript.take("+");
        if (!is_ahead) subscript.expect("-");
        const Token steps = subscript.take();
        if (steps.kind != Token::Kind::number || !kChoosable.holds(steps.number) ||
            !subscript.at_end())
            throw Mistake("a subscript may be i, i+1, i-1, or an expression of printed names");
        return is_ahead ? steps.number : -steps.number;
    }

    Expr value() {
        const std::string name = tokens_.peek().text;
        const Id id = stem_of(builder_, name);
        if (id == kNone) refuse_name(builder_, name);
        tokens_.take();
        std::vector<Tokens> written;
        const std::string& stem = builder_.model.variables[id].name;
        if (name.ends_with('_') && tokens_.take("{")) {
            written.push_back(tokens_.take_bracketed());
        } else if (name.starts_with(stem + "_")) {
            written.push_back(
                Tokens::of_layout(text::replace_all(name.substr(stem.size()), "_", ",").substr(1)));
        }
        while (tokens_.take("[")) written.push_back(tokens_.take_bracketed());
        Expr result = builder_.read(id);
        // In `a_1, a_2, ..., a_n` each stands for all.
        if (written.empty() || tokens_.mentions("...") ||
            text::contains(tokens_.text_since(0), "..."))
            return result;

        std::vector<Expr> subscripts;
        for (Tokens& subscript : written) {
            if (const auto offset = offset_of(subscript)) {
                if (result.number != 0) throw Mistake("only the last subscript can be i+1 or i-1");
                result.number = *offset;
                continue;
            }
            do subscripts.push_back(deeper(&subscript).sum());
            while (subscript.take(","));
            if (!subscript.at_end()) subscript.unexpected("the end of the subscript");
        }
        if (!subscripts.empty() && result.number != 0)
            throw Mistake("i+1 and i-1 cannot be mixed with other subscripts");
        return subscripts.empty() ? result : builder_.element(id, std::move(subscripts));
    }

    std::vector<Expr> arguments(std::string_view closer) {
        std::vector<Expr> list;
        do list.push_back(deeper().condition(false));
        while (tokens_.take(","));
        tokens_.expect(closer);
        return list;
    }

    Expr length_of(const Expr& value) const {
        const Model& model = builder_.model;
        if (value.op == Op::variable && value.type == Expr::Type::word)
            return builder_.read(model.variables[value.id].word->length);
        if (value.op != Op::variable || model.variables[value.id].loop == kRoot)
            throw Mistake(
                "len is for a word or a list; a word needs a rule such as s matches [a-z]+");
        return builder_.read(model.loops[model.variables[value.id].loop].rounds);
    }

    Expr over_rounds(Total total, std::size_t start, const Expr* list = nullptr) {
        total.loop = builder_.loop_of(builder_.needs_of(list != nullptr ? *list : total.term));
        return builder_.total(std::move(total), tokens_.text_since(start));
    }

    /// `count(a, 0)`, `count(a > 0)`, `count(row, "S")` and `chars(row, "S")`.
    Expr count(const std::string& function, std::size_t start) {
        const Expr values = deeper().condition(false);
        if (function == "count" && values.type == Expr::Type::truth && tokens_.take(")"))
            return over_rounds({.term = values}, start);
        tokens_.expect(",");
        const Token wanted = tokens_.peek();
        const bool is_word = values.op == Op::variable && values.type == Expr::Type::word;
        if (is_word && wanted.kind == Token::Kind::quoted &&
            (wanted.text.size() == 1 || function == "chars")) {
            tokens_.take();
            tokens_.expect(")");
            const Expr tally = builder_.tally(values.id, wanted.text);
            return function == "chars" ? tally : over_rounds({.term = tally}, start);
        }
        if (function == "chars")
            throw Mistake("chars takes a word and some characters, as in chars(s, \"ab\")");
        const Expr matches = combine(Op::equal, values, deeper().sum());
        tokens_.expect(")");
        return over_rounds({.term = matches}, start, &values);
    }

    Expr call() {
        const std::size_t start = tokens_.position();
        const std::string function = tokens_.take().text;
        if (function == "frac") {
            Expr numerator = deeper().primary();
            return combine(Op::divide, std::move(numerator), deeper().primary());
        }
        if (!tokens_.take("(")) return over_rounds({.term = deeper().product()}, start);  // ∑ n
        if (function == "count" || function == "chars") return count(function, start);
        std::vector<Expr> list = arguments(")");
        const Op op = function == "min"   ? Op::minimum
                      : function == "max" ? Op::maximum
                      : function == "gcd" ? Op::gcd
                                          : Op::add;
        Expr first = list.front();
        if (op != Op::add && list.size() > 1) {
            for (std::size_t i = 1; i < list.size(); ++i)
                first = combine(op, std::move(first), list[i]);
            return first;
        }
        if (list.size() == 1) {
            if (function == "sum" || op == Op::minimum || op == Op::maximum)
                return over_rounds({.op = op, .term = first}, start);
            if (function == "different")
                return over_rounds({.skips_repeats = true, .term = first}, start);
            if (function == "abs") return combine(Op::absolute, std::move(first));
            if (function == "prime") return combine(Op::prime, std::move(first));
            if (function == "len") return length_of(first);
            if (function == "index" && first.op == Op::variable)
                return {Op::index, 0, builder_.model.variables[first.id].loop, {first}};
        }
        throw Mistake(quoted(tokens_.text_since(start)) +
                      " is not understood; an expression may use abs(x), min, max, "
                      "gcd(x, y), prime(x), len(s), index(x), sum(x), count(x, v), chars(s, "
                      "\"ab\") and different(x), "
                      "while distinct, sorted, tree and the like stand alone");
    }

    Builder& builder_;
    Tokens& tokens_;
    int depth_ = 0;
};

template <class Visit>
void for_each_value(Expr& expr, const Visit& visit) {
    if (expr.op == Op::variable) visit(expr);
    if (expr.op == Op::fold) return;
    for (Expr& operand : expr.operands) for_each_value(operand, visit);
}

}  // namespace

Expr parse_expression(Builder& builder, Tokens& tokens) {
    return ExpressionParser(builder, tokens).condition(false);
}

Expr parse_condition(Builder& builder, Tokens& tokens) {
    Expr test = ExpressionParser(builder, tokens).condition(true);
    // A value carries its subscript's offset in `number`. The latest is the current round.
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

Id parse_name(const Builder& builder, Tokens& tokens) {
    if (tokens.peek().kind != Token::Kind::name) tokens.unexpected("a name");
    const std::string name = tokens.take().text;
    const Id id = stem_of(builder, name);
    if (id == kNone) refuse_name(builder, name);
    while (tokens.take("[") || tokens.take("{")) tokens.take_bracketed();
    return id;
}

}  // namespace bycatch::constraints
