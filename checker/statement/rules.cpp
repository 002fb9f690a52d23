// Turns formulas and phrases into rules. The parser and the samples decide which of them stand.

#include <functional>

#include "base/strings.hpp"
#include "checker/statement/phrases.hpp"
#include "checker/statement/reading.hpp"

namespace bycatch::statement {
namespace {

using constraints::Field;
using constraints::Sketch;

std::vector<std::string> split_at(std::string_view text, std::string_view separator) {
    std::vector<std::string> parts;
    for (std::size_t at = 0; (at = text.find(separator)) != std::string_view::npos;
         text.remove_prefix(at + separator.size()))
        parts.emplace_back(text.substr(0, at));
    parts.emplace_back(text);
    return parts;
}

class RuleReader {
  public:
    RuleReader(const std::vector<Reading>& readings, const Sketch& sketch, Rulebook& rules)
        : sketch_(sketch), fields_(sketch.fields), rules_(rules) {
        const bool has_tests = std::ranges::any_of(readings, [](const Reading& reading) {
            return reading.sentence->describes_input() && says("tests", reading.sentence->plain);
        });
        const auto is_in_tests = [](const Field& field) { return field.depth > 0; };
        if (has_tests && fields_.size() > 1 && !fields_[1].is_array &&
            std::all_of(fields_.begin() + 1, fields_.end(), is_in_tests))
            test_depth_ = 1;
        for (std::size_t field = 0; field < fields_.size(); ++field) all_.push_back(field);
    }

    void read_formulas(Reading& reading) {
        reading_ = &reading;
        const bool is_on_input = reading.sentence->describes_input();
        const std::vector<Match> conditionals = find_all("conditionals", reading.rest);
        for (const Match& match : find_all("conditions", reading.rest)) {
            const auto is_around = [&](const Match& one) {
                return one.start <= match.start && match.start < one.end;
            };
            const auto is_open = [&](std::size_t field) { return rules_.lacks_bound(field); };
            if (std::ranges::any_of(conditionals, is_around) ||
                (!is_on_input &&
                 (std::ranges::none_of(fields_named_in(match.result, sketch_), is_open) ||
                  !says("bounds", match.result))))
                continue;
            if (add_formula(match.result)) {
                blank_out(reading.rest, match);
            } else {
                reading.has_failed |= is_on_input;
            }
        }
    }

    void read_phrases(Reading& reading) {
        reading_ = &reading;
        if (!reading.sentence->describes_input() && reading.named.empty()) return;
        for (const Match& match : find_all("harmless", reading.rest))
            blank_out(reading.rest, match);
        for (const Phrase& phrase : phrases("rules")) {
            for (const Match& match : phrase.find_all(reading.rest)) {
                const bool is_bound =
                    text::contains(match.result, "{x}") || text::contains(match.result, "{s}");
                // The story is trusted for bounds, and for what it guarantees of a name.
                const bool is_guarantee =
                    !text::contains(match.result, "{") && says("guarantees", reading.rest);
                if (!reading.sentence->describes_input() && !is_bound && !is_guarantee) continue;
                const auto applies = [&](const std::string& rule) { return apply(rule); };
                if (std::ranges::any_of(split_at(match.result, " || "), applies))
                    blank_out(reading.rest, match);
            }
        }
    }

  private:
    bool add(const std::string& rule) { return rules_.add({rule, reading_->index}); }

    template <class Test>
    static Fields those_of(Fields fields, const Test& test) {
        std::erase_if(fields, std::not_fn(test));
        return fields;
    }

    bool add_formula(const std::string& formula) {
        if (formula.empty() || add(formula) || says("ranges", formula)) return true;
        const Fields named = fields_named_in(formula, sketch_);
        // Bounds on a name that is no number of the input are on the length of a word.
        const auto is_number = [&](std::size_t field) {
            return fields_[field].numbers.has_value();
        };
        for (const Match& length : find_all("lengths", formula)) {
            if (std::ranges::none_of(named, is_number) && bound(length.result, "{s}", false))
                return true;
        }
        if (named.empty()) return false;
        // `x_i` may stand for `x1` and `x2`, and a bare `i` for the place in a list.
        bool is_added = false;
        for (const std::size_t field : named) {
            const char digit = fields_[field].name.back();
            if (text::is_digit(digit) && text::contains(formula, "_i"))
                is_added |= add(text::replace_all(formula, "_i", {&digit, 1}));
        }
        for (const char* shift : {"", " + 1"}) {
            const std::string index = "(index(" + fields_[named.back()].name + ")" + shift + ")";
            const std::string marked = rewritten("bare index", formula);
            if (!is_added && marked != formula)
                is_added = add(text::replace_all(marked, "{i}", index));
        }
        if (is_added) return true;
        const std::string plain = rewritten("without subscripts", formula);
        if (plain != formula && add(plain)) return true;
        const std::vector<std::string> parts = split_at(rewritten("parts", formula), "\n");
        return parts.size() > 1 && std::ranges::count_if(parts, [&](const std::string& part) {
                                       return add_formula(part);
                                   }) == std::ssize(parts);
    }

    /// Bounds the first of these that lack it: the fields named, those of the line, or any.
    bool bound(const std::string& rule, const char* slot, bool is_number) {
        std::vector<Fields> choices{reading_->named};
        if (reading_->sentence->describes_input())
            choices.insert(choices.end(), {reading_->on_line, all_});
        if (reading_->sentence->describes_input() && reading_->named.empty()) {
            // "Each word ..." also speaks of the earlier lines, which have had their own bounds.
            const auto is_described = [&](std::size_t field) {
                return reading_->on_line.empty() || field <= reading_->on_line.back();
            };
            if (says("several values", reading_->rest)) choices[1] = those_of(all_, is_described);
            if (says("all values", reading_->rest)) choices[1] = all_;
        }
        for (const Fields& fields : choices) {
            bool is_added = false;
            for (const std::size_t field : fields) {
                if (fields_[field].numbers.has_value() == is_number)
                    is_added |= rules_.add_bound(
                        {text::replace_all(rule, slot, fields_[field].name), reading_->index},
                        field);
            }
            if (is_added) return true;
            // A sentence that introduces values speaks of those alone.
            if (&fields != choices.data() && says("descriptions", reading_->rest) &&
                !fields.empty())
                break;
        }
        return false;
    }

    Fields lists() const {
        const auto is_list = [&](std::size_t field) {
            return fields_[field].depth > test_depth_ && !fields_[field].is_count;
        };
        for (const Fields& fields : {reading_->named, reading_->on_line, all_}) {
            if (Fields found = those_of(fields, is_list); !found.empty()) return found;
        }
        return {};
    }

    bool add_for_each(const std::string& rule, const Fields& fields) {
        const auto is_added = [&](std::size_t field) {
            return add(text::replace_all(rule, "{a}", fields_[field].name));
        };
        return !fields.empty() && std::ranges::count_if(fields, is_added) == std::ssize(fields);
    }

    bool add_for_lists(const std::string& rule) {
        const Fields found = lists();
        const bool are_named = !found.empty() && std::ranges::count(reading_->named, found[0]) > 0;
        return (are_named || found.size() == 1) && add_for_each(rule, found);
    }

    bool add_for_row(const std::string& rule) {
        std::vector<std::string> names;
        const Fields found = lists();
        for (const std::size_t field : found) {
            if (fields_[field].line == fields_[found[0]].line) names.push_back(fields_[field].name);
        }
        return names.size() > 1 && add(text::replace_all(rule, "{row}", text::join(names, ", ")));
    }

    bool add_for_pairs(const std::string& rule) {
        const Fields singles = those_of(reading_->named, [&](std::size_t field) {
            return !fields_[field].is_array && !fields_[field].is_count;
        });
        bool are_added = singles.size() > 1;
        for (std::size_t second = 1; second < singles.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first)
                are_added =
                    are_added && add(text::replace_all(
                                     text::replace_all(rule, "{p}", fields_[singles[first]].name),
                                     "{q}", fields_[singles[second]].name));
        }
        return are_added;
    }

    /// Edges are two neighbouring numbers of a repeated line, and an earlier number counts
    /// vertices.
    bool add_for_edges(const std::string& rule) {
        for (std::size_t to = 1; to < fields_.size(); ++to) {
            const Field& from = fields_[to - 1];
            if (from.line != fields_[to].line || from.depth <= test_depth_ || fields_[to].is_array)
                continue;
            for (const Field& count : std::span(fields_).first(to - 1)) {
                std::string filled = text::replace_all(text::replace_all(rule, "{u}", from.name),
                                                       "{v}", fields_[to].name);
                if (count.depth < from.depth && add(text::replace_all(filled, "{n}", count.name)))
                    return true;
            }
        }
        return false;
    }

    /// Wraps a term in as many sums as it has lists around it.
    bool add_total(const std::string& rule) {
        int depth = 0;
        for (const std::size_t field : fields_named_in(rule.substr(0, rule.find("{end}")), sketch_))
            depth = std::max(depth, fields_[field].depth);
        if (depth > test_depth_ && !says("tests", reading_->sentence->plain)) depth -= test_depth_;
        std::string sums;
        for (int level = 0; level < depth; ++level) sums += "sum(";
        return depth > 0 && add(text::replace_all(text::replace_all(rule, "{total}", sums), "{end}",
                                                  std::string(depth, ')')));
    }

    /// Fills in the rule's subject, whose slot says what it can be, and adds the rule.
    bool apply(const std::string& rule) {
        const auto has = [&](const char* slot) { return text::contains(rule, slot); };
        if (const auto parts = split_at(rule, " && "); parts.size() > 1)
            return std::ranges::all_of(parts, [&](const std::string& part) { return apply(part); });
        if (has("{w}")) {
            const Fields words =
                those_of(all_, [&](std::size_t field) { return !fields_[field].numbers; });
            const Fields meant =
                words.size() == 1
                    ? words
                    : those_of(words, [&](std::size_t field) { return reading_->is_about(field); });
            const auto is_added = [&](std::size_t field) {
                return apply(text::replace_all(rule, "{w}", fields_[field].name));
            };
            return std::ranges::count_if(meant, is_added) > 0;
        }
        if (has("{x}")) return bound(rule, "{x}", true);
        if (has("{s}")) return bound(rule, "{s}", false);
        // Beside `a_i != b_i`, "different" only says the same in words.
        if (has("distinct({a})") && text::contains(reading_->sentence->plain, "!=")) return true;
        if (has("{a}")) return add_for_lists(rule);
        if (has("{row}")) return add_for_row(rule);
        if (has("{p}")) return add_for_pairs(rule);
        if (has("{u}")) return add_for_edges(rule);
        return has("{total}") ? add_total(rule) : add_formula(rule);
    }

    const Sketch& sketch_;
    const std::vector<Field>& fields_;
    Rulebook& rules_;
    Fields all_;
    int test_depth_ = 0;  ///< 1 if all but the first number is within a repeat of tests.
    const Reading* reading_ = nullptr;
};

}  // namespace

void read_rules(std::vector<Reading>& readings, const Sketch& sketch, Rulebook& rules) {
    RuleReader reader(readings, sketch, rules);
    // Words are vaguer than formulas, and the story is only asked for what the rest leaves open.
    for (const bool is_on_input : {true, false}) {
        for (const auto read : {&RuleReader::read_formulas, &RuleReader::read_phrases}) {
            for (Reading& reading : readings) {
                if (reading.sentence->describes_input() == is_on_input) (reader.*read)(reading);
            }
        }
    }
}

}  // namespace bycatch::statement
