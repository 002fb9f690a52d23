#include "checker/report/expectations.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/report/terminal.hpp"

namespace bycatch::report {
namespace {

bool needs_a_test(const Result& result) { return result.passed_fixed_tests && result.is_refuted(); }

std::string grounds_of(const Result& result) {
    if (result.verdict == Verdict::build_error) return "";
    if (!result.counterexample) return text::counted(result.judged(), "case");
    return (needs_a_test(result) ? "only " : "") + result.counterexample->original.origin;
}

std::string table_of(const Report& report, const Canvas& canvas) {
    std::vector<Block> columns{{""}, {"Solution"}, {"Marked"}, {"Verdict"}, {"On"}};
    for (Block& column : columns) column.front() = canvas.paint(Ink::bold, column.front());
    for (const Result& result : report.results) {
        columns[0].push_back(result.is_as_expected() ? canvas.paint(Ink::green, "ok")
                             : result.verdict == Verdict::inconclusive
                                 ? canvas.paint(Ink::yellow, "?")
                                 : canvas.paint(Ink::red, "FAILED"));
        columns[1].push_back(text::printable(result.program));
        columns[2].emplace_back(result.expectation == Expectation::agrees ? "right" : "wrong");
        columns[3].emplace_back(name_of(result.verdict));
        columns[4].push_back(text::printable(grounds_of(result)));
    }
    return indented(side_by_side(columns, 2), 0);
}

std::string test_to_add(const Result& result, const Counterexample& found, const Canvas& canvas) {
    constexpr std::size_t kMostLines = 12;
    const std::string saved =
        result.folder.empty() ? "" : " (" + result.folder + "/counterexample.in)";
    Block lines;
    for (const std::string_view line : text::lines(found.smallest.input)) {
        lines.push_back(lines.size() < kMostLines ? text::excerpt(line, canvas.columns()) : "…");
        if (lines.size() > kMostLines) break;
    }
    return text::printable("No fixed test catches " + result.program + ". Add this one" + saved +
                           ":\n\n") +
           indented(lines);
}

std::string table_of_kills(const std::vector<NewTest>& tests, const Canvas& canvas) {
    std::vector<Block> columns{{canvas.paint(Ink::bold, "Wrong solution")}};
    for (const auto& [program, verdict] : tests.front().verdicts)
        columns[0].push_back(text::printable(program));
    for (const NewTest& test : tests) {
        Block& column = columns.emplace_back(
            Block{canvas.paint(Ink::bold, Path(test.file).filename().string())});
        for (const auto& [program, verdict] : test.verdicts)
            column.emplace_back(verdict == Verdict::agrees ? "-" : name_of(verdict));
    }
    return text::printable(fmt::format("Copy {} with {} from {} into the package:\n\n",
                                       text::counted(std::ssize(tests), "new test"),
                                       tests.size() == 1 ? "its answer" : "their answers",
                                       Path(tests.front().file).parent_path().string())) +
           indented(side_by_side(columns, 2), 0);
}

}  // namespace

std::string expectations_as_text(const Report& report, const Canvas& canvas) {
    std::string out = table_of(report, canvas);
    Report surprises{.seed = report.seed};
    for (const Result& result : report.results) {
        if (needs_a_test(result) && result.counterexample)
            out += "\n" + test_to_add(result, *result.counterexample, canvas);
        if (!result.is_as_expected() && result.verdict != Verdict::agrees)
            surprises.results.push_back(result);
    }
    if (!surprises.results.empty()) out += "\n" + results_as_text(surprises, canvas);
    const auto met = std::ranges::count_if(report.results, std::mem_fn(&Result::is_as_expected));
    out +=
        fmt::format("\n{} of {} behaved as marked (seed {}).\n", met,
                    text::counted(std::ssize(report.results), "solution"), report.seed.value_or(0));
    return report.new_tests.empty() ? out : out + "\n" + table_of_kills(report.new_tests, canvas);
}

}  // namespace bycatch::report
