#include "generator/constraints/drafting/sketch.hpp"

#include <set>

#include "base/strings.hpp"

namespace bycatch::constraints {
namespace {

/// More values on a line are taken for an array, unless one of them is a count.
constexpr int kMostNamesOnLine = 6;
/// Fewer values than this could form a permutation or a tree by chance.
constexpr std::size_t kValuesForGuess = 4;

class Sketcher {
  public:
    Sketcher(const std::vector<Sample>& samples, const Outline& outline, FixedArrays arrays)
        : samples_(samples), outline_(outline), arrays_(arrays) {
        for (const Step& step : outline_.steps) counts_.insert(step.amount.column);
        for (int index = 0; index < std::ssize(outline_.steps); ++index) {
            for (const auto& [position, columns] : outline_.sightings[index].lengths) {
                if (const auto length = length_of({index, position}))
                    lengths_[{index, position}] = *counts_.insert(*length).first;
            }
        }
        for (int index = 0; index < std::ssize(outline_.steps); ++index) add_step(index);
    }

    Sketch sketch;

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

    /// Adds a field, and returns its slot. A number's name is one of `letters`.
    std::string add(Field field, std::string_view letters, bool is_text = false) {
        if (field.values.empty()) field.numbers = {.range = Interval::of(0)};
        if (!field.values.empty() && !field.length && !is_text)
            field.numbers = as_numbers(field.values);
        field.name = fresh_name(field.numbers ? letters : "swp");
        field.line = line_;
        field.depth = static_cast<int>(open_.size()) + (field.is_array ? 1 : 0);
        sketch.fields.push_back(std::move(field));
        return Sketch::slot(sketch.fields.size() - 1);
    }

    std::string text_of(const Amount& amount) {
        if (amount.column == kNoColumn) return std::to_string(amount.offset);
        sketch.counts.push_back(fields_[amount.column]);
        return (amount.factor == 1 ? "" : std::to_string(amount.factor) + "*") +
               Sketch::slot(fields_[amount.column]) + (amount.offset > 0 ? "+" : "") +
               (amount.offset == 0 ? "" : std::to_string(amount.offset));
    }

    static std::string literal_of(std::string_view token) {
        return text::parse(token) ? std::string(token) : '"' + std::string(token) + '"';
    }

    void put(const std::string& line) {
        sketch.layout += std::string(2 * open_.size(), ' ') + line + "\n";
    }

    std::string array_of(const Values& values, const std::string& length) {
        const std::string name = add({.values = values, .is_array = true}, "abcdefgh");
        if (std::set(values.begin(), values.end()).size() >= kValuesForGuess && open_.empty())
            sketch.guesses.push_back("permutation(" + name + ")");
        return name + "[" + length + "]";
    }

    void add_values(int index) {
        const Step& step = outline_.steps[index];
        const std::vector<const SampleLine*>& lines = outline_.sightings[index].lines;
        const bool has_count =
            counts_.lower_bound({index, 0}) != counts_.lower_bound({index + 1, 0});
        const bool is_square = !open_.empty() && step.singles > 2 &&
                               outline_.steps[open_.back()].amount.offset == step.singles;
        const bool is_array = arrays_ == FixedArrays::if_long
                                  ? step.singles > kMostNamesOnLine || is_square
                                  : arrays_ == FixedArrays::always && step.singles > 2;
        if (!has_count && step.kind == Step::Kind::values && is_array)
            return put(array_of(column_of(lines, 0), std::to_string(step.singles)));
        std::vector<std::string> items;
        for (int position = 0; position < step.singles; ++position) {
            const Column column{index, position};
            const bool counts_tests = index == 0 && step.singles == 1 &&
                                      outline_.steps.size() > 4 &&
                                      outline_.steps[1].kind == Step::Kind::counted &&
                                      outline_.steps[3].kind != Step::Kind::end;
            Field field{.values = column_of(lines, position, position + 1),
                        .is_count = counts_.contains(column)};
            if (lengths_.contains(column))
                field.length = sketch.counts.emplace_back(fields_[lengths_[column]]);
            fields_[column] = sketch.fields.size();
            items.push_back(add(field, counts_tests ? "t" : field.is_count ? "nmkq" : "xyzuv"));
        }
        if (step.kind == Step::Kind::array)
            items.push_back(array_of(column_of(lines, step.singles), text_of(step.amount)));
        put(items.empty() ? "\"\"" : text::join(items, " "));
        const Amount rounds = open_.empty() ? Amount() : outline_.steps[open_.back()].amount;
        if (rounds.offset == -1 && step.singles >= 2 && lines.size() + 1 >= kValuesForGuess)
            sketch.guesses.push_back("tree(" + Sketch::slot(fields_[rounds.column]) + ", " +
                                     items[0] + ", " + items[1] + ")");
    }

    void add_commands(const std::vector<const SampleLine*>& lines) {
        std::map<std::string_view, std::vector<const SampleLine*>> commands;
        for (const SampleLine* line : lines) commands[line->tokens.front()].push_back(line);
        put("either:");
        for (const auto& [command, its_lines] : commands) {
            std::string line = "  " + literal_of(command);
            for (std::size_t i = 1; i < its_lines.front()->tokens.size(); ++i)
                line += " " + add({.values = column_of(its_lines, i, i + 1),
                                   .command = std::string(command)},
                                  "xyzuv");
            put(line);
        }
    }

    void add_step(int index) {
        const Step& step = outline_.steps[index];
        const Sighting& sighting = outline_.sightings[index];
        if (step.is_line()) ++line_;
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
        if (step.kind == Step::Kind::text) return put(add({.values = texts}, "", true));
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
    const Outline& outline_;
    FixedArrays arrays_;
    std::set<Column> counts_;
    std::map<Column, Column> lengths_;
    std::map<Column, std::size_t> fields_;
    std::set<std::string> used_;
    std::vector<int> open_;
    int line_ = 0;
};

}  // namespace

std::string Sketch::with_names(std::string text) const {
    for (std::size_t field = 0; field < fields.size(); ++field)
        text = text::replace_all(text, slot(field), fields[field].name);
    return text;
}

Sketch sketch_of(const std::vector<Sample>& samples, const Outline& outline, FixedArrays arrays) {
    return Sketcher(samples, outline, arrays).sketch;
}

}  // namespace bycatch::constraints
