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
        // The sentences on this field go first, then the rest of the input's, then the story.
        for (const int reach : {0, 1, 2}) {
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
            return is_within(reading, 0) && says("single letters", reading.sentence->plain);
        });
    }

    Kind as_word(Kind kind) {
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

    bool is_within(const Reading& reading, int reach) const {
        if (reach == 2) return reading.sentence->part != Sentence::Part::output;
        const auto is_other_word = [&](std::size_t field) {
            return field != at_ && !sketch_.fields[field].numbers;
        };
        const bool is_named = std::ranges::count(reading.named, at_) > 0;
        return reading.sentence->describes_input() &&
               (is_named || (std::ranges::none_of(reading.named, is_other_word) &&
                             (reach == 1 || reading.is_about(at_))));
    }

    /// The words that the sentences quote, or else the characters that they quote or describe.
    std::optional<Kind> from_alphabet(int reach) {
        std::set<std::string> words;
        std::set<std::string> classes;
        std::vector<std::pair<Reading*, Match>> used;
        for (Reading& reading : readings_) {
            if (!is_within(reading, reach)) continue;
            std::string rest = rewritten("examples", reading.sentence->plain);
            for (const Phrase& phrase : phrases("alphabets")) {
                for (const Match& match : phrase.find_all(rest)) {
                    blank_out(rest, match);
                    used.emplace_back(&reading, match);
                    const std::string inside = match.result.substr(1);
                    if (match.result[0] == '"')
                        words.insert(escaped(inside, constraints::kSpecialInPattern));
                    if (match.result[0] == '[') classes.insert(inside);
                    if (match.result[0] == '"' && inside.size() == 1)
                        classes.insert(escaped(inside, constraints::kSpecialInClass));
                }
            }
        }
        const auto longer = [](std::string_view value) { return value.size() > 1; };
        const bool is_one_letter = !field_.length &&
                                   (field_.values.size() > 3 || is_called_letter()) &&
                                   std::ranges::none_of(field_.values, longer);
        const std::string letters = "[" + text::join({classes.begin(), classes.end()}, "") + "]";
        std::string pattern = text::join({words.begin(), words.end()}, "|");
        const bool has_words = std::ranges::any_of(field_.values, longer) ||
                               (is_one_letter && words.size() >= classes.size());
        if (words.empty() || field_.length || !has_words || !matches_all(pattern, field_)) {
            if (classes.empty() || !matches_all(letters + "+", field_)) return std::nullopt;
            pattern = letters + (field_.length ? "{" + length() + "}" : is_one_letter ? "" : "+");
        }
        for (const auto& [reading, match] : used) blank_out(reading->rest, match);
        return Kind{pattern, reach == 2 ? Rulebook::kGuessed : used.front().first->index};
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
