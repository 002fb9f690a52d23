#include "checker/report/dialogue.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/report/case_text.hpp"

namespace bycatch::report {
namespace {

bool is_the_solutions(const exec::Transcript::Line& line) {
    return line.speaker == exec::Transcript::Speaker::solution;
}

std::string omission(std::int64_t lines) { return "… " + text::counted(lines, "more line"); }

}  // namespace

std::string dialogue_as_text(std::string_view input, const exec::Transcript& transcript,
                             const Canvas& canvas) {
    constexpr std::size_t kLinesAtEachEnd = 10;
    constexpr int kGap = 4;
    constexpr int kNarrowest = 12;
    const int width = std::max(kNarrowest, canvas.columns() / 3 - kGap);
    Block hidden = excerpt_of(input, 2 * kLinesAtEachEnd, width);
    hidden.insert(hidden.begin(), canvas.paint(Ink::faint, "hidden input"));
    Block interactor{canvas.paint(Ink::faint, "interactor")};
    Block solution{canvas.paint(Ink::faint, "yours")};
    const auto add = [&](const std::vector<exec::Transcript::Line>& lines) {
        for (const exec::Transcript::Line& line : lines) {
            const std::string shown = text::excerpt(text::trim(line.text), width);
            interactor.push_back(is_the_solutions(line) ? "" : shown);
            solution.push_back(is_the_solutions(line) ? shown : "");
        }
    };
    const exec::Transcript::Excerpt excerpt = transcript.excerpt(kLinesAtEachEnd);
    add(excerpt.start);
    if (excerpt.omitted > 0) add({{.text = omission(excerpt.omitted)}});
    add(excerpt.end);
    return indented(side_by_side({hidden, interactor, solution}, kGap));
}

std::string as_interaction_file(const exec::Transcript& transcript) {
    const exec::Transcript::Excerpt excerpt = transcript.excerpt();
    std::string file;
    for (const auto* lines : {&excerpt.start, &excerpt.end}) {
        if (lines == &excerpt.end && excerpt.omitted > 0)
            file += "<" + omission(excerpt.omitted) + "\n";
        for (const exec::Transcript::Line& line : *lines)
            file += (is_the_solutions(line) ? ">" : "<") + line.text + "\n";
    }
    return file;
}

std::string count_of_queries(const exec::Transcript& transcript) {
    const std::int64_t queries = transcript.queries();
    return fmt::format("It made {} {}, in {}.", text::with_commas(queries),
                       queries == 1 ? "query" : "queries",
                       text::counted(transcript.solution_lines(), "line"));
}

}  // namespace bycatch::report
