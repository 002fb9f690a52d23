#include <array>

#include "base/strings.hpp"
#include "generator/constraints/syntax/parsing.hpp"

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

bool has_neighbours(const Expr& expr) {
    return (expr.op == Op::variable && expr.number != 0) ||
           std::ranges::any_of(expr.operands, has_neighbours);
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
    ExpressionParser deeper() {
        if (depth_ == kMostNesting) throw Mistake("the expression nests more than 32 deep");
        return {builder_, tokens_, depth_ + 1};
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

    /// Parses a list. A comma beside a number starts `next_chain`: `1 <= n <= 9, 1 <= m <= 9`.
    std::vector<Expr> operands(bool has_lists, const Comparison* after,
                               std::vector<Expr>& next_chain) {
        std::vector<Expr> list{sum()};
        while (has_lists && tokens_.take(",")) {
            if (tokens_.take("...")) tokens_.take(",");
            Expr item = sum();
            const bool starts_chain =
                after != nullptr && (after->op >= Op::equal || item.op == Op::constant ||
                                     list.back().op == Op::constant);
            (starts_chain || !next_chain.empty() ? next_chain : list).push_back(std::move(item));
        }
        // A comparison that cannot continue the chain also starts a new one: `l <= r <= n, l != r`.
        const bool turns =
            after != nullptr && (tokens_.sees("=") || tokens_.sees("!=") ||
                                 tokens_.peek().text.starts_with(after->is_reversed ? '<' : '>'));
        if (turns && next_chain.empty() && list.size() > 1) {
            next_chain.push_back(std::move(list.back()));
            list.pop_back();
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
            return parse_named_value(builder_, tokens_);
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
        if (has_neighbours(total.term))
            throw Mistake("a total cannot use i+1 or i-1; leave that rule to --validator");
        total.loop = builder_.loop_of(builder_.needs_of(list != nullptr ? *list : total.term));
        return builder_.total(std::move(total), tokens_.text_since(start));
    }

    /// Parses `count(a, 0)`, `count(a > 0)`, `count(row, "S")` and `chars(row, "S")`.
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
        throw Mistake(in_quotes(tokens_.text_since(start)) +
                      " is not understood; an expression may use abs(x), min, max, "
                      "gcd(x, y), prime(x), len(s), index(x), sum(x), count(x, v), chars(s, "
                      "\"ab\") and different(x), "
                      "while distinct, sorted, tree and the like stand alone");
    }

    Builder& builder_;
    Tokens& tokens_;
    int depth_ = 0;
};

}  // namespace

Expr parse_expression(Builder& builder, Tokens& tokens) {
    return ExpressionParser(builder, tokens).condition(false);
}

Expr parse_condition(Builder& builder, Tokens& tokens) {
    return with_neighbours(builder, ExpressionParser(builder, tokens).condition(true));
}

}  // namespace bycatch::constraints
