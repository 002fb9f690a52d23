#include "generator/constraints/drafting/draft.hpp"

#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "generator/constraints/drafting/outline.hpp"
#include "generator/constraints/read/line_cursor.hpp"
#include "generator/constraints/read/reader.hpp"
#include "generator/constraints/syntax/parser.hpp"
#include "generator/constraints/syntax/tokens.hpp"

namespace bycatch::constraints {
namespace {

using Values = std::vector<std::string_view>;

constexpr std::string_view kDraftHeading =
    "# A draft from samples. The layout is a guess, and the bounds are only those seen:\n"
    "# replace them with the statement's, and add its other rules.\n";
/// More values on a line are taken for an array, unless one of them is a count.
constexpr int kMostNamesOnLine = 6;
/// Once this many characters of a-z, A-Z or 0-9 are seen, the pattern allows the whole range.
constexpr std::size_t kLettersForAlphabet = 5;
constexpr std::size_t kMostKeywords = 4;
/// Fewer values than this could form a permutation or a tree by chance.
constexpr std::size_t kValuesForGuess = 4;

std::string span_text(Interval span, std::string_view separator) {
    return number_text(span.low) +
           (span.is_point() ? "" : std::string(separator) + number_text(span.high));
}

std::string escaped(std::string_view text, std::string_view special) {
    std::string result;
    for (const char letter : text)
        result +=
            text::contains(special, {&letter, 1}) ? std::string{'\\', letter} : std::string{letter};
    return result;
}

/// Infers a pattern for the words. `length` names a value that always equals their length, if any.
std::string pattern_of(const Values& words, const std::string& length) {
    const std::set<std::string_view> different(words.begin(), words.end());
    const auto is_keyword = [](std::string_view word) {
        return word.size() > 1 && std::ranges::all_of(word, text::is_letter);
    };
    if (length.empty() && different.size() <= kMostKeywords &&
        words.size() >= 2 * different.size() && different.size() > 1 &&
        std::ranges::all_of(different, is_keyword)) {
        return text::join({different.begin(), different.end()}, "|");
    }
    std::set<char> plain;
    std::set<std::string> others;
    Interval lengths = kEmpty;
    for (std::string_view word : different) {
        std::int64_t count = 0;
        for (; !word.empty(); ++count) {
            const std::string_view before = word;
            text::take_character(word);
            if (text::is_ascii(before.front())) plain.insert(before.front());
            if (!text::is_ascii(before.front()))
                others.emplace(before.substr(0, before.size() - word.size()));
        }
        lengths = lengths.joined(Interval::of(count));
    }
    std::string letters = plain.erase(' ') > 0 ? " " : "";
    for (const std::string_view range : {"a-z", "A-Z", "0-9"}) {
        const auto first = plain.lower_bound(range.front());
        const auto last = plain.upper_bound(range.back());
        if (static_cast<std::size_t>(std::distance(first, last)) < kLettersForAlphabet) continue;
        letters += range;
        plain.erase(first, last);
    }
    letters += escaped(std::string(plain.begin(), plain.end()), "\\[]^-");
    if (!letters.empty() || others.empty())
        others.insert("[" + (letters.empty() ? "a-z" : letters) + "]");
    const std::string any = text::join({others.begin(), others.end()}, "|");
    const bool is_counted = !length.empty() && !letters.empty() && others.size() == 1;
    return (others.size() == 1 && !letters.empty() ? any : "(" + any + ")") +
           (is_counted         ? "{" + length + "}"
            : lengths == kTrue ? ""
                               : "{" + span_text(lengths, ",") + "}");
}

/// Infers the decimals and the range of the values. Returns nothing unless all are numbers.
std::optional<Variable> as_numbers(const Values& values) {
    Variable variable{.range = kEmpty};
    std::set<int> decimals;
    for (const std::string_view value : values)
        decimals.insert(
            static_cast<int>(value.size() - std::min(value.find('.'), value.size() - 1) - 1));
    if (values.empty() || *decimals.rbegin() > kMostDecimals || *decimals.begin() < 0)
        return std::nullopt;
    variable.decimals = *decimals.rbegin();
    variable.drops_zeros = decimals.size() > 1;
    for (const std::string_view value : values) {
        const auto number = parse_value(value, variable);
        if (!number || !kChoosable.holds(*number)) return std::nullopt;
        variable.range = variable.range.joined(Interval::of(*number));
    }
    return variable;
}

class Drafter {
  public:
    Drafter(const std::vector<Sample>& samples, Outline outline)
        : samples_(samples), outline_(std::move(outline)) {
        for (const Step& step : outline_.steps) counts_.insert(step.amount.column);
        for (int index = 0; index < std::ssize(outline_.steps); ++index) {
            for (const auto& [position, columns] : outline_.sightings[index].lengths) {
                if (const auto length = length_of({index, position}))
                    lengths_[{index, position}] = *counts_.insert(*length).first;
            }
        }
        for (int index = 0; index < std::ssize(outline_.steps); ++index) add_step(index);
    }

    std::string layout;
    std::vector<std::string> rules;
    std::vector<std::string> guesses;  ///< Rules to keep if the samples bear them out.

  private:
    static Values column_of(const std::vector<const SampleLine*>& lines, std::size_t first,
                            std::size_t end = SIZE_MAX) {
        Values values;
        for (const SampleLine* line : lines) {
            for (std::size_t i = first; i < std::min(end, line->tokens.size()); ++i)
                values.push_back(line->tokens[i]);
        }
        return values;
    }

    /// The column that gives this word's length. Digits are a word only as a grid row of 3 or more.
    std::optional<Column> length_of(Column word) const {
        const Sighting& sighting = outline_.sightings[word.first];
        const Values values = column_of(sighting.lines, word.second, word.second + 1);
        const bool is_row = outline_.steps[word.first].singles == 1 &&
                            outline_.steps[word.first].kind == Step::Kind::values;
        const auto is_longer = [&](std::size_t length) {
            return std::ranges::any_of(
                values, [&](std::string_view value) { return value.size() > length; });
        };
        const std::vector<Column>& columns = sighting.lengths.at(word.second);
        if (columns.empty() || counts_.contains(word) || !is_longer(1) ||
            (as_numbers(values) && !(is_row && is_longer(2))))
            return std::nullopt;
        const auto unused = std::ranges::find_if(
            columns, [&](const Column& column) { return !counts_.contains(column); });
        return unused == columns.end() ? columns.back() : *unused;
    }

    std::string fresh_name(std::string_view letters) {
        for (int round = 1;; ++round) {
            for (const char letter : letters) {
                std::string name = letter + (round == 1 ? "" : std::to_string(round));
                if (used_.insert(name).second) return name;
            }
        }
    }

    /// Adds the rules for these values, and returns their name.
    std::string describe(const Values& values, std::string_view letters,
                         const std::string& length = "", bool is_text = false) {
        const auto numbers = length.empty() && !is_text ? as_numbers(values) : std::nullopt;
        std::string name = fresh_name(numbers || values.empty() ? letters : "swp");
        if (values.empty()) {
            rules.push_back("0 <= " + name + " <= 0");
        } else if (!numbers) {
            rules.push_back(name + " matches " + pattern_of(values, length));
        } else {
            if (numbers->decimals > 0)
                rules.push_back(name + " has " + (numbers->drops_zeros ? "up to " : "") +
                                text::counted(numbers->decimals, "decimal"));
            rules.push_back(number_text(numbers->range.low, numbers->decimals) + " <= " + name +
                            " <= " + number_text(numbers->range.high, numbers->decimals));
        }
        return name;
    }

    std::string text_of(const Amount& amount) {
        if (amount.column == kNoColumn) return std::to_string(amount.offset);
        return (amount.factor == 1 ? "" : std::to_string(amount.factor) + "*") +
               names_[amount.column] + (amount.offset > 0 ? "+" : "") +
               (amount.offset == 0 ? "" : std::to_string(amount.offset));
    }

    static std::string literal_of(std::string_view token) {
        return text::parse(token) ? std::string(token) : '"' + std::string(token) + '"';
    }

    void put(const std::string& line) {
        layout += std::string(2 * open_.size(), ' ') + line + "\n";
    }

    std::string array_of(const Values& values, const std::string& length) {
        const std::string name = describe(values, "abcdefgh");
        if (std::set(values.begin(), values.end()).size() >= kValuesForGuess && open_.empty())
            guesses.push_back("permutation(" + name + ")");
        return name + "[" + length + "]";
    }

    void add_values(int index) {
        const Step& step = outline_.steps[index];
        const std::vector<const SampleLine*>& lines = outline_.sightings[index].lines;
        const bool has_count =
            counts_.lower_bound({index, 0}) != counts_.lower_bound({index + 1, 0});
        const bool is_square = !open_.empty() && step.singles > 2 &&
                               outline_.steps[open_.back()].amount.offset == step.singles;
        if (!has_count && (step.singles > kMostNamesOnLine || is_square))
            return put(array_of(column_of(lines, 0), std::to_string(step.singles)));
        std::vector<std::string> items;
        for (int position = 0; position < step.singles; ++position) {
            const Column column{index, position};
            const bool counts_tests = index == 0 && step.singles == 1 &&
                                      outline_.steps.size() > 4 &&
                                      outline_.steps[1].kind == Step::Kind::counted &&
                                      outline_.steps[3].kind != Step::Kind::end;
            const std::string length = lengths_.contains(column) ? names_[lengths_[column]] : "";
            items.push_back(names_[column] = describe(column_of(lines, position, position + 1),
                                                      counts_tests               ? "t"
                                                      : counts_.contains(column) ? "nmkq"
                                                                                 : "xyzuv",
                                                      length));
        }
        if (step.kind == Step::Kind::array)
            items.push_back(array_of(column_of(lines, step.singles), text_of(step.amount)));
        put(items.empty() ? "\"\"" : text::join(items, " "));
        const Amount rounds = open_.empty() ? Amount() : outline_.steps[open_.back()].amount;
        if (rounds.offset == -1 && step.singles >= 2 && lines.size() + 1 >= kValuesForGuess)
            guesses.push_back("tree(" + names_[rounds.column] + ", " + items[0] + ", " + items[1] +
                              ")");
    }

    void add_commands(const std::vector<const SampleLine*>& lines) {
        std::map<std::string_view, std::vector<const SampleLine*>> commands;
        for (const SampleLine* line : lines) commands[line->tokens.front()].push_back(line);
        put("either:");
        for (const auto& [command, its_lines] : commands) {
            std::string line = "  " + literal_of(command);
            for (std::size_t i = 1; i < its_lines.front()->tokens.size(); ++i)
                line += " " + describe(column_of(its_lines, i, i + 1), "xyzuv");
            put(line);
        }
    }

    void add_step(int index) {
        const Step& step = outline_.steps[index];
        const Sighting& sighting = outline_.sightings[index];
        Interval counts = kEmpty;
        Values texts;
        for (const std::int64_t rounds : sighting.rounds)
            counts = counts.joined(Interval::of(rounds));
        for (const SampleLine* line : sighting.lines) {
            counts = counts.joined(Interval::of(line->tokens.size()));
            texts.push_back(line->text);
        }
        const std::string range =
            number_text(std::min<Number>(counts.low, 1)) + ".." + number_text(counts.high);
        if (step.kind <= Step::Kind::array) return add_values(index);
        if (step.kind == Step::Kind::list)
            return put(array_of(column_of(sighting.lines, 0), range));
        if (step.kind == Step::Kind::commands) return add_commands(sighting.lines);
        if (step.kind == Step::Kind::text) return put(describe(texts, "", "", true));
        if (step.kind != Step::Kind::end) {
            put("repeat " + (step.kind == Step::Kind::counted ? text_of(step.amount) : range) +
                ":");
            return open_.push_back(index);
        }
        const bool has_marker = outline_.steps[open_.back()].kind == Step::Kind::until_last_line;
        open_.pop_back();
        std::vector<std::string> marker;
        for (const std::string_view token : has_marker ? samples_.front().back().tokens : Values())
            marker.push_back(literal_of(token));
        if (has_marker) put(text::join(marker, " "));
    }

    const std::vector<Sample>& samples_;
    Outline outline_;
    std::set<Column> counts_;
    std::map<Column, Column> lengths_;
    std::map<Column, std::string> names_;
    std::set<std::string> used_;
    std::vector<int> open_;
};

bool accepts_all(const std::string& file, const std::vector<std::string>& samples) {
    try {
        const Model model = parse(file, "the draft");
        return std::ranges::none_of(samples, [&](const std::string& sample) {
            return read_input(model, sample).fault.has_value();
        });
    } catch (const Error&) {
        return false;  // Too many names, or characters that a pattern cannot hold.
    }
}

}  // namespace

std::string draft(const std::vector<std::string>& samples) {
    std::vector<Sample> split;
    for (const std::string& sample : samples) {
        Sample& lines = split.emplace_back();
        for (const std::string_view line : text::lines(sample))
            lines.push_back({line, text::tokens(line)});
        while (!lines.empty() && lines.back().tokens.empty()) lines.pop_back();
        if (lines.empty()) throw Error("a sample is empty");
    }
    for (const auto find : {find_outline, outline_as_text}) {
        const Drafter drafter(split, find(split));
        std::string file = std::string(kDraftHeading) + drafter.layout + "where\n";
        for (const std::string& rule : drafter.rules) file += "  " + rule + "\n";
        if (!accepts_all(file, samples)) continue;
        for (const std::string& guess : drafter.guesses) {
            if (const std::string stricter =
                    std::string(file).append("  ").append(guess).append("\n");
                accepts_all(stricter, samples))
                file = stricter;
        }
        return file;
    }
    throw Error("no layout fits these samples; are they inputs, in plain text?");
}

}  // namespace bycatch::constraints
