#include "checker/statement/draft.hpp"

#include <cmath>
#include <set>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/statement/phrases.hpp"
#include "checker/statement/reading.hpp"
#include "generator/constraints/syntax/parser.hpp"

namespace bycatch::statement {
namespace {

using constraints::FixedArrays;
using constraints::Sketch;

constexpr std::size_t kMostQuotedBytes = 400;
/// So many unread sentences still leave the file within its size limit.
constexpr std::size_t kMostQuotes = 100;

/// Samples allow many layouts. So many are given names, and the best of those are given rules.
constexpr std::size_t kOutlinesNamed = 150;
constexpr std::size_t kSketchesRead = 4;
/// Points rank the drafts. An outline loses one for this much of its cost.
constexpr int kCostOfAPoint = 3;
constexpr int kUnexpectedCost = 45;
constexpr int kPointsOfARule = 3;
constexpr int kPointsOfAFailure = 4;

struct Draft {
    int points = 0;
    Sketch sketch;
    std::string text;
};

/// The outlines that the wording leads one to expect, and then all that fit, at a higher cost.
std::vector<constraints::Outline> outlines_for(const Statement& statement,
                                               const std::vector<constraints::Sample>& samples) {
    const auto mentions = [&](const char* table) {
        return std::ranges::any_of(statement.sentences, [&](const Sentence& sentence) {
            return sentence.part == Sentence::Part::input && says(table, sentence.plain);
        });
    };
    std::vector<constraints::Outline> outlines =
        find_outlines(samples, kOutlinesNamed,
                      {.starts_with_tests = mentions("counted tests"),
                       .allows_formulas = mentions("counts by formula"),
                       .allows_commands = mentions("queries"),
                       .allows_uncounted = false});
    for (constraints::Outline& outline : find_outlines(samples, kOutlinesNamed)) {
        outline.cost += kUnexpectedCost;
        outlines.push_back(std::move(outline));
    }
    return outlines;
}

std::vector<Draft> named_sketches(const Statement& statement, const Names& names,
                                  const std::vector<constraints::Sample>& samples) {
    std::vector<Draft> drafts;
    std::set<std::string> layouts;
    for (const constraints::Outline& outline : outlines_for(statement, samples)) {
        for (const FixedArrays arrays :
             {FixedArrays::if_long, FixedArrays::never, FixedArrays::always}) {
            Sketch sketch = sketch_of(samples, outline, arrays);
            constexpr std::size_t kMostFields = 60;
            if (sketch.fields.size() > kMostFields || !layouts.insert(sketch.layout).second)
                continue;
            const int points = apply_names(statement, names, sketch) - outline.cost / kCostOfAPoint;
            drafts.push_back({points, std::move(sketch)});
        }
    }
    std::ranges::stable_sort(drafts, std::greater(), &Draft::points);
    return drafts;
}

std::string unread_comments(const std::vector<Reading>& readings, const Sketch& sketch,
                            const Rulebook& rules) {
    std::vector<std::string> quotes;
    for (const Reading& reading : readings) {
        if (is_unread(reading, sketch))
            quotes.push_back(text::excerpt(reading.sentence->written, kMostQuotedBytes));
    }
    if (quotes.size() > kMostQuotes)
        throw Error("more than 100 sentences were not understood; is it a statement?");
    if (const std::vector<std::string> names = rules.guessed_names(); !names.empty())
        quotes.push_back("(The rules marked as guessed, on " + text::join(names, ", ") +
                         ", rest on the samples.)");
    std::string comments;
    for (const std::string& quote : quotes)
        comments += std::string(constraints::kUnread) + " " + quote + "\n";
    return comments;
}

/// Gives the draft its text, unless its layout cannot be written as a file.
void write_rules(Draft& draft, const Statement& statement, const Names& names,
                 const std::vector<std::string>& samples) {
    std::vector<Reading> readings = start_reading(statement, names, draft.sketch);
    Rulebook rules(draft.sketch, samples, read_kinds(readings, names, draft.sketch));
    if (!rules.accepts_samples()) return;
    read_rules(readings, draft.sketch, rules);
    for (const Reading& reading : readings) {
        const bool gave_rule =
            std::ranges::count(rules.rules(), reading.index, &Rulebook::Rule::sentence) > 0;
        draft.points += reading.has_failed ? -kPointsOfAFailure : gave_rule ? kPointsOfARule : 0;
    }
    for (const std::size_t sentence : rules.complete()) readings[sentence].has_failed = true;
    draft.text = rules.text() + unread_comments(readings, draft.sketch, rules);
}

Judging judging_of(const Statement& statement) {
    Judging judging;
    for (const Sentence& sentence : statement.sentences) {
        for (const Match& match : find_all("judging", sentence.plain)) {
            if (!judging.tolerance) judging.tolerance = text::parse<double>(match.result);
            judging.ignores_case |= match.result == "case";
            judging.has_several_answers |= match.result == "several";
            judging.is_interactive |= match.result == "interactive";
        }
    }
    return judging;
}

std::string heading_of(const Statement& statement) {
    std::string heading =
        "# A draft from the statement and its samples. Check it against the statement.\n";
    if (!statement.restored.empty())
        heading += "# Superscripts were lost in copying, and are restored: " +
                   text::join(statement.restored, ", ") + ".\n";
    const Judging judging = judging_of(statement);
    if (judging.tolerance)
        heading += fmt::format("# note: Answers may differ slightly: add --tolerance 1e{:.0f}\n",
                               std::log10(*judging.tolerance));
    if (judging.has_several_answers)
        heading += "# note: Several answers may be right: add --output-checker FILE\n";
    if (judging.ignores_case)
        heading += "# note: Answers may be in any letter case: add --ignore-case\n";
    if (judging.is_interactive)
        heading +=
            "# note: The problem is interactive: add --interactor FILE, and describe its hidden "
            "input here\n";
    return heading;
}

}  // namespace

Judging judging_in(std::string_view statement_bytes) {
    try {
        return judging_of(read_statement(statement_bytes));
    } catch (const Error&) {
        return {};
    }
}

std::string draft(std::string_view statement_bytes, const std::vector<std::string>& given_samples) {
    const Statement statement = read_statement(statement_bytes);
    const std::vector<std::string> samples =
        given_samples.empty() ? samples_in(statement_bytes) : given_samples;
    if (samples.empty())
        throw Error("the statement shows no example; save a sample's input, as sample1.in");
    const Names names = names_in(statement);
    const std::vector<constraints::Sample> split = constraints::split_samples(samples);
    std::vector<Draft> written;
    for (Draft& one : named_sketches(statement, names, split)) {
        write_rules(one, statement, names, samples);
        if (!one.text.empty()) written.push_back(std::move(one));
        if (written.size() == kSketchesRead) break;
    }
    if (written.empty())
        throw Error("no layout fits these samples; are they inputs, in plain text?");
    return heading_of(statement) + std::ranges::max_element(written, {}, &Draft::points)->text;
}

}  // namespace bycatch::statement
