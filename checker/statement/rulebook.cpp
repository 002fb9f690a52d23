#include "checker/statement/rulebook.hpp"

#include "base/strings.hpp"
#include "checker/statement/names.hpp"
#include "generator/constraints/drafting/draft.hpp"
#include "generator/constraints/generate/generator.hpp"

namespace bycatch::statement {
namespace {

using constraints::Field;
using constraints::Interval;
using constraints::Model;
using constraints::Number;
using constraints::number_text;
using constraints::Variable;

/// A file needs bounds to be parsed, so each value has this one until the draft is complete.
constexpr int kStandInDigits = 30;
/// An end beyond this many digits comes from that bound, and not from the statement.
constexpr int kStatedDigits = 25;
/// A failed search for an input takes half a second.
constexpr int kMostRulesGivenUp = 6;

std::string measure_of(const Field& field) {
    return field.numbers ? field.name : "len(" + field.name + ")";
}

const Variable& variable_of(const Model& model, const Field& field) {
    const Variable& own = *std::ranges::find(model.variables, field.name, &Variable::name);
    return own.word ? model.variables[own.word->length] : own;
}

/// Whether a rule, and not only the layout, bounds the variable from below.
bool has_stated_low(const Model& model, const Variable& variable) {
    return std::ranges::any_of(variable.checks, [&](constraints::Id id) {
        const constraints::Expr& test = model.conditions[id].test;
        return test.operands.size() == 2 && test.operands[1].op == constraints::Op::variable &&
               &model.variables[test.operands[1].id] == &variable;
    });
}

bool can_generate(const Model& model) {
    try {
        const constraints::Generator generator(model);
        return true;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

Rulebook::Rulebook(const constraints::Sketch& sketch, const std::vector<std::string>& samples,
                   std::vector<Rule> kinds)
    : sketch_(sketch), samples_(samples), kinds_(std::move(kinds)) {
    check();
}

bool Rulebook::check() {
    std::string file = text();
    for (const Field& field : sketch_.fields) {
        // The bound is on abs(), so that it has no say in how a comma is read.
        const int digits = kStandInDigits - (field.numbers ? field.numbers->decimals : 0);
        file += "abs(" + measure_of(field) + ") <= 10^" + std::to_string(digits) + "\n";
    }
    auto model = constraints::model_accepting(file, samples_);
    if (!model) return false;
    model_ = std::move(model);
    return true;
}

Rulebook::Ends Rulebook::open_ends(std::size_t field) const {
    const Variable& variable = variable_of(*model_, sketch_.fields[field]);
    const Number far = constraints::raised(10, kStatedDigits);
    const bool may_be_empty =
        variable.is_size && variable.range.low == 0 && !has_stated_low(*model_, variable);
    return {variable.range.low < -far || (may_be_empty && sketch_.fields[field].numbers),
            variable.range.high > far};
}

bool Rulebook::add(const Rule& rule) {
    if (std::ranges::count(rules_, rule.text, &Rule::text) > 0) return true;
    rules_.push_back(rule);
    if (check()) return true;
    rules_.pop_back();
    return false;
}

bool Rulebook::add_bound(const Rule& rule, std::size_t field) {
    const Ends before = open_ends(field);
    if (before == Ends() || std::ranges::count(rules_, rule.text, &Rule::text) > 0 || !add(rule))
        return false;
    if (open_ends(field) != before) return true;
    rules_.pop_back();
    return !check();
}

void Rulebook::guess_bounds(std::size_t at) {
    const Field& field = sketch_.fields[at];
    const std::string name = measure_of(field);
    Interval seen = field.numbers ? field.numbers->range : constraints::kEmpty;
    for (const std::string_view word : field.numbers ? constraints::Values() : field.values)
        seen = seen.joined(Interval::of(word.size()));
    const int decimals = field.numbers ? field.numbers->decimals : 0;
    // Values that stay within an earlier number and reach it are labels, such as vertices.
    for (const Field& count : std::span(sketch_.fields).first(at)) {
        if (open_ends(at).high && field.numbers && !field.is_count && count.numbers &&
            count.depth < field.depth && count.numbers->range.high == seen.high && seen.high > 2)
            add({"1 <= " + name + " <= " + count.name});
    }
    const Ends open = open_ends(at);
    if (open == Ends()) return;
    if (!open.high || field.is_count)
        seen.low = std::min(seen.low, constraints::raised(10, decimals));
    add({(open.low ? number_text(seen.low, decimals) + " <= " : "") + name +
         (open.high ? " <= " + number_text(seen.high, decimals) : "")});
}

std::vector<std::size_t> Rulebook::complete() {
    std::vector<std::size_t> given_up;
    for (std::size_t stated = rules_.size();; rules_.resize(--stated), check()) {
        for (const std::string& guess : sketch_.guesses) {
            const std::string rule = sketch_.with_names(guess);
            const auto is_open = [&](std::size_t field) { return lacks_bound(field); };
            if (rule.starts_with("tree") ||
                std::ranges::any_of(fields_named_in(rule, sketch_), is_open))
                add({rule});
        }
        for (std::size_t field = 0; field < sketch_.fields.size(); ++field) guess_bounds(field);
        if (stated == 0 || given_up.size() == kMostRulesGivenUp || can_generate(*model_))
            return given_up;
        given_up.push_back(rules_[stated - 1].sentence);
    }
}

std::vector<std::string> Rulebook::guessed_names() const {
    std::string guesses;
    for (std::size_t field = 0; field < kinds_.size(); ++field) {
        if (kinds_[field].sentence == kGuessed && !kinds_[field].text.empty())
            guesses += sketch_.fields[field].name + ", ";
    }
    for (const Rule& rule : rules_) {
        if (rule.sentence == kGuessed) guesses += rule.text + ", ";
    }
    std::vector<std::string> names;
    for (const std::size_t field : fields_named_in(guesses, sketch_))
        names.push_back(sketch_.fields[field].name);
    return names;
}

std::string Rulebook::text() const {
    std::string file = sketch_.with_names(sketch_.layout) + "where\n";
    const auto put = [&](const std::string& text, const Rule& rule) {
        file += "  " + text + (rule.sentence == kGuessed ? "  # guessed\n" : "\n");
    };
    for (std::size_t field = 0; field < kinds_.size(); ++field) {
        const std::string& name = sketch_.fields[field].name;
        const bool is_first =
            std::ranges::find(sketch_.fields, name, &Field::name) == sketch_.fields.begin() + field;
        if (is_first && !kinds_[field].text.empty())
            put(name + " " + kinds_[field].text, kinds_[field]);
    }
    for (const Rule& rule : rules_) put(rule.text, rule);
    return file;
}

}  // namespace bycatch::statement
