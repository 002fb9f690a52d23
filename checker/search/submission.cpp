#include "checker/search/submission.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/strings.hpp"
#include "base/system/interrupt.hpp"
#include "base/unicode.hpp"
#include "checker/search/describe.hpp"

namespace bycatch {

Submission::Submission(const Search& owner, const exec::Program& program, RunnerMaker maker)
    : search(owner),
      make_runner(std::move(maker)),
      solution(owner, make_runner(program, Solution::limits_for(owner, program, false))),
      result{
          .program = program.name, .allowance = program.allowance, .warnings = program.warnings} {}

std::unique_ptr<Solution> Submission::sanitized_solution(bool with_source_lines) {
    if (!twin) return nullptr;
    search.show_status("building with the sanitizers");
    try {
        exec::Program program = twin->wait(with_source_lines);
        if (!solution.runner().is_warm()) program.warm.clear();
        const exec::Limits limits = Solution::limits_for(search, program, /*sanitized=*/true);
        return std::make_unique<Solution>(search, make_runner(program, limits), /*sanitized=*/true);
    } catch (const Error& error) {
        result.notes.push_back(
            "not checked for undefined behaviour, since the sanitizer build failed: " +
            text::excerpt(error.what(), 200));
        twin.reset();
        return nullptr;
    }
}

void Submission::record(const Solution& build, const Case& original, const Failure& failure) {
    const ProblemLimits& limits = search.problem.limits;
    result.verdict =
        failure.posed.within_statement ? failure.verdict() : Verdict::outside_statement;
    result.detail = describe_failure(build, failure);
    result.counterexample = {.smallest = failure.posed,
                             .original = {original.input, original.origin, original.number},
                             .smallest_scale = limits.scale_of(failure.posed.input),
                             .original_scale = limits.scale_of(original.input),
                             .actual = failure.trial.outcome.out,
                             .errors = build.sanitized() ? "" : failure.trial.outcome.err,
                             .shrink_runs = failure.shrink_runs,
                             .minimality = failure.minimality};
    on_failure(result);
}

void Submission::note_pass(const Case& posed, const std::string& remark, Stage stage) {
    if (!remark.empty()) passes.remarks.try_emplace(remark, posed.origin);
    passes.coverage.reached |= posed.situations;
    if (stage != Stage::generated) return;
    passes.coverage.has_generated_cases = true;
    for (Situations left = posed.situations; left != 0; left &= left - 1)
        ++passes.coverage.generated.at(std::countr_zero(left));
}

void Submission::note_time(const Case& posed, const exec::Outcome& outcome) {
    // A host that runs case after case in one process tells no CPU time, and sampling sees none in
    // a short case. The wall clock then stands in, short of what sampling would have seen.
    constexpr double kLongestUnseen = 0.025;
    const double seconds = outcome.cpu_seconds > 0 ? outcome.cpu_seconds
                                                   : std::min(outcome.wall_seconds, kLongestUnseen);
    if (passes.slowest && seconds <= passes.slowest->cpu_seconds) return;
    passes.slowest = Timing{posed, seconds, outcome.peak_megabytes, true};
    passes.slowest_was_warm = outcome.warm;
}

void Submission::note_unfinished(const Case& posed) {
    constexpr std::size_t kMostNamed = 5;
    const Scale scale = search.problem.limits.scale_of(posed.input);
    if (passes.unfinished.size() < kMostNamed) {
        passes.unfinished.push_back(posed.origin + " with " +
                                    text::counted(scale.count, scale.noun));
    } else if (passes.unfinished.size() == kMostNamed) {
        passes.unfinished.emplace_back("and more");
    }
    if (!result.unfinished_case || posed.input.size() < result.unfinished_case->input.size())
        result.unfinished_case = posed;
}

void Submission::forget_passes() {
    passes = {};
    result = {.program = result.program,
              .allowance = result.allowance,
              .expectation = result.expectation,
              .notes = result.notes,
              .warnings = result.warnings};
}

Result Submission::summary() const {
    Result summary = result;
    Sentences& warnings = summary.warnings;
    summary.warm = solution.runner().is_warm();
    if (const std::string reason = solution.runner().cold_because(); !reason.empty())
        summary.notes.push_back("it runs in a fresh process for each case, since " + reason);
    if (has_failed()) {
        summary.unfinished_case.reset();
        summary.evidence.clear();
        if (!is_settled)
            warnings.emplace_back("the search was cut short: this input is the best so far");
        return summary;
    }
    if (const auto& describe = search.problem.describe_coverage;
        describe && passes.coverage.has_generated_cases) {
        const Sentences coverage = describe(passes.coverage);
        summary.evidence.insert(summary.evidence.begin(), coverage.begin(), coverage.end());
    }
    for (const auto& [remark, origin] : passes.remarks)
        warnings.push_back(text::join({result.program, remark + ", first on", origin}, " "));
    if (!passes.unfinished.empty()) {
        warnings.push_back(result.program + " is slow, and could not finish " +
                           text::join(passes.unfinished, "; ") +
                           ". No verdict rests on these; with --time-limit they would be timeouts");
    }
    if (interrupted()) {
        warnings.push_back(
            "the run of " + result.program +
            " was interrupted, perhaps in a case that hangs; it agrees only as far as it got");
    }
    return summary;
}

}  // namespace bycatch
