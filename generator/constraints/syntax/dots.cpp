// Lists that a statement writes with dots.

#include "generator/constraints/syntax/parsing.hpp"

namespace bycatch::constraints {
namespace {

/// Where the name, with its bracketed subscripts, starts that ends just before `end`.
std::size_t start_of_term(const std::vector<Token>& tokens, std::size_t end) {
    for (int depth = 0; end > 0 && (depth < 0 || tokens[end - 1].is_among("] }"));)
        depth += tokens[--end].nesting();
    return end == 0 ? 0 : end - 1;
}

void append(std::vector<Token>& tokens, const std::string& text) {
    const Tokens more = Tokens::of_layout(text);
    tokens.insert(tokens.end(), more.all().begin(), more.all().end());
}

/// The rule that says of a whole list what this sign says of its neighbours.
std::string order_of(const Token& sign) {
    if (sign.is("<")) return "increasing";
    if (sign.is("<=")) return "sorted";
    if (sign.is(">")) return "decreasing";
    return sign.is(">=") ? "nonincreasing" : "";
}

/// Turns the `i = 1, 2,` at the end of `done` into `1 <= i <=`. False if it ends otherwise.
bool make_range(const Builder& builder, std::vector<Token>& done) {
    std::size_t start = done.size();
    while (start > 0 && (done[start - 1].kind == Token::Kind::number || done[start - 1].is(",")))
        --start;
    if (start < 2 || start == done.size() || !done[start - 1].is("=") ||
        !is_index_letter(builder, done[start - 2]))
        return false;
    if (start + 2 < done.size() && done[start + 2].number != done[start].number + 1) return false;
    const std::string range = done[start].text + " <= " + done[start - 2].text + " <=";
    done.resize(start - 2);
    append(done, range);
    return true;
}

/// Removes the terms of this list from the end of `done`, and returns the first one's position.
std::optional<Number> take_first_terms(Builder& builder, std::vector<Token>& done, Id list,
                                       const Token& sign) {
    std::optional<Number> first;
    while (!done.empty() && done.back().is(sign.text)) {
        const std::size_t start = start_of_term(done, done.size() - 1);
        if (stem_of(builder, done[start].text) != list) break;
        Tokens term({done.begin() + start, done.end() - 1});
        const Expr position = parse_list_term(builder, term).second;
        if (position.op != Op::constant || (first && position.number != *first - 1)) return {};
        first = position.number;
        done.resize(start);
    }
    return first;
}

}  // namespace

Tokens without_dots(Builder& builder, const Tokens& rule) {
    std::vector<Token> done;
    std::string orders;
    for (Tokens rest = rule; !rest.at_end();) {
        Token token = rest.take();
        if (token.is_among(".. ...") && make_range(builder, done)) {
            rest.take(",");
        } else if (!token.is("...")) {
            done.push_back(std::move(token));
        } else {
            const Token sign = rest.take();
            if (!sign.is_among(", + < <= > >="))
                throw Mistake("dots stand for a list, as in a_1, ..., a_n; or write just a");
            const auto [list, last] = parse_list_term(builder, rest);
            const auto first = take_first_terms(builder, done, list, sign);
            const Variable& variable = builder.model.variables[list];
            const std::optional<Expr>& count = builder.model.loops[variable.loop].count;
            if (!first || !count || constant_difference(last, *count) != *first - 1)
                throw Mistake("these dots do not span all of " + in_quotes(variable.name) +
                              "; write a rule for a part as in a_i >= 5 (2 <= i <= n)");
            append(done, sign.is("+") ? "sum(" + variable.name + ")" : variable.name);
            if (!order_of(sign).empty())
                orders += "; " + order_of(sign) + "(" + variable.name + ")";
        }
    }
    append(done, orders);
    return Tokens(std::move(done));
}

}  // namespace bycatch::constraints
