#include <array>
#include <utility>

#include "generator/constraints/model/fraction.hpp"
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

class ExpressionParser {
  public:
    ExpressionParser(Builder& builder, Tokens& tokens, int depth = 0)
        : builder_(builder), tokens_(tokens), depth_(depth) {}

    /// Parses conditions between which a comma means "and".
    Expr conditions() {
        std::optional<Expr> all;
        do all = all_of(std::move(all), condition(true));
        while (tokens_.take(kJoiningComma));
        return *all;
    }

    /// `has_lists` allows `1 <= a, b <= 9`; without it a comma ends the expression.
    Expr condition(bool has_lists) {
        if (tokens_.take("if")) {
            Expr unless = combine(Op::negation, deeper().condition(false));
            tokens_.take(",");
            tokens_.expect("then");
            return combine(Op::either, std::move(unless),
                           has_lists ? deeper().conditions() : deeper().condition(false));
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

    Fraction product() {
        for (Fraction result = factor();;) {
            if (tokens_.sees("/")) {
                result = quotient(result, tokens_.take().is_pasted);
            } else if (tokens_.take("%") || tokens_.take("mod")) {
                result = {combine(Op::modulo, rounded_down(result), rounded_down(factor()))};
            } else if (sees_implied_product() || tokens_.take("*")) {
                result = combine(Op::multiply, result, factor());
            } else {
                return result;
            }
        }
    }

  private:
    using List = std::vector<Fraction>;

    ExpressionParser deeper() {
        if (depth_ == kMostNesting) throw Mistake("the expression nests more than 32 deep");
        return {builder_, tokens_, depth_ + 1};
    }

    Expr negation(bool has_lists) {
        if (tokens_.take("not") || tokens_.take("!"))
            return combine(Op::negation, deeper().negation(has_lists));
        return sees_tuple() ? tuples() : chain(has_lists);
    }

    const Comparison* take_comparison() {
        for (const Comparison& comparison : kComparisons) {
            if (tokens_.take(comparison.sign)) return &comparison;
        }
        return nullptr;
    }

    List operands(bool has_lists) {
        List list{sum()};
        while (has_lists && tokens_.take(",")) list.push_back(sum());
        if (list.size() > 1 && std::ranges::any_of(list, &Fraction::is_constant))
            throw Mistake("a comma stands beside a number; write 2.5 or 100000, or a rule a line");
        return list;
    }

    static Expr each_pair(const List& left, const Comparison& comparison, const List& right) {
        std::optional<Expr> all;
        for (const Fraction& one : left) {
            for (const Fraction& other : right) {
                if (one == other && !one.is_constant())
                    throw Mistake(
                        "this compares a value with itself; did you mean distinct(...) or "
                        "sorted(...)?");
                all = all_of(std::move(all), comparison.is_reversed
                                                 ? compare(comparison.op, other, one)
                                                 : compare(comparison.op, one, other));
            }
        }
        return *all;
    }

    Expr chain(bool has_lists) {
        List left = operands(has_lists);
        if (tokens_.take("in")) return membership(left);
        std::optional<Expr> all;
        List before;
        const Comparison* order = nullptr;
        while (const Comparison* comparison = take_comparison()) {
            List right = operands(has_lists);
            all = all_of(std::move(all), each_pair(left, *comparison, right));
            if (comparison->op != Op::unequal || left[0].is_constant() || right[0].is_constant()) {
                before = std::exchange(left, std::move(right));
                order = comparison->op < Op::equal ? comparison : nullptr;
                continue;
            }
            // In `1 <= u != v <= n`, both bounds hold for both names.
            if (order != nullptr) all = all_of(std::move(all), each_pair(before, *order, right));
            left.insert(left.end(), right.begin(), right.end());
        }
        if (!all && left.size() > 1) tokens_.unexpected("a comparison");
        return all ? *all : rounded_down(left.front());
    }

    /// Whether the cursor is at round brackets that hold a comma and no comparison.
    bool sees_tuple() const {
        bool has_comma = false;
        int depth = tokens_.sees("(") ? 1 : 0;
        for (std::size_t ahead = 1; depth > 0; ++ahead) {
            const Token& token = tokens_.peek(ahead);
            if (token.kind == Token::Kind::end || token.is_comparison() || token.is("in"))
                return false;
            has_comma |= depth == 1 && token.is(",");
            depth += token.nesting();
        }
        return has_comma;
    }

    /// Parses `(x, y) != (0, 0)`.
    Expr tuples() {
        tokens_.expect("(");
        const std::vector<Expr> left = arguments(")");
        const bool is_equal = tokens_.take("=");
        if (!is_equal) tokens_.expect("!=");
        tokens_.expect("(");
        const std::vector<Expr> right = arguments(")");
        if (left.size() != right.size())
            throw Mistake("the brackets hold unequal numbers of values");
        std::optional<Expr> all;
        for (std::size_t i = 0; i < left.size(); ++i)
            all = all_of(std::move(all),
                         combine(is_equal ? Op::equal : Op::unequal, left[i], right[i]),
                         is_equal ? Op::both : Op::either);
        return *all;
    }

    Expr membership(const List& values) {
        tokens_.expect("{");
        const std::vector<Expr> options = arguments("}");
        std::optional<Expr> all;
        for (const Fraction& value : values) {
            std::optional<Expr> any;
            for (const Expr& option : options)
                any = all_of(std::move(any), compare(Op::equal, value, {option}), Op::either);
            all = all_of(std::move(all), std::move(*any));
        }
        return *all;
    }

    Fraction sum() {
        Fraction result = product();
        while (tokens_.sees("+") || tokens_.sees("-")) {
            const Op op = tokens_.take().text == "+" ? Op::add : Op::subtract;
            result = combine(op, result, product());
        }
        return result;
    }

    /// A statement leaves out the sign in 2n and n(n-1).
    bool sees_implied_product() const {
        const Token& next = tokens_.peek();
        return next.is_glued && !next.is("mod") && (next.kind == Token::Kind::name || next.is("("));
    }

    Fraction quotient(const Fraction& dividend, bool is_exact) {
        Fraction result = combine(Op::divide, dividend, factor());
        if (sees_implied_product())
            throw Mistake("it is not clear how much stands under the '/'; add brackets, or a '*'");
        if (is_exact) return result;
        const Expr whole = rounded_down(result);
        if (whole == constant(0))
            throw Mistake("this quotient rounds down to 0; divide last, or write it as in 0.5");
        return {whole};
    }

    Fraction factor() {
        if (tokens_.take("-"))
            return combine(Op::subtract, Fraction{constant(0)}, deeper().factor());
        tokens_.take("+");
        Fraction base = primary();
        if (!tokens_.take("^")) return base;
        return combine(Op::power, base, deeper().factor());
    }

    /// Parses what stands in brackets, which is a number unless it has a comparison.
    Fraction bracketed() {
        const std::string_view closer = tokens_.sees("(") ? ")" : "}";
        if (!tokens_.take("(") && !tokens_.take("{")) tokens_.unexpected("a number or a name");
        const std::vector<Token> tokens = Tokens(tokens_).take_bracketed().all();
        const bool is_condition = std::ranges::any_of(tokens, [](const Token& token) {
            return token.is_comparison() || token.is_among("in and or not ! if prime");
        });
        Fraction inside = is_condition ? Fraction{deeper().conditions()} : deeper().sum();
        tokens_.expect(closer);
        return inside;
    }

    Fraction primary() {
        const Token token = tokens_.peek();
        if (token.kind == Token::Kind::name) {
            const bool is_call = builder_.find(token.text) == kNone ||
                                 (token.text.size() > 2 && tokens_.sees("(", 1));
            if (is_call && tokens_.take("frac")) {
                const Fraction dividend = deeper().primary();
                return combine(Op::divide, dividend, deeper().primary());
            }
            if (is_call && token.is_among("floor ceil")) return {rounded()};
            if (is_call && (tokens_.sees("(", 1) || token.text == "sum"))
                return {parse_call(builder_, tokens_, deeper().depth_)};
            return {parse_named_value(builder_, tokens_)};
        }
        if (token.kind == Token::Kind::number)
            return {constant(tokens_.take().number, token.decimals)};
        if (token.kind == Token::Kind::quoted)
            return {{.number = word_value(tokens_.take().text), .type = Expr::Type::word}};
        if (!tokens_.take("|")) return bracketed();
        const Fraction inside = deeper().sum();
        tokens_.expect("|");
        if (inside.top.type == Expr::Type::word) return {length_of(builder_, inside.top)};
        return {combine(Op::absolute, inside.top), inside.bottom};
    }

    /// Parses `floor(...)` or `ceil(...)`, within which a typed `/` is exact too.
    Expr rounded() {
        const bool is_floor = tokens_.take().is("floor");
        tokens_.expect("(");
        std::vector<Token> inside = tokens_.take_bracketed().all();
        for (Token& token : inside) token.is_pasted = true;
        Tokens tokens(std::move(inside));
        const Fraction value = ExpressionParser(builder_, tokens, deeper().depth_).sum();
        if (!tokens.at_end()) tokens.unexpected("')'");
        if (value.top.decimals > 0 || value.bottom.decimals > 0)
            throw Mistake("floor and ceil are for a quotient of integers");
        return is_floor ? rounded_down(value) : rounded_up(value);
    }

    std::vector<Expr> arguments(std::string_view closer) {
        std::vector<Expr> list;
        do list.push_back(deeper().condition(false));
        while (tokens_.take(","));
        tokens_.expect(closer);
        return list;
    }

    Builder& builder_;
    Tokens& tokens_;
    int depth_ = 0;
};

}  // namespace

Expr parse_expression(Builder& builder, Tokens& tokens, int depth) {
    return ExpressionParser(builder, tokens, depth).condition(false);
}

Expr parse_product(Builder& builder, Tokens& tokens, int depth) {
    return rounded_down(ExpressionParser(builder, tokens, depth).product());
}

Expr parse_condition(Builder& builder, Tokens& tokens) {
    return ExpressionParser(builder, tokens).conditions();
}

}  // namespace bycatch::constraints
