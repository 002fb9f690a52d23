#include "checker/statement/names.hpp"

#include <set>
#include <utility>

#include "base/strings.hpp"
#include "checker/statement/phrases.hpp"

namespace bycatch::statement {
namespace {

using constraints::Field;
using constraints::Sketch;

/// A word that may be a name, split from its subscript.
struct Mention {
    std::string stem;
    std::string subscript;
    std::size_t start = 0;

    /// Whether the subscript may be part of the name, as in `x_1` and `x_s`.
    bool is_numbered() const {
        return text::parse(subscript) || text::is_among(subscript, "a b s t x y");
    }
    bool is_short() const { return stem.size() <= 2; }
};

std::vector<Mention> mentions_in(std::string_view text) {
    std::vector<Mention> mentions;
    for (const Match& match : find_all("mentions", text)) {
        const std::size_t gap = match.result.find(' ');
        mentions.push_back(
            {match.result.substr(0, gap), match.result.substr(gap + 1), match.start});
    }
    return mentions;
}

bool lies_in(const Mention& mention, const Match& match) {
    return match.start <= mention.start && mention.start < match.end;
}

/// What the whole description of the input says of its words.
struct Usage {
    std::set<std::string> lists;
    std::set<std::string> families;  ///< The `x` of `x_1` and `x_2`, for which `x_i` only stands.
    std::set<std::string> doubles;   ///< Both `w` and `w_i` have bounds, so they are two names.
    std::set<std::string> bounded;
    std::map<std::string, Name::Kind> declared;

    /// `x_1` is a name of its own unless `x` is a list.
    std::string name_of(const Mention& mention) const {
        if (doubles.contains(mention.stem) && !mention.subscript.empty())
            return mention.stem + "_i";
        return mention.stem +
               (mention.is_numbered() && !lists.contains(mention.stem) ? mention.subscript : "");
    }
};

void find_lists(const Statement& statement, Usage& usage) {
    std::map<std::string, std::set<std::string>> numbers;
    for (const Sentence& sentence : statement.sentences) {
        if (sentence.part != Sentence::Part::input) continue;
        for (const Match& list : find_all("lists", sentence.plain)) usage.lists.insert(list.result);
        for (const Mention& mention : mentions_in(sentence.plain)) {
            if (mention.is_numbered()) numbers[mention.stem].insert(mention.subscript);
            if (!mention.subscript.empty() && !numbers.contains(mention.stem))
                usage.lists.insert(mention.stem);
        }
    }
    for (const auto& [stem, subscripts] : numbers) {
        if (subscripts.size() > 1 && !usage.lists.contains(stem)) usage.families.insert(stem);
    }
}

void find_doubles(const Statement& statement, Usage& usage) {
    std::map<std::string, std::set<bool>> has_subscript;
    for (const Sentence& sentence : statement.sentences) {
        if (sentence.part != Sentence::Part::input) continue;
        for (const Match& bound : find_all("bounded names", sentence.plain)) {
            for (const Mention& mention : mentions_in(bound.result)) {
                if (!mention.is_numbered() && !text::contains(mention.subscript, ","))
                    has_subscript[mention.stem].insert(!mention.subscript.empty());
            }
        }
    }
    for (const auto& [stem, ways] : has_subscript) {
        if (ways.size() < 2) continue;
        usage.doubles.insert(stem);
        usage.lists.erase(stem);
        usage.lists.insert(stem + "_i");
    }
}

Usage usage_in(const Statement& statement) {
    Usage usage;
    find_lists(statement, usage);
    find_doubles(statement, usage);
    for (const Sentence& sentence : statement.sentences) {
        if (!sentence.describes_input()) continue;
        const std::vector<Match> formulas = find_all("conditions", sentence.plain);
        const std::vector<Match> declarations = find_all("declarations", sentence.plain);
        for (const Mention& mention : mentions_in(sentence.plain)) {
            const auto holds_it = [&](const Match& match) { return lies_in(mention, match); };
            const auto declaration = std::ranges::find_if(declarations, holds_it);
            const bool is_in_formula = std::ranges::any_of(formulas, holds_it);
            if (is_in_formula) usage.bounded.insert(usage.name_of(mention));
            if (declaration == declarations.end() ||
                (is_in_formula && declaration->result != "word"))
                continue;
            usage.declared.emplace(usage.name_of(mention), declaration->result == "word"
                                                               ? Name::Kind::word
                                                               : Name::Kind::number);
        }
    }
    return usage;
}

/// How well a name suits a field. The figures only rank the choices.
int fit(const Name& name, const Field& field, const Names& names) {
    const bool counts = std::ranges::count(names.counts, name.text) > 0;
    int points = name.is_bounded || name.kind != Name::Kind::unknown ? 10 : 4;
    if (name.is_list && field.depth == 0 && field.numbers) points -= 14;
    if (name.is_list && field.depth > 0) points += 3;
    if (name.is_list && field.is_count && !counts) points -= 6;
    if (!name.is_list && field.is_array) points -= 5;
    if (name.kind == Name::Kind::word)
        points += !field.numbers ? 3 : field.is_count || field.is_array ? -8 : -2;
    if (name.kind == Name::Kind::number && !field.numbers) points -= 7;
    if (counts) points += field.is_count ? 5 : field.is_array || !field.numbers ? -12 : -3;
    if (!counts && field.is_count) points -= 5;
    if (!field.command.empty()) points -= 6;  // See `name_commands`, which knows better.
    return points;
}

/// Counts against a layout that is only chosen because it has room for more names.
int oddity_of(const Sketch& sketch) {
    int oddity = 0;
    for (std::size_t at = 1; at < sketch.fields.size(); ++at) {
        const Field& before = sketch.fields[at - 1];
        if (sketch.fields[at].is_array && before.line == sketch.fields[at].line && !before.is_count)
            oddity += 8;
    }
    return oddity;
}

/// The best sum of `gain` over pairs that keep both orders. `paired` is called for each pair.
template <class Gain, class Paired>
int align(std::size_t rows, std::size_t columns, const Gain& gain, const Paired& paired) {
    std::vector<std::vector<int>> best(rows + 1, std::vector<int>(columns + 1));
    for (std::size_t row = rows; row-- > 0;) {
        for (std::size_t column = columns; column-- > 0;)
            best[row][column] = std::max({best[row + 1][column], best[row][column + 1],
                                          gain(row, column) + best[row + 1][column + 1]});
    }
    for (std::size_t row = 0, column = 0; row < rows && column < columns;) {
        if (gain(row, column) > 0 &&
            best[row][column] == gain(row, column) + best[row + 1][column + 1]) {
            paired(row++, column++);
        } else {
            ++(best[row][column] == best[row + 1][column] ? row : column);
        }
    }
    return best[0][0];
}

/// Names the values of a command as the statement does in a line such as `2 l r`. Returns how many.
int name_commands(const Statement& statement, const Names& names, std::vector<Field>& fields) {
    std::set<const Field*> named;
    for (const Sentence& sentence : statement.sentences) {
        for (const Match& match : find_all("commands", sentence.plain)) {
            std::string_view rest = match.result;
            const std::string_view command = text::take_token(rest);
            const std::vector<Mention> values = mentions_in(rest);
            const auto is_known = [&](const Mention& value) {
                return names.find(value.stem) != nullptr;
            };
            if (std::ranges::count(fields, command, &Field::command) != std::ssize(values) ||
                !std::ranges::all_of(values, is_known))
                continue;
            auto field = std::ranges::find(fields, command, &Field::command);
            for (const Mention& value : values) {
                const auto is_taken = [&](const Field& one) {
                    return one.name == value.stem && one.command.empty();
                };
                if (std::ranges::none_of(fields, is_taken)) field->name = value.stem;
                named.insert(&*field++);
            }
        }
    }
    return static_cast<int>(named.size());
}

}  // namespace

const Name* Names::find(std::string_view text) const {
    const auto found = std::ranges::find(all, text, &Name::text);
    return found == all.end() ? nullptr : &*found;
}

Names names_in(const Statement& statement) {
    const Usage usage = usage_in(statement);
    // The place of a name is its first mention, unless that only explains another name.
    std::map<std::string, std::tuple<bool, std::size_t, std::size_t>> places;
    Names names;
    for (std::size_t at = 0; at < statement.sentences.size(); ++at) {
        const Sentence& sentence = statement.sentences[at];
        if (!sentence.describes_input()) continue;
        std::vector<Match> asides = find_all("asides", sentence.plain);
        std::erase_if(asides, [](const Match& aside) { return says("conditions", aside.result); });
        for (const Mention& mention : mentions_in(sentence.plain)) {
            const std::string name = usage.name_of(mention);
            const bool is_name = text::is_among(name, "i j")
                                     ? usage.declared.contains(name)
                                     : mention.is_short() || usage.bounded.contains(name);
            if (!is_name || usage.families.contains(name)) continue;
            const bool is_aside = sentence.part == Sentence::Part::limits ||
                                  std::ranges::any_of(asides, [&](const Match& aside) {
                                      return lies_in(mention, aside);
                                  });
            const std::tuple place(is_aside, at, mention.start);
            places[name] = std::min(places.try_emplace(name, place).first->second, place);
        }
        if (sentence.part != Sentence::Part::input) continue;
        for (const Match& count : find_all("counts", sentence.plain)) {
            for (const std::string_view name : text::tokens(count.result)) {
                if (names.counts.empty() || names.counts.back() != name)
                    names.counts.emplace_back(name);
            }
        }
    }
    for (const auto& [text, place] : places) {
        const auto kind = usage.declared.find(text);
        names.all.push_back({text, std::get<1>(place),
                             kind == usage.declared.end() ? Name::Kind::unknown : kind->second,
                             usage.lists.contains(text), usage.bounded.contains(text)});
    }
    std::ranges::sort(names.all, {}, [&](const Name& name) {
        const auto [is_aside, sentence, start] = places[name.text];
        return std::tuple(statement.sentences[sentence].part, sentence, start);
    });
    return names;
}

int apply_names(const Statement& statement, const Names& names, Sketch& sketch) {
    constexpr int kUnnamedField = 3;
    constexpr int kCountInOrder = 4;
    constexpr int kNamedCommandValue = 9;
    std::vector<Field>& fields = sketch.fields;
    std::vector<std::string> spare;
    spare.reserve(fields.size());
    for (Field& field : fields) spare.push_back(std::exchange(field.name, ""));
    int points = align(
        names.all.size(), fields.size(),
        [&](std::size_t name, std::size_t field) {
            return fit(names.all[name], fields[field], names);
        },
        [&](std::size_t name, std::size_t field) { fields[field].name = names.all[name].text; });
    points += kNamedCommandValue * name_commands(statement, names, fields) - oddity_of(sketch);
    points += align(
        names.counts.size(), sketch.counts.size(),
        [&](std::size_t said, std::size_t used) {
            return names.counts[said] == fields[sketch.counts[used]].name ? kCountInOrder : 0;
        },
        [](std::size_t, std::size_t) {});
    for (std::size_t at = 0; at < fields.size(); ++at) {
        if (!fields[at].name.empty()) continue;
        points -= kUnnamedField;
        std::string name = spare[at];
        while (names.find(name) != nullptr || std::ranges::count(fields, name, &Field::name) > 0)
            name += name[0];
        fields[at].name = name;
    }
    return points;
}

std::vector<std::size_t> fields_named_in(std::string_view text, const Sketch& sketch) {
    std::set<std::size_t> named;
    for (const Mention& mention : mentions_in(text)) {
        for (std::size_t at = 0; at < sketch.fields.size(); ++at) {
            const std::string& name = sketch.fields[at].name;
            const bool is_of_family = !mention.subscript.empty() && !mention.is_numbered() &&
                                      name.starts_with(mention.stem) &&
                                      text::parse(name.substr(mention.stem.size()));
            if (name == mention.stem || name == mention.stem + mention.subscript ||
                name == mention.stem + "_" + mention.subscript || is_of_family)
                named.insert(at);
        }
    }
    return {named.begin(), named.end()};
}

}  // namespace bycatch::statement
