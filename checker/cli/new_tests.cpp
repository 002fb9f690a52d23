#include "checker/cli/new_tests.hpp"

#include <fmt/format.h>

#include "checker/search/cover.hpp"

namespace bycatch::cli {
namespace {

constexpr std::string_view kPrefix = "bycatch-";

/// The inputs as they were found are tried too, since a larger one often catches more solutions.
std::vector<Case> candidates_in(const Report& report, const Problem& problem) {
    std::vector<Case> candidates;
    for (const Result& result : report.results) {
        if (!result.passed_fixed_tests || !result.is_refuted() || !result.counterexample) continue;
        for (const Case* found :
             {&result.counterexample->smallest, &result.counterexample->original}) {
            if (std::ranges::count(candidates, found->input, &Case::input) > 0) continue;
            Case candidate{.input = found->input, .origin = "a new test"};
            try {
                problem.add_answer(Lane::main, candidate);
            } catch (const ToolError&) {
                continue;
            }
            if (candidate.can_be_judged()) candidates.push_back(std::move(candidate));
        }
    }
    std::ranges::stable_sort(candidates, {}, [](const Case& one) { return one.input.size(); });
    return candidates;
}

/// Those of an earlier run are replaced. Each is also in the folder of the solution that it caught.
void clear_tests_in(const Path& folder) {
    make_folder(folder);
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (entry.path().filename().string().starts_with(kPrefix)) std::filesystem::remove(entry);
    }
}

}  // namespace

void propose_tests(const LoadedProblem& loaded, const Trials& trials, Report& report) {
    const std::vector<Case> candidates = candidates_in(report, *loaded.problem);
    if (candidates.empty()) return;
    std::vector<NewTest> tests(candidates.size());
    std::vector<std::set<std::size_t>> survivors_caught(candidates.size());
    for (std::size_t solution = 0; solution < report.results.size(); ++solution) {
        const Result& result = report.results[solution];
        if (result.expectation != Expectation::fails || result.verdict == Verdict::build_error)
            continue;
        const std::vector<Verdict> verdicts = trials(result.program, candidates);
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            tests[index].verdicts.emplace_back(result.program, verdicts[index]);
            if (result.passed_fixed_tests && verdicts[index] != Verdict::agrees)
                survivors_caught[index].insert(solution);
        }
    }

    clear_tests_in(loaded.new_tests);
    for (const std::size_t index : smallest_cover(survivors_caught)) {
        const Path file =
            loaded.new_tests / fmt::format("{}{}.in", kPrefix, report.new_tests.size() + 1);
        write_file(Path(file).replace_extension(loaded.answer_extension),
                   candidates[index].expected);
        write_file(file, candidates[index].input);
        tests[index].file = file;
        report.new_tests.push_back(std::move(tests[index]));
    }
}

}  // namespace bycatch::cli
