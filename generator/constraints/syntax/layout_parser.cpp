#include <map>

#include "base/strings.hpp"
#include "generator/constraints/syntax/parsing.hpp"

namespace bycatch::constraints {
namespace {

/// `Variable::alternatives` is a 64-bit mask.
constexpr std::size_t kMostAlternatives = 64;

class LayoutParser {
  public:
    LayoutParser(Builder& builder, std::span<const SourceLine> lines)
        : builder_(builder), model_(builder.model), lines_(lines) {}

    std::vector<Count> parse() {
        model_.loops.emplace_back();
        model_.loops[kRoot].rounds =
            builder_.add({.kind = Variable::Kind::rounds, .name = "the input", .range = kTrue});
        model_.layout.children = block(0);
        if (!lines_.empty()) misindented();
        return std::move(counts_);
    }

  private:
    [[noreturn]] void misindented() {
        builder_.rule.line = lines_.front().number;
        throw Mistake(
            "the indentation matches no line above; only lines under 'repeat ...:' or 'either:' "
            "are indented");
    }

    std::vector<Node> block(int depth) {
        if (depth > kMostNesting) throw Mistake("repeats nest more than 32 deep");
        std::vector<Node> nodes;
        for (const int indent = lines_.front().indent;
             !lines_.empty() && lines_.front().indent >= indent;) {
            if (lines_.front().indent > indent) misindented();
            nodes.push_back(statement(depth));
            if (either_ == kNone) continue;
            if (nodes.size() > kMostAlternatives) throw Mistake("'either:' has more than 64 lines");
            alternative_ <<= 1U;
        }
        return nodes;
    }

    Node statement(int depth) {
        const SourceLine source = lines_.front();
        lines_ = lines_.subspan(1);
        builder_.rule = {std::string(source.text), source.number};
        Node node{Node::Kind::line, kRoot, std::string(source.text), source.number};
        Tokens tokens = Tokens::of_layout(source.text);
        if (!tokens.sees("repeat") && !tokens.sees("either")) {
            node.children = items(tokens, depth);
            return node;
        }
        if (either_ != kNone) throw Mistake("'either:' holds plain lines only");
        if (!source.text.ends_with(':'))
            throw Mistake("end this line with ':', and put what it holds on indented lines below");
        if (lines_.empty() || lines_.front().indent <= source.indent)
            throw Mistake("nothing is indented under this line");
        if (tokens.take("either")) {
            tokens.expect(":");
            node.kind = Node::Kind::either;
            node.id = either_ = model_.next_site++;
            alternative_ = 1;
            node.children = block(depth + 1);
            either_ = kNone;
            alternative_ = 0;
            arrays_.clear();
            return node;
        }
        constexpr std::string_view kKeyword = "repeat";
        node.kind = Node::Kind::repeat;
        node.id = open_loop(Tokens::of_rule(
            source.text.substr(kKeyword.size(), source.text.size() - kKeyword.size() - 1)));
        node.children = block(depth + 1);
        close_loop("rounds of " + in_quotes(source.text.substr(0, source.text.size() - 1)));
        return node;
    }

    Id open_loop(Tokens count) {
        const auto id = static_cast<Id>(model_.loops.size());
        const Id rounds = builder_.add({.kind = Variable::Kind::rounds,
                                        .loop = loop_,
                                        .either = either_,
                                        .alternatives = alternative_,
                                        .range = {0, kInfinite}});
        for (Id outer = loop_; outer != kNone; outer = model_.loops[outer].parent)
            model_.loops[outer].inner_loops.push_back(id);
        model_.loops.push_back({.parent = loop_, .rounds = rounds, .twin = id});
        counts_.push_back({id, order_ + 1, builder_.rule, std::move(count)});
        return loop_ = id;
    }

    void close_loop(std::string name) {
        Variable& rounds = model_.variables[model_.loops[loop_].rounds];
        rounds.name = std::move(name);
        rounds.order = ++order_;
        loop_ = model_.loops[loop_].parent;
    }

    std::vector<Node> items(Tokens& tokens, int depth) {
        if (depth > kMostNesting) throw Mistake("brackets nest more than 32 deep");
        std::vector<Node> nodes;
        bool follows_quote = false;
        while (!tokens.at_end()) {
            const bool is_quote = tokens.peek().kind == Token::Kind::quoted;
            const bool is_glued = tokens.peek().is_glued && (is_quote || follows_quote);
            follows_quote = is_quote;
            nodes.push_back(item(tokens, depth));
            nodes.back().is_glued = is_glued;
        }
        return nodes;
    }

    Node item(Tokens& tokens, int depth) {
        const std::size_t start = tokens.position();
        if (tokens.sees("-") && tokens.peek(1).kind == Token::Kind::number) tokens.take();
        const Token token = tokens.take();
        if (token.kind == Token::Kind::quoted) return {Node::Kind::literal, kNone, token.text};
        if (token.kind == Token::Kind::number)
            return {Node::Kind::literal, kNone, tokens.text_since(start)};
        if (token.kind == Token::Kind::name && !tokens.sees("[")) return value(token.text);
        if (token.kind != Token::Kind::name && token.text != "(") refuse(token.text);

        Tokens inside = token.text == "(" ? tokens.take_bracketed() : Tokens({token});
        if (inside.at_end()) throw Mistake("the brackets are empty");
        tokens.expect("[");
        Tokens count = tokens.take_bracketed();
        if (tokens.sees("["))
            throw Mistake("write a grid as 'repeat n:' with 'a[m]' indented under it");
        const std::string written = tokens.text_since(start);
        if (const auto same = arrays_.find(written); same != arrays_.end())
            return again(same->second);
        Node node{Node::Kind::array, open_loop(std::move(count)), written};
        node.children = items(inside, depth + 1);
        close_loop("len(" + (token.text == "(" ? written : token.text) + ")");
        if (either_ != kNone) arrays_[written] = node;
        return node;
    }

    [[noreturn]] static void refuse(const std::string& symbol) {
        if (symbol == "...") throw Mistake("write a list of n values as a[n]");
        if (text::contains("<= >= !=", symbol))
            throw Mistake("this looks like a rule; put a line 'where' before the rules");
        throw Mistake(in_quotes(symbol) +
                      " has no place in the layout; separate names by spaces, and put printed text "
                      "in quotes");
    }

    /// Reuses an array that an earlier alternative also prints.
    Node again(const Node& array) {
        std::vector<Id> ids = model_.loops[array.id].variables;
        ids.push_back(model_.loops[array.id].rounds);
        for (const Id id : ids) mark_alternative(model_.variables[id]);
        return array;
    }

    void mark_alternative(Variable& variable) const {
        if (either_ == kNone || variable.either != either_ ||
            (variable.alternatives & alternative_) != 0) {
            throw Mistake(in_quotes(variable.name) + " is already printed on line " +
                          std::to_string(variable.line) + "; give this value another name");
        }
        variable.alternatives |= alternative_;
    }

    Node value(const std::string& name) {
        for (const std::string_view keyword :
             {"and", "or", "not", "in", "if", "then", "where", "matches", "has"}) {
            if (name == keyword)
                throw Mistake(in_quotes(name) + " is a keyword, and cannot be a name");
        }
        Id id = builder_.find(name);
        if (id == kNone) {
            id = builder_.add({.name = name,
                               .loop = loop_,
                               .order = ++order_,
                               .either = either_,
                               .alternatives = alternative_});
        } else {
            mark_alternative(model_.variables[id]);
            if (model_.variables[id].loop != loop_)
                throw Mistake(in_quotes(name) +
                              " has another length in an earlier alternative; rename it");
        }
        return {Node::Kind::value, id, name};
    }

    Builder& builder_;
    Model& model_;
    std::span<const SourceLine> lines_;
    std::vector<Count> counts_;
    Id loop_ = kRoot;
    int order_ = 0;
    Id either_ = kNone;
    std::uint64_t alternative_ = 0;
    std::map<std::string, Node> arrays_;  ///< The current `either`'s arrays, by their text.
};

/// Keeps a round's first line different from the closing line, which would end the repeat early.
void rule_out_early_end(Builder& builder, const Node& first, const Node& closing) {
    if (first.kind != Node::Kind::line || first.children.size() != closing.children.size()) return;
    std::optional<Expr> differs;
    for (std::size_t i = 0; i < first.children.size(); ++i) {
        if (first.children[i].kind != Node::Kind::value ||
            closing.children[i].kind != Node::Kind::literal)
            return;
        const Expr value = builder.read(first.children[i].id);
        const std::string& literal = closing.children[i].text;
        const auto number = text::parse(literal);
        if (value.type != Expr::Type::word && !number) return;
        const Expr end = value.type == Expr::Type::word
                             ? Expr{.number = word_value(literal), .type = value.type}
                             : constant(*number);
        const Expr here = combine(Op::unequal, value, end);
        differs = differs ? combine(Op::either, *differs, here) : here;
    }
    builder.imply(*differs);
}

}  // namespace

std::vector<Count> parse_layout(Builder& builder, std::span<const SourceLine> lines) {
    return LayoutParser(builder, lines).parse();
}

void parse_count(Builder& builder, Count count) {
    Model& model = builder.model;
    builder.rule = count.source;
    const Id parent = model.loops[count.loop].parent;
    const Expr rounds = builder.read(model.loops[count.loop].rounds);
    const Expr least = parse_amount(builder, count.tokens);
    builder.place_count(least, parent, count.order);
    if (count.tokens.take("..")) {
        const Expr most = parse_amount(builder, count.tokens);
        builder.place_count(most, parent, count.order);
        builder.require(combine(Op::at_most, least, rounds));
        builder.require(combine(Op::at_most, rounds, most));
    } else {
        model.loops[count.loop].count = least;
        builder.imply(combine(Op::equal, rounds, least));
    }
    if (!count.tokens.at_end()) count.tokens.unexpected("the end of the count");

    Loop& loop = model.loops[count.loop];
    const auto is_always_there = [&](const Loop& one) {
        return model.variables[one.rounds].either == kNone;
    };
    for (Id other = 1; other < count.loop && loop.count && is_always_there(loop); ++other) {
        const Loop& earlier = model.loops[other];
        if (earlier.count == loop.count && is_always_there(earlier) &&
            model.loops[earlier.parent].twin == model.loops[parent].twin) {
            loop.twin = earlier.twin;
        }
    }
}

void check_endings(Builder& builder, const Node& block) {
    for (std::size_t i = 0; i < block.children.size(); ++i) {
        const Node& node = block.children[i];
        if (node.line != 0) builder.rule = {node.text, node.line};
        const bool is_loop = node.kind == Node::Kind::repeat || node.kind == Node::Kind::array;
        const Node* next = i + 1 < block.children.size() ? &block.children[i + 1] : nullptr;
        if (!is_loop || builder.model.loops[node.id].count) {
            // Only a loop without a printed count needs an end marker.
        } else if (node.kind == Node::Kind::array) {
            if (block.kind != Node::Kind::line ||
                (next != nullptr && next->kind != Node::Kind::literal))
                throw Mistake(
                    "a list without a printed count must end its line, or have a literal after it");
        } else if (next != nullptr && next->kind == Node::Kind::line &&
                   next->children.front().kind == Node::Kind::literal) {
            rule_out_early_end(builder, node.children.front(), *next);
        } else if (next != nullptr || block.id != kRoot) {
            throw Mistake(
                "nothing shows where this repeat ends; put it last, or follow it with a literal "
                "line such as 0 0");
        }
        check_endings(builder, node);
    }
}

}  // namespace bycatch::constraints
