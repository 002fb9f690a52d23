// Which kind of value each field holds: an integer, a real number, or a word of some pattern.

#include <set>

#include "base/strings.hpp"
#include "checker/statement/phrases.hpp"
#include "checker/statement/reading.hpp"
#include "generator/constraints/drafting/draft.hpp"

namespace bycatch::statement {
namespace {

using constraints::escaped;
using constraints::Field;
using constraints::Sketch;
using Kind = Rulebook::Rule;

bool matches_all(const std::string& pattern, const Field& field) {
    const std::set<std::string_view> different(field.values.begin(), field.values.end());
    return constraints::model_accepting("s\nwhere\nlen(s) <= 10^9\ns matches " + pattern,
                                        {different.begin(), different.end()})
        .has_value();
}

/// The values with each run of digits generalised, if they share a form such as `12:21`.
std::optional<std::string> shared_form(const Field& field) {
    std::set<std::string> forms;
    for (const std::string_view value : field.values)
        forms.insert(rewritten("digits", escaped(value, constraints::kSpecialInPattern)));
    const bool is_constant =
        field.values.size() > 1 && forms.size() == 1 && !field.length &&
        std::ranges::count(field.values, field.values[0]) == std::ssize(field.values);
    const bool is_form = forms.size() == 1 && says("separated digits", field.values[0]);
    return is_form || (is_constant && field.values[0].size() > 1) ? std::optional(*forms.begin())
                                                                  : std::nullopt;
}

/// Where an alphabet is looked for: in the sentences on one field, on the input, or anywhere.
enum Reach : std::uint8_t { kOwn, kInput, kStory };

/// The words and the characters that some sentences quote or describe, escaped for a pattern.
struct Alphabet {
    std::set<std::string> words;
    std::set<std::string> classes;
    std::vector<std::pair<Reading*, Match>> sources;

    void add(const std::string& result) {
        const std::string inside = result.substr(1);
        if (result[0] == '[') {
            classes.insert(inside);
            return;
        }
        words.insert(escaped(inside, constraints::kSpecialInPattern));
        if (inside.size() == 1) classes.insert(escaped(inside, constraints::kSpecialInClass));
    }
};

class KindReader {
  public:
    KindReader(std::vector<Reading>& readings, Sketch& sketch, std::size_t field)
        : readings_(readings), sketch_(sketch), at_(field), field_(sketch.fields[field]) {}

    Kind read(const Name* name) {
        if (const auto kind = from_table("long numbers")) return as_word(*kind);
        const auto is_called_text = [&](const Reading& reading) {
            const bool is_alone =
                std::ranges::count(sketch_.fields, field_.line, &Field::line) == 1;
            return is_alone && reading.sentence->describes_input() && reading.is_about(at_) &&
                   says("text", reading.rest);
        };
        const bool is_text = (name != nullptr && name->kind == Name::Kind::word) ||
                             ((name == nullptr || !name->is_bounded) &&
                              std::ranges::any_of(readings_, is_called_text));
        if (field_.numbers && (!is_text || field_.is_count || field_.is_array)) return as_number();
        if (const auto kind = from_table("forms")) return as_word(*kind);
        for (const Reach reach : {kOwn, kInput, kStory}) {
            if (const auto kind = from_alphabet(reach)) return as_word(*kind);
        }
        if (const auto form = shared_form(field_)) return as_word({*form});
        const std::string seen =
            constraints::pattern_of(field_.values, field_.length ? length() : "");
        return as_word({field_.length ? seen : rewritten("any length", seen)});
    }

  private:
    std::string length() const { return sketch_.fields[*field_.length].name; }

    bool is_called_letter() const {
        return std::ranges::any_of(readings_, [&](const Reading& reading) {
            return is_within(reading, kOwn) && says("single letters", reading.sentence->plain);
        });
    }

    Kind as_word(const Kind& kind) {
        field_.numbers.reset();
        return {"matches " + kind.text, kind.sentence};
    }

    Kind as_number() {
        if (field_.numbers->decimals == 0) return {};
        for (Reading& reading : readings_) {
            for (const Match& match : find_all("decimals", reading.sentence->plain)) {
                const auto count = text::parse<int>(text::tokens(match.result).back()).value_or(0);
                const bool is_exact = !match.result.starts_with("up to");
                if (!reading.sentence->describes_input() || count < field_.numbers->decimals ||
                    count > 9 ||
                    (is_exact &&
                     (count != field_.numbers->decimals || field_.numbers->drops_zeros)))
                    continue;
                blank_out(reading.rest, match);
                return {"has " + match.result + " decimals", reading.index};
            }
        }
        return {decimals_of(*field_.numbers)};
    }

    /// The first pattern of the table that fits. A result `NAME: PATTERN` is for that name alone.
    std::optional<Kind> from_table(const std::string& table) {
        for (Reading& reading : readings_) {
            if (!reading.sentence->describes_input()) continue;
            for (const Match& match : find_all(table, reading.sentence->plain)) {
                const std::size_t colon = match.result.find(": ");
                if (colon != std::string::npos && match.result.substr(0, colon) != field_.name)
                    continue;
                const std::string pattern =
                    colon == std::string::npos ? match.result : match.result.substr(colon + 2);
                if (!matches_all(pattern, field_)) continue;
                blank_out(reading.rest, match);
                return Kind{pattern, reading.index};
            }
        }
        return std::nullopt;
    }

    bool is_within(const Reading& reading, Reach reach) const {
        if (reach == kStory) return reading.sentence->part != Sentence::Part::output;
        const auto is_other_word = [&](std::size_t field) {
            return field != at_ && !sketch_.fields[field].numbers;
        };
        const bool is_named = std::ranges::count(reading.named, at_) > 0;
        return reading.sentence->describes_input() &&
               (is_named || (std::ranges::none_of(reading.named, is_other_word) &&
                             (reach == kInput || reading.is_about(at_))));
    }

    Alphabet alphabet_within(Reach reach) const {
        Alphabet alphabet;
        for (Reading& reading : readings_) {
            if (!is_within(reading, reach)) continue;
            std::string rest = rewritten("examples", reading.sentence->plain);
            for (const Phrase& phrase : phrases("alphabets")) {
                for (const Match& match : phrase.find_all(rest)) {
                    blank_out(rest, match);
                    alphabet.add(match.result);
                    alphabet.sources.emplace_back(&reading, match);
                }
            }
        }
        return alphabet;
    }

    /// One of the words that the sentences quote, or else a word of their characters.
    std::optional<Kind> from_alphabet(Reach reach) {
        const auto [words, classes, sources] = alphabet_within(reach);
        const bool has_longer = std::ranges::any_of(
            field_.values, [](std::string_view value) { return value.size() > 1; });
        const bool is_one_letter =
            !field_.length && !has_longer && (field_.values.size() > 3 || is_called_letter());
        const bool may_be_words = has_longer || (is_one_letter && words.size() >= classes.size());
        std::string pattern = text::join({words.begin(), words.end()}, "|");
        if (words.empty() || field_.length || !may_be_words || !matches_all(pattern, field_)) {
            pattern = "[" + text::join({classes.begin(), classes.end()}, "") + "]";
            if (classes.empty() || !matches_all(pattern + "+", field_)) return std::nullopt;
            if (!is_one_letter) pattern += field_.length ? "{" + length() + "}" : "+";
        }
        for (const auto& [reading, match] : sources) blank_out(reading->rest, match);
        return Kind{pattern, reach == kStory ? Rulebook::kGuessed : sources.front().first->index};
    }

    std::vector<Reading>& readings_;
    const Sketch& sketch_;
    std::size_t at_;
    Field& field_;
};

}  // namespace

std::vector<Kind> read_kinds(std::vector<Reading>& readings, const Names& names, Sketch& sketch) {
    std::vector<Kind> kinds;
    kinds.reserve(sketch.fields.size());
    for (std::size_t field = 0; field < sketch.fields.size(); ++field)
        kinds.push_back(
            KindReader(readings, sketch, field).read(names.find(sketch.fields[field].name)));
    return kinds;
}

}  // namespace bycatch::statement
