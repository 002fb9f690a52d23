// Splits a rule's line into its conditions and the ranges of its indices.

#include <functional>

#include "base/strings.hpp"
#include "generator/constraints/syntax/parsing.hpp"

namespace bycatch::constraints {
namespace {

using Span = std::span<Token>;

/// The position just past the token at `at`, or past the brackets that it opens.
std::size_t past(Span tokens, std::size_t at) {
    int depth = 0;
    do depth += tokens[at++].nesting();
    while (depth > 0 && at < tokens.size());
    return at;
}

/// The positions of the tokens outside all brackets that are among `texts`.
std::vector<std::size_t> outermost(Span tokens, std::string_view texts) {
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < tokens.size(); at = past(tokens, at)) {
        if (tokens[at].is_among(texts)) found.push_back(at);
    }
    return found;
}

/// The parts between those tokens. Each but the last is followed by its separator.
std::vector<Span> parts_between(Span tokens, std::string_view separators) {
    std::vector<Span> parts;
    std::size_t start = 0;
    for (const std::size_t at : outermost(tokens, separators)) {
        parts.push_back(tokens.subspan(start, at - start));
        start = at + 1;
    }
    parts.push_back(tokens.subspan(start));
    return parts;
}

Token& token_after(Span part) { return *(part.data() + part.size()); }

bool has_no_name(Span item) {
    return std::ranges::count(item, Token::Kind::name, &Token::kind) == 0;
}

bool is_same(Span one, Span other) {
    return std::ranges::equal(one, other, {}, &Token::text, &Token::text);
}

/// Whether the item is a condition by itself, such as `distinct(a)` or `(a < b)`.
bool is_condition(Span item) {
    if (item.size() < 2 || !item.back().is(")")) return false;
    if (item[0].is("("))
        return past(item, 0) == item.size() && std::ranges::any_of(item, &Token::is_comparison);
    return item[1].is("(") && past(item, 1) == item.size() &&
           (item[0].is_among("prime balanced") || is_group_name(item[0].text));
}

class ClauseSplitter {
  public:
    explicit ClauseSplitter(Builder& builder) : builder_(builder) {}

    void split(Span tokens, bool is_remark, int depth) {
        if (depth > kMostNesting) throw Mistake("the expression nests more than 32 deep");
        for (const Span sentence : parts_between(tokens, "; :")) {
            std::size_t start = 0;
            for (std::size_t at = 0; at < sentence.size();) {
                const std::size_t end = end_of_remark(sentence, start, at);
                if (end == at) {
                    at = past(sentence, at);
                    continue;
                }
                const bool follows_clause = is_remark || at > 0;
                add_clauses(sentence.subspan(start, at - start), is_remark, depth);
                add_remark(sentence.subspan(at, end - at), follows_clause, depth + 1);
                if (end < sentence.size() && sentence[end].is_among(", and then")) {
                    start = at = end + 1;
                } else {
                    start = at = end;
                }
            }
            add_clauses(sentence.subspan(start), is_remark, depth);
        }
    }

    std::vector<Clause> clauses;

  private:
    bool is_value(const Token& token) const {
        if (token.kind != Token::Kind::name)
            return token.kind != Token::Kind::symbol || token.is_among(") ] }");
        return is_index_letter(builder_, token) ||
               (stem_of(builder_, token.text) != kNone && !token.is_among("count sum min max"));
    }

    /// Whether an index letter stands by itself in these tokens, and is no subscript in them.
    bool is_range(Span tokens) const {
        const auto is_subscript = [&](const Token& letter) {
            int depth = 0;
            for (const Token& token : tokens) {
                depth += token.nesting();
                if (token.is(letter.text) && depth > 0) return true;
                if (token.kind == Token::Kind::name && builder_.find(token.text) == kNone &&
                    stem_of(builder_, token.text) != kNone &&
                    text::contains(token.text.substr(1), letter.text))
                    return true;
            }
            return false;
        };
        return std::ranges::any_of(outermost(tokens, "i j k"), [&](std::size_t at) {
            return is_index_letter(builder_, tokens[at]) && !is_subscript(tokens[at]);
        });
    }

    /// Where the remark that starts at `at` ends; or `at`, if none starts there.
    std::size_t end_of_remark(Span sentence, std::size_t start, std::size_t at) {
        const Token& token = sentence[at];
        if (token.is("(")) {
            const Span inside = sentence.subspan(at, past(sentence, at) - at);
            const bool says_something = std::ranges::any_of(
                inside, [](const Token& one) { return one.is_comparison() || one.is("for"); });
            const bool is_all = at == start && inside.size() == sentence.size() - at;
            const bool follows_value = at > start && is_value(sentence[at - 1]);
            return says_something && inside.back().is(")") && (is_all || follows_value)
                       ? at + inside.size()
                       : at;
        }
        if (!token.is_among("for if when") ||
            (token.is("if") && at > start && !is_value(sentence[at - 1])))
            return at;
        const Span rest = parts_between(sentence.subspan(at), "then").front();
        if (!token.is("for") && !is_range(parts_between(rest, ",").front())) return at;
        // The remark goes on over commas, as long as they are followed by ranges.
        mark_commas(rest, 0);
        std::size_t end = at;
        for (const Span part : parts_between(rest, kJoiningComma)) {
            if (end > at && !is_range(part)) return end - 1;
            end += part.size() + 1;
        }
        return end - 1;
    }

    void add_remark(Span remark, bool follows_clause, int depth) {
        if (remark[0].is("("))
            return split(remark.subspan(1, remark.size() - 2), follows_clause, depth);
        const std::size_t first = clauses.size();
        for (Span part : parts_between(remark, "that with where")) {
            while (!part.empty() && part[0].is_among("for if when all each every any"))
                part = part.subspan(1);
            if (!part.empty() && part.back().is("such")) part = part.first(part.size() - 1);
            if (!part.empty() && part[0].is("some"))
                throw Mistake("write a rule for some values as in count(a = 1) >= 1");
            split(part, follows_clause, depth);
        }
        if (clauses.size() == first ||
            !std::all_of(clauses.begin() + first, clauses.end(), std::mem_fn(&Clause::is_range)))
            throw Mistake("only the range of an index, such as 1 <= i <= n, may follow " +
                          in_quotes(remark[0].text) + " here; write if ... then ...");
    }

    void add_clauses(Span tokens, bool is_remark, int depth) {
        if (!tokens.empty() && tokens.front().is(kJoiningComma)) tokens = tokens.subspan(1);
        if (!tokens.empty() && tokens.back().is(",")) tokens = tokens.first(tokens.size() - 1);
        if (tokens.empty()) return;
        mark_commas(tokens, depth);
        const std::vector<std::size_t> ifs = outermost(tokens, "if");
        for (Span part : parts_between(tokens, kJoiningComma)) {
            const auto start = static_cast<std::size_t>(part.data() - tokens.data());
            // What follows "then" is all under its condition.
            const bool takes_rest = !ifs.empty() && ifs[0] < start + part.size();
            if (takes_rest) part = tokens.subspan(start);
            if (!part.empty() && part[0].is("and")) part = part.subspan(1);
            clauses.push_back(
                {Tokens({part.begin(), part.end()}), !takes_rest && is_range(part), is_remark});
            if (takes_rest) return;
        }
    }

    bool is_absolute_number(Span item) const {
        if (item.size() < 2 || !item[0].is("|")) return false;
        const Id id = stem_of(builder_, item[1].text);
        return id == kNone || !builder_.model.variables[id].word;
    }

    /// Decides which of the items between two comparisons begins a new chain; 0 if they are a list.
    /// `earlier` holds the items before them in their chain.
    std::size_t start_of_chain(const std::vector<Span>& items, const std::vector<Span>& earlier,
                               const Token& first, const Token& second) {
        for (std::size_t at = 0; at < items.size(); ++at) {
            if (has_no_name(items[at])) return std::max<std::size_t>(at, 1);
        }
        if (!first.is_among("< <= > >=") || first.text[0] != second.text[0])
            return items.size() - 1;
        for (std::size_t at = 1; at < items.size(); ++at) {
            const auto is_it = [&](Span other) { return is_same(items[at], other); };
            if (items[at][0].is("-") || std::ranges::any_of(earlier, is_it) ||
                std::any_of(items.begin(), items.begin() + at, is_it))
                return at;
        }
        const bool follows_number = earlier.size() == 1 && has_no_name(earlier[0]);
        const bool are_unlike = is_absolute_number(items.back()) != is_absolute_number(items[0]);
        if (are_unlike && !follows_number) return items.size() - 1;
        if (are_unlike || (!follows_number && (items[0].size() > 1 || first.text[0] == '>')))
            throw Mistake("a comma may list names or end a rule; put each rule on its own line");
        if (!follows_number) builder_.doubtful_commas.emplace_back(builder_.rule, items[0][0].text);
        return 0;
    }

    void mark_commas_between_chains(Span chains) {
        const std::vector<Span> sides = parts_between(chains, "< <= > >= = != in");
        std::vector<Span> earlier;
        for (std::size_t at = 0; at < sides.size(); ++at) {
            std::vector<Span> items = parts_between(sides[at], ",");
            if (at > 0 && at + 1 < sides.size() && items.size() > 1) {
                const std::size_t start = start_of_chain(items, earlier, token_after(sides[at - 1]),
                                                         token_after(sides[at]));
                if (start > 0) {
                    token_after(items[start - 1]).text = kJoiningComma;
                    items.erase(items.begin(), items.begin() + start);
                    earlier.clear();
                }
            }
            earlier.insert(earlier.end(), items.begin(), items.end());
        }
    }

    /// Turns each comma that ends a condition into `kJoiningComma`.
    void mark_commas(Span tokens, int depth) {
        if (depth > kMostNesting) throw Mistake("the expression nests more than 32 deep");
        for (const std::size_t at : outermost(tokens, "(")) {
            const bool is_call = at > 0 && tokens[at - 1].kind == Token::Kind::name &&
                                 !tokens[at - 1].is_among("and or not if then");
            const Span group = tokens.subspan(at, past(tokens, at) - at);
            if (!is_call && group.size() > 2)
                mark_commas(group.subspan(1, group.size() - 2), depth + 1);
        }
        const std::vector<Span> items = parts_between(tokens, ",");
        for (std::size_t at = 1; at < items.size(); ++at) {
            const bool starts_anew = !items[at].empty() && items[at][0].is_among("and if not");
            if (is_condition(items[at - 1]) || is_condition(items[at]) || starts_anew)
                token_after(items[at - 1]).text = kJoiningComma;
        }
        for (const Span chains : parts_between(tokens, "& and or not if then"))
            mark_commas_between_chains(chains);
    }

    Builder& builder_;
};

}  // namespace

std::vector<Clause> split_into_clauses(Builder& builder, const Tokens& rule) {
    std::vector<Token> tokens = rule.all();
    ClauseSplitter splitter(builder);
    splitter.split(tokens, false, 0);
    return std::move(splitter.clauses);
}

}  // namespace bycatch::constraints
