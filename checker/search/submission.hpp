#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "checker/search/result.hpp"
#include "checker/search/solution.hpp"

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
    std::unique_ptr<Solution> sanitized_solution(bool with_source_lines);
    bool has_failed() const { return result.counterexample.has_value(); }
    /// Makes a confirmed failure the result, and tells `on_failure`. It may shrink later, but is
    /// never withdrawn.
    void record(const Solution& build, const Case& original, const Failure& failure);
    void note_pass(const Case& posed, const std::string& remark, Stage stage);
    /// Keeps the case if its pass was the slowest so far.
    void note_time(const Case& posed, const exec::Outcome& outcome);
    void note_unfinished(const Case& posed);
    /// Before a new start.
    void forget_passes();
    /// The result as it stands, with the notes on how the program was run.
    Result summary() const;

    const Search& search;
    RunnerMaker make_runner;
    Solution solution;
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
        Sentences unfinished;                        ///< The first few, for people.
    } passes;
    bool is_slow_on_tiny_inputs = false;
    bool is_slow_on_large_inputs = false;
    bool is_settled = false;  ///< Its counterexample has been shrunk and explained.
};

}  // namespace bycatch
