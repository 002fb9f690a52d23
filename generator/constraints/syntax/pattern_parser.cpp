#include "base/strings.hpp"
#include "generator/constraints/syntax/parsing.hpp"

namespace bycatch::constraints {
namespace {

/// Stands for the missing upper count of `*` and `+`. It is far beyond any word that can be read.
constexpr Number kEndless = kInfinite - 1;

std::string letters_between(char first, char last) {
    if (first > last)
        throw Mistake("the range " + in_quotes(std::string{first, '-', last}) +
                      " runs backwards; put a plain '-' last");
    std::string letters;
    for (int letter = static_cast<unsigned char>(first); letter <= last; ++letter)
        letters += static_cast<char>(letter);
    return letters;
}

std::string visible_letters() { return letters_between('!', '~'); }

/// As `combine`, but constant lengths saturate at `kEndless`.
Expr of_lengths(Op op, const Expr& left, const Expr& right) {
    if (left.op != Op::constant || right.op != Op::constant) {
        if (op == Op::add && left == constant(0)) return right;
        return op == Op::multiply && right == constant(1) ? left : combine(op, left, right);
    }
    return constant(
        std::min(kEndless, apply(op, Interval::of(left.number), Interval::of(right.number)).low));
}

class PatternParser {
  public:
    PatternParser(Builder& builder, Id word, std::string_view source)
        : builder_(builder), word_(word), rest_(source) {}

    Piece parse() {
        Piece whole = alternatives(0);
        if (!rest_.empty())
            throw Mistake("the pattern has a ')' without a '('; write \\) for the character");
        return whole;
    }

    bool holds_spaces = false;

  private:
    bool take(char sign) {
        if (!rest_.starts_with(sign)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    char take_letter() {
        if (rest_.empty())
            throw Mistake(
                "the pattern ends too early; close each '[', and write \\[ or \\\\ for those "
                "characters");
        const char letter = rest_.front();
        if (text::is_ascii(letter) && (letter < ' ' || letter > '~'))
            throw Mistake("a pattern cannot hold a tab or a control character");
        rest_.remove_prefix(1);
        return letter;
    }

    std::string take_letters() {
        if (!take('\\')) return {take_letter()};
        if (take('d')) return letters_between('0', '9');
        if (take('w'))
            return letters_between('a', 'z') + letters_between('A', 'Z') +
                   letters_between('0', '9') + "_";
        if (take('S')) return visible_letters();
        return {take('s') ? ' ' : take_letter()};
    }

    std::string letter_class() {
        const bool is_negated = take('^');
        std::string listed;
        while (!take(']')) {
            std::string letters = take_letters();
            if (!text::is_ascii(letters.front()))
                throw Mistake("[...] holds ASCII characters only; list others as (é|è)");
            if (letters.size() == 1 && !rest_.starts_with("-]") && take('-'))
                letters = letters_between(letters.front(), take_letters().front());
            listed += letters;
        }
        std::string letters;
        for (const char letter : is_negated ? visible_letters() : listed) {
            if ((listed.find(letter) == std::string::npos) == is_negated &&
                letters.find(letter) == std::string::npos)
                letters += letter;
        }
        if (letters.empty()) throw Mistake("the pattern's [...] allows no character");
        return letters;
    }

    Expr count(Tokens& tokens) {
        Expr value = parse_amount(builder_, tokens);
        const Variable& word = builder_.model.variables[word_];
        builder_.place_count(value, word.loop, word.order);
        builder_.imply(combine(Op::at_most, constant(0), value));
        return value;
    }

    void repetition(Piece& piece) {
        if (take('{')) {
            const std::size_t end = rest_.find('}');
            if (end == std::string_view::npos)
                throw Mistake("the pattern has a '{' without a '}'; write \\{ for the character");
            // `Tokens::of_rule` would read {1,100} as one number.
            Tokens tokens = Tokens::of_layout(rest_.substr(0, end));
            rest_.remove_prefix(end + 1);
            piece.most = piece.least = count(tokens);
            if (tokens.take(",")) piece.most = tokens.at_end() ? constant(kEndless) : count(tokens);
            if (!tokens.at_end()) tokens.unexpected("'}'");
            builder_.imply(combine(Op::at_most, piece.least, piece.most));
        } else if (!rest_.empty() && text::contains("*+?", rest_.substr(0, 1))) {
            piece.least = constant(rest_.front() == '+' ? 1 : 0);
            piece.most = constant(rest_.front() == '?' ? 1 : kEndless);
            rest_.remove_prefix(1);
        }
        if (piece.least != piece.most) piece.count_site = builder_.model.next_site++;
    }

    Piece piece(int depth) {
        Piece result{.shortest = constant(1), .longest = constant(1)};
        if (text::contains("*+?{", rest_.substr(0, 1)))
            throw Mistake(in_quotes(rest_.substr(0, 1)) +
                          " repeats nothing here; put a backslash before it for the character");
        if (take('(')) {
            result = alternatives(depth + 1);
            if (!take(')'))
                throw Mistake("the pattern has a '(' without a ')'; write \\( for the character");
        } else {
            result.letters = take('[')   ? letter_class()
                             : take('.') ? visible_letters()
                                         : take_letters();
            holds_spaces |= text::contains(result.letters, " ");
        }
        repetition(result);
        return result;
    }

    Piece alternatives(int depth) {
        if (depth > kMostNesting) throw Mistake("the pattern nests more than 32 deep");
        Piece group;
        do {
            Expr shortest = constant(0);
            Expr longest = constant(0);
            std::vector<Piece> sequence;
            while (!rest_.empty() && !rest_.starts_with('|') && !rest_.starts_with(')')) {
                const Piece& last = sequence.emplace_back(piece(depth));
                shortest = of_lengths(Op::add, shortest,
                                      of_lengths(Op::multiply, last.least, last.shortest));
                longest =
                    of_lengths(Op::add, longest, of_lengths(Op::multiply, last.most, last.longest));
            }
            const bool is_first = group.options.empty();
            group.shortest =
                is_first ? shortest : of_lengths(Op::minimum, group.shortest, shortest);
            group.longest = is_first ? longest : of_lengths(Op::maximum, group.longest, longest);
            group.options.push_back(std::move(sequence));
        } while (take('|'));
        if (group.options.size() > 1) group.option_site = builder_.model.next_site++;
        return group;
    }

    Builder& builder_;
    Id word_;
    std::string_view rest_;
};

}  // namespace

void parse_pattern(Builder& builder, Id word) {
    const std::string written =
        text::replace_all(builder.model.variables[word].word->source, " | ", "|");
    std::string_view source = written;
    for (const std::string_view ends : {"\"\"", "``", "^$"}) {
        if (source.size() > 2 && source.front() == ends.front() && source.back() == ends.back())
            source = source.substr(1, source.size() - 2);
    }
    PatternParser parser(builder, word, source);
    const Piece pattern = parser.parse();
    Word& described = *builder.model.variables[word].word;
    described.pattern = pattern;
    described.holds_spaces = parser.holds_spaces;
    const Expr length = builder.read(described.length);
    builder.imply(combine(Op::at_most, pattern.shortest, length));
    if (pattern.longest != constant(kEndless))
        builder.imply(combine(Op::at_most, length, pattern.longest));
}

}  // namespace bycatch::constraints
