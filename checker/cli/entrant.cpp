#include "checker/cli/entrant.hpp"

#include <utility>

#include "base/strings.hpp"
#include "checker/cli/replay.hpp"

namespace bycatch::cli {

Entrant::Entrant(const Context& context, const Options& options, Setup setup)
    : inquiry_(context, setup.program, std::move(setup.sanitized_build),
               [this](const Result& result) { save_progress(result); }) {
    if (!setup.folder) return;
    folder_.emplace(*setup.folder, context.problem.identity());
    exec::Command words{"check"};
    for (const exec::Command& part : {setup.replay_words, options.for_replay,
                                      exec::Command{"--input", folder_->counterexample()}}) {
        words.insert(words.end(), part.begin(), part.end());
    }
    replay_ = shell_line(words);
}

std::vector<Case> Entrant::saved_cases() {
    std::vector<Case> cases;
    for (const Path& file : folder_ ? folder_->saved_inputs() : std::vector<Path>()) {
        try {
            Case posed = inquiry_.context().problem.read(file, read_file(file), std::nullopt).posed;
            posed.origin = "the saved case " + file.string();
            if (posed.within_statement) cases.push_back(std::move(posed));
        } catch (const ToolError&) {
            throw;
        } catch (const Error& error) {
            inquiry_.result().warnings.push_back(std::string("a saved case was skipped: ") +
                                                 error.what());
        }
    }
    if (folder_ && cases.empty() && is_file(folder_->counterexample())) {
        inquiry_.result().notes = {
            "its saved case is not tried, since it belongs to another generator or problem"};
    }
    return cases;
}

/// So that even a killed run leaves its best so far.
void Entrant::save_progress(const Result& result) {
    constexpr double kSecondsApart = 0.5;
    if (result.counterexample && since_saved_ && since_saved_->seconds() < kSecondsApart) return;
    since_saved_.emplace();
    Result copy = result;
    try {
        save(copy);
    } catch (const std::runtime_error&) {
        return;  // The search goes on, and `conclude` reports it.
    }
}

void Entrant::save(Result& result) {
    if (!folder_ || result.verdict == Verdict::outside_statement) return;
    for (Timing& timing : result.timings)
        timing.file = folder_->save_input(timing.heavy.name + ".in", timing.heavy.posed.input);
    if (!result.counterexample) return folder_->withdraw();
    result.replay = replay_;
    folder_->save(result, *result.counterexample);
    result.folder = folder_->path();
}

Result Entrant::conclude(Sentences& errors) {
    Result result = inquiry_.summary();
    try {
        save(result);
    } catch (const std::runtime_error& error) {
        result.replay.clear();
        (result.counterexample ? errors : result.warnings).emplace_back(error.what());
    }
    return result;
}

}  // namespace bycatch::cli
