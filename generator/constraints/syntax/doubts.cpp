// Pasting can change what a rule means. Where it may have, the rule is refused.

#include "base/strings.hpp"
#include "generator/constraints/syntax/parsing.hpp"
#include "generator/constraints/syntax/spelling.hpp"

namespace bycatch::constraints {
namespace {

/// What follows a leading dash and its space, or nothing if the line starts otherwise.
std::optional<std::string_view> after_dash(std::string_view line) {
    for (const std::string_view dash : {"- ", "– "}) {
        if (line.starts_with(dash)) return text::trim(line.substr(dash.size()));
    }
    return std::nullopt;
}

std::string_view without_other_bullet(std::string_view rule) {
    for (const std::string_view bullet : {"* ", "+ ", "•", "◦", "▪", "‣", "・", "·", "●"}) {
        if (rule.starts_with(bullet)) return text::trim(rule.substr(bullet.size()));
    }
    std::string_view rest = rule;
    const bool is_numbered = !text::take_while(rest, text::is_digit).empty() &&
                             (rest.starts_with(". ") || rest.starts_with(") "));
    return is_numbered ? text::trim(rest.substr(1)) : rule;
}

enum class Dash : std::uint8_t { bullet, minus, either };

/// What a dash before this rule is, as far as the rule alone tells.
Dash dash_before(std::string_view rule) {
    if (text::contains(rule, " matches ") || rule.empty() ||
        !(text::is_digit(rule[0]) || text::is_letter(rule[0])))
        return Dash::bullet;
    std::vector<std::string> sides(1);
    const Tokens tokens = Tokens::of_rule(rule);
    for (const Token& token : tokens.all()) {
        if (sides.size() > 2 && token.is_among(", ; ( and for")) break;
        if (token.is_among("< <=")) sides.emplace_back();
        if (!token.is_among("< <=")) sides.back() += token.text;
    }
    const bool is_lower_bound = sides.size() > (text::is_digit(rule[0]) ? 1 : 2);
    if (!is_lower_bound || sides.front() == "0") return Dash::bullet;
    return sides.front() == sides.back() ? Dash::minus : Dash::either;
}

void refuse_doubtful_number(const Tokens& rule, std::size_t at, bool may_lose_powers,
                            bool has_reals) {
    const std::string& digits = rule.peek(at).text;
    const std::string number = in_quotes(digits);
    const bool is_raised = rule.sees("^", at + 1);
    if (is_raised && digits.ends_with(".10"))
        throw Mistake("the dot in " + number + " looks like a product; write it as in 2*10^5");
    const std::size_t point = digits.find('.');
    if (!has_reals && point != std::string::npos && point + 4 == digits.size() &&
        !rule.sees("*", at + 1))
        throw Mistake("the dot in " + number + " may group digits; write the number without it");
    const bool is_in_chain =
        at > 0 && rule.peek(at - 1).is_comparison() && rule.peek(at + 1).is_comparison();
    if (is_in_chain && digits.find_first_of(", ") != std::string::npos)
        throw Mistake(number + " may be one number or two; put each rule on its own line");

    const auto power = lost_power(digits);
    if (!power || is_raised) return;
    // Nobody types 2*105 or 231-1 for a number that is meant as it stands.
    const bool is_in_formula =
        (at > 1 && rule.sees("*", at - 1) && rule.peek(at - 2).kind == Token::Kind::number) ||
        (rule.sees("-", at + 1) && rule.sees("1", at + 2)) ||
        (rule.sees("+", at + 1) && rule.peek(at + 2).is_among("7 9"));
    if (may_lose_powers || is_in_formula)
        throw Mistake(number + " looks like " + *power + " without its superscript; write " +
                      *power + ", or " + digits + "^1 if it is meant");
}

void refuse_doubtful_name(const Builder& builder, const Tokens& rule, std::size_t at) {
    const std::string& name = rule.peek(at).text;
    const Id id = stem_of(builder, name);
    if (id == kNone) return;
    const Variable& variable = builder.model.variables[id];
    // In `ai + 1` the subscript has lost its mark, and in `a_i < a_i+1` its braces.
    const bool may_have_lost_end =
        name != variable.name &&
        (!text::contains(name, "_") ||
         (rule.peek(at + 1).is_glued && std::ranges::count(rule.all(), name, &Token::text) > 1));
    if (may_have_lost_end && rule.peek(at + 1).is_among("+ -") && rule.sees("1", at + 2))
        throw Mistake("the 1 after " + in_quotes(name) +
                      " may belong to its subscript; write a[i+1], or else a[i] + 1");
    const bool is_from_one = at > 2 && rule.sees("1", at - 3) && rule.sees("<=", at - 2);
    const bool is_array = builder.model.variables[builder.model.loops[variable.loop].rounds].name ==
                          "len(" + name + ")";
    if (is_from_one && is_array && !variable.word && rule.peek(at).is_pasted &&
        rule.sees("|", at - 1) && rule.sees("|", at + 1))
        throw Mistake("this may be the list's length or each value's size; write len(a) or abs(a)");
}

}  // namespace

std::vector<Rule> without_bullets(Builder& builder, std::span<const SourceLine> lines) {
    std::vector<std::optional<Dash>> dashes;
    for (const SourceLine& line : lines) {
        builder.rule = {std::string(line.text), line.number};
        const auto rest = after_dash(line.text);
        dashes.push_back(rest ? std::optional(dash_before(*rest)) : std::nullopt);
    }
    const bool is_list =
        std::ranges::count(dashes, Dash::bullet) > 0 ||
        (lines.size() > 1 && std::ranges::count(dashes, std::optional<Dash>()) == 0 &&
         std::ranges::any_of(lines, [](const SourceLine& line) {
             return after_dash(line.text)->starts_with("1 ");
         }));
    std::vector<Rule> rules;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const std::string_view line = lines[at].text;
        builder.rule = {std::string(line), lines[at].number};
        const bool is_usual_start = dashes[at] && after_dash(line)->starts_with("1 <");
        if (dashes[at] == Dash::either && !is_list && !is_usual_start)
            throw Mistake("the dash may be a bullet or a minus; remove it, or the space after it");
        if (dashes[at] != Dash::minus)
            builder.rule.text = dashes[at] ? *after_dash(line) : without_other_bullet(line);
        rules.push_back(builder.rule);
    }
    return rules;
}

void refuse_doubtful_paste(const Builder& builder, std::string_view rule, const Tokens& tokens) {
    const bool may_lose_powers = looks_pasted(rule) && !has_tex(rule) && !tokens.mentions("^");
    const bool has_reals = std::ranges::any_of(tokens.all(), [&](const Token& token) {
        const Id id = token.kind == Token::Kind::name ? stem_of(builder, token.text) : kNone;
        return id != kNone && builder.model.variables[id].decimals > 0;
    });
    for (std::size_t at = 0; at < tokens.all().size(); ++at) {
        const Token& token = tokens.peek(at);
        if (token.kind == Token::Kind::number)
            refuse_doubtful_number(tokens, at, may_lose_powers, has_reals);
        if (token.kind == Token::Kind::name) refuse_doubtful_name(builder, tokens, at);
    }
}

void refuse_doubtful_commas(Builder& builder) {
    for (const auto& [rule, name] : builder.doubtful_commas) {
        const Id id = stem_of(builder, name);
        int upper_bounds = 0;
        for (const Condition& condition : builder.model.conditions) {
            const Expr& test = condition.test;
            if (!condition.is_implied && (test.op == Op::less || test.op == Op::at_most) &&
                test.operands[0].op == Op::variable && test.operands[0].id == id)
                ++upper_bounds;
        }
        if (upper_bounds == 1) continue;
        builder.rule = rule;
        throw Mistake("the comma after " + in_quotes(name) +
                      " may list names or end a rule; put each rule on its own line");
    }
}

}  // namespace bycatch::constraints
