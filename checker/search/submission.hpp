#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "checker/search/evaluator.hpp"
#include "checker/search/result.hpp"

namespace bycatch {

/// A C or C++ program's build with the sanitizers, which may still be under way.
struct SanitizedTwin {
    /// Waits for it. Throws Error if this machine cannot make one.
    std::function<exec::Program(bool with_source_lines)> wait;
    /// Frees its core. If it is waited for after all, it is built then.
    std::function<void()> postpone = [] {};
};

/// A program to test, and all that is learned of it.
struct Submission {
    using RunnerMaker =
        std::function<std::unique_ptr<exec::Runner>(const exec::Program&, const exec::Limits&)>;

    Submission(const Search& owner, const exec::Program& program, RunnerMaker maker);

    /// Null, with a note if that is unexpected, when there is no such build.
    std::unique_ptr<Evaluator> sanitized_evaluator(bool with_source_lines);
    bool has_failed() const { return ledger.has_failure(); }
    /// Makes a confirmed failure or a dispute the result's counterexample, and tells `on_failure`.
    void record(const Evaluator& build, const Case& original, const Entry& entry);
    void note_pass(const Case& test_case, const std::string& remark, Stage stage);
    /// Keeps the case if its pass was the slowest so far.
    void note_time(const Case& test_case, const exec::Outcome& outcome);
    /// Leaves the case out, so that another may still show a failure. Throws the first crash if the
    /// reference does little else.
    void note_reference_crash(Stage stage, const ReferenceCrash& crash);
    /// Throws the first crash on an input that bycatch has made, if there was one. The reference or
    /// the source of inputs is then at fault, and no pass can rest on them.
    void rethrow_reference_crash() const;
    /// Before a new start.
    void forget_passes();
    /// The result as it stands, with the notes on how the program was run.
    Result summary() const;

    const Search& search;
    RunnerMaker make_runner;
    Ledger ledger;
    Evaluator evaluator;
    std::optional<SanitizedTwin> twin;
    std::vector<Case> saved_cases;
    std::function<void(Result&)> on_failure = [](Result&) {};

    Result result;
    /// What the passed cases have shown.
    struct Passes {
        Coverage coverage;
        std::optional<Timing> slowest;
        bool slowest_was_warm = false;
        std::map<std::string, std::string> remarks;  ///< The judge's, each with its first case.
    } passes;
    Capacity capacity;        ///< What it has been able to finish.
    bool is_settled = false;  ///< Its counterexample has been shrunk and explained.

  private:
    std::int64_t reference_crashes_ = 0;
    std::optional<ReferenceCrash> first_crash_;
    bool is_crash_on_a_made_input_ = false;
};

}  // namespace bycatch
