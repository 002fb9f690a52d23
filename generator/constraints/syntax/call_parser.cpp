// The functions that an expression may call.

#include "generator/constraints/syntax/parsing.hpp"

namespace bycatch::constraints {
namespace {

/// Removes the index letter from the term of a total, which ranges over every round anyway.
void drop_letters(Expr& term, std::array<char, 2>& letters) {
    const bool is_second_letter = term.letters[0] != 0 && term.letters[1] == 0 && letters[0] != 0 &&
                                  term.letters[0] != letters[0] && term.letters[0] != letters[1];
    if ((term.op == Op::variable && term.number != 0) || is_second_letter ||
        (term.op == Op::index && term.id == kNone))
        throw Mistake("a total cannot use i+1, i-1, pairs or i itself; leave it to --validator");
    if (term.letters[0] != 0 && letters[1] == 0) letters = term.letters;
    term.letters = {};
    for (Expr& operand : term.operands) drop_letters(operand, letters);
}

class CallParser {
  public:
    CallParser(Builder& builder, Tokens& tokens, int depth)
        : builder_(builder), tokens_(tokens), depth_(depth) {}

    Expr call() {
        const std::size_t start = tokens_.position();
        const std::string function = tokens_.take().text;
        if (!tokens_.take("(")) {  // ∑ n
            Expr total = over_rounds({.term = parse_product(builder_, tokens_, depth_)}, start);
            if (tokens_.peek().is_among("+ -"))
                throw Mistake("it is not clear where the sum ends; write it as sum(a + b)");
            return total;
        }
        if (function == "count" || function == "chars") return count(function, start);
        std::vector<Expr> list;
        do list.push_back(argument());
        while (tokens_.take(","));
        tokens_.expect(")");
        if (auto result =
                list.size() == 1 ? of_one(function, list[0], start) : of_many(function, list))
            return *result;
        throw Mistake(in_quotes(tokens_.text_since(start)) +
                      " is not understood; an expression may use abs(x), min, max, floor(x), "
                      "ceil(x), gcd(x, y), prime(x), len(s), index(x), sum(x), count(x, v), "
                      "chars(s, \"ab\") and different(x), while distinct, sorted, tree and the "
                      "like stand alone");
    }

  private:
    Expr argument() { return parse_expression(builder_, tokens_, depth_); }

    std::optional<Expr> of_one(const std::string& function, const Expr& value, std::size_t start) {
        if (function == "sum") return over_rounds({.term = value}, start);
        if (function == "min") return over_rounds({.op = Op::minimum, .term = value}, start);
        if (function == "max") return over_rounds({.op = Op::maximum, .term = value}, start);
        if (function == "different")
            return over_rounds({.skips_repeats = true, .term = value}, start);
        if (function == "abs") return combine(Op::absolute, value);
        if (function == "prime") return combine(Op::prime, value);
        if (function == "len") return length_of(builder_, value);
        if (function != "index" || value.op != Op::variable) return std::nullopt;
        return Expr{
            Op::index, 0, builder_.model.variables[value.id].loop, {builder_.read(value.id)}};
    }

    static std::optional<Expr> of_many(const std::string& function, const std::vector<Expr>& list) {
        if (function != "min" && function != "max" && function != "gcd") return std::nullopt;
        const Op op = function == "min" ? Op::minimum : function == "max" ? Op::maximum : Op::gcd;
        Expr result = list[0];
        for (std::size_t i = 1; i < list.size(); ++i)
            result = combine(op, std::move(result), list[i]);
        return result;
    }

    Expr over_rounds(Total total, std::size_t start, const Expr* list = nullptr) {
        std::array<char, 2> letters{};
        drop_letters(total.term, letters);
        total.loop = builder_.loop_of(builder_.needs_of(list != nullptr ? *list : total.term));
        return builder_.total(std::move(total), tokens_.text_since(start));
    }

    /// Parses `count(a, 0)`, `count(a > 0)`, `count(row, "S")` and `chars(row, "S")`.
    Expr count(const std::string& function, std::size_t start) {
        const Expr values = argument();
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
        const Expr matches = combine(Op::equal, values, argument());
        tokens_.expect(")");
        return over_rounds({.term = matches}, start, &values);
    }

    Builder& builder_;
    Tokens& tokens_;
    int depth_;
};

}  // namespace

Expr length_of(const Builder& builder, const Expr& value) {
    const Model& model = builder.model;
    if (value.op == Op::variable && value.type == Expr::Type::word) {
        Expr length = value;
        length.id = model.variables[value.id].word->length;
        length.type = Expr::Type::number;
        if (length.number != 0) throw Mistake("the length of a neighbour cannot be used");
        return length;
    }
    if (value.op != Op::variable || model.variables[value.id].loop == kRoot)
        throw Mistake("len is for a word or a list; a word needs a rule such as s matches [a-z]+");
    return builder.read(model.loops[model.variables[value.id].loop].rounds);
}

Expr parse_call(Builder& builder, Tokens& tokens, int depth) {
    return CallParser(builder, tokens, depth).call();
}

}  // namespace bycatch::constraints
