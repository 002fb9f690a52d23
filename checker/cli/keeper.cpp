#include "checker/cli/keeper.hpp"

#include <utility>

#include "base/strings.hpp"
#include "checker/cli/replay.hpp"
#include "checker/problem/fingerprints.hpp"
#include "checker/problem/producers/changed_generators.hpp"

namespace bycatch::cli {
namespace {

std::string note_on(const Case& saved, Remake remake) {
    return "the generator has changed, and no longer makes " + saved.origin +
           (remake == Remake::larger
                ? ". That is only larger than its cases, so it is still tried; --no-saved skips it"
                : ". That may be invalid, so it is set aside; `bycatch check` still takes it");
}

/// Validates a saved case and fills in its answer. Throws Error if the input is invalid.
void add_answer(const Problem& problem, Case& saved, const Path& answer_file) {
    problem.require_valid(Lane::main, saved, "the input");
    const std::string stated = read_if_present(answer_file);
    const bool may_be_generated = problem.sources.contains(Stage::generated);
    if (!problem.reference && is_file(answer_file) &&
        !(may_be_generated && text::trim(stated).empty())) {
        saved.answer = Case::Answer::stated;
        saved.expected = stated;
    }
    // A crash may have been found on an input that the reference cannot do.
    saved.may_outgrow_reference = !is_file(answer_file);
    problem.add_answer(Lane::main, saved);
}

}  // namespace

Keeper::Keeper(report::CaseFolder folder, exec::Command check_words) : folder_(std::move(folder)) {
    check_words.insert(check_words.begin(), "check");
    check_words.insert(check_words.end(), {"--input", folder_.counterexample()});
    replay_ = shell_line(check_words);
}

std::vector<Case> Keeper::saved_cases(const Problem& problem, Result& result) const {
    const std::vector<report::CaseFolder::SavedInput> inputs = folder_.saved_inputs();
    if (inputs.empty() && is_file(folder_.counterexample()))
        result.notes.emplace_back(
            "its saved case is not tried, since it belongs to another problem");
    std::vector<Case> cases;
    for (const report::CaseFolder::SavedInput& saved : inputs) {
        try {
            Case test_case =
                problem.read(saved.file, read_file(saved.file), std::nullopt).test_case;
            test_case.origin = "the saved case " + saved.file.string();
            if (!test_case.within_statement) continue;
            const Remake remake =
                has_generator_changed(saved.fingerprints, problem.fingerprints.parts)
                    ? compare_with_generators(problem, test_case.input)
                    : Remake::still_made;
            if (remake != Remake::still_made) result.notes.push_back(note_on(test_case, remake));
            if (remake == Remake::no_longer_made) continue;
            folder_.claim(saved);
            add_answer(problem, test_case, Path(saved.file).replace_extension(".ans"));
            cases.push_back(std::move(test_case));
        } catch (const Error& error) {
            result.warnings.push_back(std::string("a saved case was skipped: ") + error.what());
        }
    }
    return cases;
}

void Keeper::save_progress(Result& result) {
    std::vector<std::string> ignored;
    save(result, ignored);
}

void Keeper::save(Result& result, std::vector<std::string>& errors) {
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
        if (!timing.test_case.name.empty())
            timing.file = folder_.save_input(timing.test_case.name + ".in", timing.test_case.input);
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
