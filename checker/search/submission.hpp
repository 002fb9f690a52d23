#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "checker/search/head_start.hpp"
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

/// What has been seen of a program's speed. Lanes read the atomic parts while cases run.
struct Slowness {
    bool overruns_tiny_inputs = false;  ///< Their short first run, but not the limit.
    bool overruns_large_inputs = false;
    /// The least scale of a pass that took most of the probe's time, or more.
    std::atomic<std::int64_t> from_scale = budgets::kAll;
    Case smallest_pass;  ///< The one of that scale.
    std::atomic<double> longest_pass_seconds = 0;

    bool has_slow_passes() const { return from_scale < budgets::kAll; }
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
    Slowness slowness;
    HeadStart head_start;
    bool is_settled = false;  ///< Its counterexample has been shrunk and explained.
};

}  // namespace bycatch
