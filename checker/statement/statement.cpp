#include "checker/statement/statement.hpp"

#include <set>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/statement/draft.hpp"
#include "checker/statement/html.hpp"
#include "checker/statement/phrases.hpp"
#include "generator/constraints/syntax/spelling.hpp"
#include "generator/constraints/syntax/tokens.hpp"

namespace bycatch::statement {
namespace {

using Part = Sentence::Part;

/// Real statements have a tenth of this, apart from their samples.
constexpr std::size_t kMostProseBytes = 65'536;

std::string text_of(std::string_view bytes) {
    std::string text = text::replace_all(text::decode(bytes), "\r\n", "\n");
    if (text.find('\0') != std::string::npos || text.starts_with("%PDF"))
        throw Error("the statement is not text; copy its text into a file");
    text = text::replace_all(text, "\r", "\n");
    if (says("html", text)) text = text_of_html(text);
    return constraints::decoded(rewritten("copies", text::without_styles(text)));
}

/// The lines of each part. With no heading for it, the first part is taken to be on the input.
std::vector<Sentence> lines_by_part(std::string_view text) {
    std::vector<Sentence> lines;
    std::optional<Part> part = Part::story;
    std::set<Part> seen;
    for (const std::string_view line : text::lines(text)) {
        const std::vector<Match> headings = find_all("headings", line);
        if (headings.empty()) {
            if (part && !text::trim(line).empty()) lines.push_back({*part, std::string(line)});
            continue;
        }
        const std::string& name = headings.front().result;
        part = name == "input"    ? std::optional(Part::input)
               : name == "limits" ? Part::limits
               : name == "output" ? Part::output
               : name == "story"  ? std::optional(Part::story)
                                  : std::nullopt;
        // Samples have the headings "Input" and "Output" too.
        if (part && part != Part::story && !seen.insert(*part).second) part.reset();
    }
    for (Sentence& line : lines) {
        if (!seen.contains(Part::input) && line.part == Part::story) line.part = Part::input;
    }
    return lines;
}

void restore_powers(std::string& plain, std::vector<std::string>& restored) {
    std::string mended;
    std::size_t done = 0;
    for (const Match& number : find_all("possible powers", plain)) {
        const auto power = constraints::lost_power(number.result);
        if (!power) continue;
        mended.append(plain, done, number.start - done).append(*power);
        done = number.end;
        const std::string note = number.result + " as " + *power;
        if (std::ranges::count(restored, note) == 0) restored.push_back(note);
    }
    plain = mended.append(plain, done);
}

}  // namespace

std::vector<std::string> samples_in(std::string_view statement_bytes) {
    const std::string text = text_of(statement_bytes);
    std::vector<std::string> samples;
    bool is_in_examples = false;
    bool is_in_sample = false;
    for (const std::string_view line : text::lines(text)) {
        if (const std::vector<Match> found = find_all("sample headings", line); !found.empty()) {
            const std::string& heading = found.front().result;
            is_in_sample = heading == "input" || (heading == "plain input" && is_in_examples);
            is_in_examples = is_in_examples || heading != "plain input";
            if (is_in_sample) samples.emplace_back();
        } else if (says("headings", line)) {
            is_in_sample = false;
        } else if (is_in_sample && !text::trim(line).empty() && !says("sample litter", line)) {
            samples.back().append(text::trim(line)).append("\n");
        }
    }
    std::erase(samples, "");
    return samples;
}

Statement read_statement(std::string_view bytes) {
    const std::vector<Sentence> lines = lines_by_part(text_of(bytes));
    std::size_t prose_bytes = 0;
    bool has_powers = false;
    for (const Sentence& line : lines) {
        prose_bytes += line.written.size();
        has_powers |= line.describes_input() && says("powers", line.written);
    }
    if (prose_bytes > kMostProseBytes)
        throw Error("the statement has more than 64 KB of text; give its input section alone");

    Statement statement;
    for (const Sentence& line : lines) {
        const std::string sentences = rewritten("markup", line.written);
        for (const std::string_view written : text::lines(sentences)) {
            std::string plain = rewritten("formulas", constraints::plain_spelling(written));
            if (!has_powers && line.describes_input()) restore_powers(plain, statement.restored);
            if (text::trim(plain).empty()) continue;
            statement.sentences.push_back({line.part, std::string(text::trim(written)),
                                           rewritten("wording", std::move(plain))});
        }
    }
    const bool is_statement = std::ranges::any_of(statement.sentences, [](const Sentence& one) {
        return one.describes_input() && says("statements", one.plain);
    });
    if (!is_statement)
        throw Error("the statement does not describe an input; is it the problem's text?");
    return statement;
}

}  // namespace bycatch::statement
