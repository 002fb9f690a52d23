#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "checker/search/answer_spread.hpp"
#include "checker/search/evaluator.hpp"
#include "checker/search/result.hpp"
#include "checker/toolchain/cxx/sanitizers.hpp"

namespace bycatch {

/// A program to test, and all that is learned of it.
struct Submission {
    using RunnerMaker =
        std::function<std::unique_ptr<exec::Runner>(const exec::Program&, const exec::Limits&)>;

    Submission(const Search& owner, const exec::Program& program, RunnerMaker maker);

    /// A runner for an instrumented build, which starts cold if the plain one does.
    std::unique_ptr<exec::Runner> runner_like_plain(exec::Program program,
                                                    Instrumentation instrumentation) const;
    /// Null if there is no sanitized build. A failed build also adds a note to the result.
    std::unique_ptr<Evaluator> sanitized_evaluator(bool with_source_lines);
    bool has_failed() const { return ledger.has_failure(); }
    /// Makes a confirmed failure or a dispute the result's counterexample, and tells `on_failure`.
    void record(const Evaluator& build, const Case& original, const Entry& entry);
    void note_pass(const Case& test_case, const std::string& remark, Stage stage);
    /// Keeps the case if its pass was the slowest so far.
    void note_time(const Case& test_case, const exec::Outcome& outcome);
    /// Skips the case, so that another may still show a failure. Throws the first crash once the
    /// reference has crashed on most cases.
    void note_reference_crash(Stage stage, const ReferenceCrash& crash);
    /// Throws the reference's first crash outside the fixed tests, if any. The reference or the
    /// source of inputs is then faulty, so the program cannot be said to agree.
    void rethrow_reference_crash() const;
    /// Discards the passes and their evidence, before the search restarts without warm starts.
    void forget_passes();
    /// The result as it stands, with the notes on how the program was run.
    Result summary() const;

    const Search& search;
    RunnerMaker make_runner;
    Ledger ledger;
    Evaluator evaluator;
    std::unique_ptr<toolchain::SanitizedBuild> sanitized_build;  ///< Null unless it is C or C++.
    /// Returns null unless the program's language has this instrumentation.
    std::function<std::unique_ptr<toolchain::BackgroundBuild>(Instrumentation)> start_build =
        [](Instrumentation) { return nullptr; };
    std::vector<Case> saved_cases;
    std::function<void(Result&)> on_failure = [](Result&) {};

    Result result;
    /// What the passed cases have shown.
    struct Passes {
        Coverage coverage;
        AnswerSpread answers;
        std::optional<Timing> slowest;
        std::map<std::string, std::string> remarks;  ///< Maps a judge's remark to its first case.
    } passes;
    Capacity capacity;        ///< The input sizes that the program can finish.
    bool is_settled = false;  ///< The counterexample has been shrunk and explained.

  private:
    std::int64_t reference_crashes_ = 0;
    std::optional<ReferenceCrash> first_crash_;
    bool is_crash_on_a_made_input_ = false;
};

}  // namespace bycatch
