#include "checker/cli/keeper.hpp"

#include <utility>

#include "checker/cli/replay.hpp"

namespace bycatch::cli {

Keeper::Keeper(report::CaseFolder folder, exec::Command check_words) : folder_(std::move(folder)) {
    check_words.insert(check_words.begin(), "check");
    check_words.insert(check_words.end(), {"--input", folder_.counterexample()});
    replay_ = shell_line(check_words);
}

std::vector<Case> Keeper::saved_cases(const Problem& problem, Result& result) const {
    const std::vector<Path> files = folder_.claim_saved_inputs();
    if (files.empty() && is_file(folder_.counterexample()))
        result.notes.emplace_back(
            "its saved case is not tried, since it belongs to another problem");
    std::vector<Case> cases;
    for (const Path& file : files) {
        try {
            Case posed = problem.read(file, read_file(file), std::nullopt).posed;
            posed.origin = "the saved case " + file.string();
            if (!posed.within_statement) continue;
            problem.require_valid(Lane::main, posed, "the input");
            problem.add_answer(Lane::main, posed);
            if (!problem.reference && problem.open(Stage::generated).empty()) {
                posed.answer = Case::Answer::stated;
                posed.expected = read_if_present(Path(file).replace_extension(".ans"));
            }
            cases.push_back(std::move(posed));
        } catch (const Error& error) {
            result.warnings.push_back(std::string("a saved case was skipped: ") + error.what());
        }
    }
    return cases;
}

void Keeper::save_progress(Result& result) {
    result.unfinished_case.reset();
    Sentences ignored;
    save(result, ignored);
}

void Keeper::save(Result& result, Sentences& errors) {
    try {
        write(result);
    } catch (const std::runtime_error& error) {
        result.replay.clear();
        (result.counterexample ? errors : result.warnings).emplace_back(error.what());
    }
}

void Keeper::write(Result& result) {
    if (result.verdict == Verdict::outside_statement) return;
    for (Timing& timing : result.timings) {
        if (!timing.posed.name.empty())
            timing.file = folder_.save_input(timing.posed.name + ".in", timing.posed.input);
    }
    if (result.unfinished_case) {
        result.notes.push_back("the smallest input that it could not finish is saved as " +
                               folder_.save_input("unfinished.in", result.unfinished_case->input));
    }
    if (!result.counterexample) return;
    result.replay = replay_;
    folder_.save(result, *result.counterexample);
    result.folder = folder_.path();
}

}  // namespace bycatch::cli
