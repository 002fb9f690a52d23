#include "checker/search/submission.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/search/explain/conclusion.hpp"
#include "checker/search/explain/describe.hpp"

namespace bycatch {

Submission::Submission(const Search& owner, const exec::Program& program, RunnerMaker maker)
    : search(owner),
      make_runner(std::move(maker)),
      evaluator(owner, ledger,
                make_runner(program, Evaluator::limits_for(owner, program, Instrumentation::none))),
      result{.program = program.name,
             .allowance = {evaluator.limits().seconds, evaluator.limits().megabytes},
             .warnings = program.warnings} {}

std::unique_ptr<exec::Runner> Submission::runner_like_plain(exec::Program program,
                                                            Instrumentation instrumentation) const {
    if (!evaluator.runner().is_warm()) program.warm.clear();
    return make_runner(program, Evaluator::limits_for(search, program, instrumentation));
}

std::unique_ptr<Evaluator> Submission::sanitized_evaluator(bool with_source_lines) {
    if (!sanitized_build) return nullptr;
    search.show_status("building with the sanitizers");
    try {
        return std::make_unique<Evaluator>(
            search, ledger,
            runner_like_plain(sanitized_build->program(with_source_lines),
                              Instrumentation::sanitizers),
            Instrumentation::sanitizers);
    } catch (const Error& error) {
        result.notes.push_back(
            "not checked for undefined behaviour, since the sanitizer build failed: " +
            text::excerpt(error.what(), 200));
        sanitized_build.reset();
        return nullptr;
    }
}

void Submission::record(const Evaluator& build, const Case& original, const Entry& entry) {
    if (!entry.evidence) return;
    const Failure& failure = *entry.evidence;
    const ProblemLimits& limits = search.problem.limits;
    result.detail = describe_failure(build, failure);
    if (entry.is_dispute()) {
        result.detail =
            text::trim(result.detail + "\nEither answer may be the wrong one, since " +
                       search.problem.reference->explain_doubt(failure.test_case) +
                       "\nMend the reference, or trust it all the same with --no-sanitize.");
    } else {
        ledger.enter_failure(failure.test_case.within_statement ? failure.verdict()
                                                                : Verdict::outside_statement);
    }
    result.verdict = ledger.verdict();
    result.counterexample = {.smallest = failure.test_case,
                             .original = {.input = original.input,
                                          .origin = original.origin,
                                          .number = original.number,
                                          .is_given = original.is_given},
                             .smallest_scale = limits.scale_of(failure.test_case.input),
                             .original_scale = limits.scale_of(original.input),
                             .actual = failure.trial.outcome.out,
                             .errors = build.sanitized() ? "" : failure.trial.outcome.err,
                             .transcript = failure.trial.transcript,
                             .shrink_runs = failure.shrink_runs,
                             .minimality = failure.minimality,
                             .unread = search.problem.unread};
    on_failure(result);
}

void Submission::note_pass(const Case& test_case, const std::string& remark, Stage stage) {
    if (!remark.empty()) passes.remarks.try_emplace(remark, test_case.origin);
    passes.coverage.reached |= test_case.situations;
    if (stage != Stage::generated) return;
    passes.coverage.has_generated_cases = true;
    for (Situations left = test_case.situations; left != 0; left &= left - 1)
        ++passes.coverage.generated.at(std::countr_zero(left));
}

void Submission::note_time(const Case& test_case, const exec::Outcome& outcome) {
    const double seconds = seconds_of(outcome);
    if (passes.slowest && seconds <= passes.slowest->cpu_seconds) return;
    passes.slowest = Timing{test_case, seconds, outcome.peak_megabytes, true};
}

void Submission::note_reference_crash(Stage stage, const ReferenceCrash& crash) {
    ledger.enter_skipped(stage,
                         {.standing = Standing::invalid, .cause = "the reference crashes on them"});
    if (!first_crash_ || (stage != Stage::fixed && !is_crash_on_a_made_input_)) {
        first_crash_ = crash;
        is_crash_on_a_made_input_ = stage != Stage::fixed;
    }
    if (++reference_crashes_ >= budgets::kReferenceCrashes && reference_crashes_ > ledger.cases())
        rethrow_reference_crash();
}

void Submission::rethrow_reference_crash() const {
    if (first_crash_ && is_crash_on_a_made_input_) throw ToolError(*first_crash_);
}

void Submission::forget_passes() {
    evaluator.set_discredited(false);
    ledger.forget_passes();
    passes = {};
    result = {.program = result.program,
              .allowance = result.allowance,
              .expectation = result.expectation,
              .notes = result.notes,
              .warnings = result.warnings};
}

Result Submission::summary() const {
    Result summary = result;
    std::vector<std::string>& warnings = summary.warnings;
    summary.warm = evaluator.runner().is_warm();
    if (const std::string reason = evaluator.runner().cold_because(); !reason.empty())
        summary.notes.push_back("it runs in a fresh process for each case, since " + reason);
    summary.verdict = ledger.verdict();
    summary.cases = ledger.cases();
    summary.unfinished = ledger.count(Standing::unfinished);
    summary.unjudged = ledger.count(Standing::unjudged);
    if (first_crash_)
        warnings.push_back(text::counted(reference_crashes_, "case") +
                           " had to be left out. First, " + summary_of(*first_crash_));
    if (summary.counterexample && !is_settled)
        warnings.emplace_back("the search was cut short: this input is the best so far");
    if (summary.verdict != Verdict::agrees && summary.verdict != Verdict::inconclusive) {
        summary.evidence.clear();
        if (const std::optional<Failure>& dispute = ledger.dispute())
            warnings.push_back("the reference has undefined behaviour on " +
                               dispute->test_case.origin + ", so that difference was left out");
        return summary;
    }

    // A failure here is a difference outside the statement, which an overrun has outweighed.
    if (has_failed()) summary.counterexample.reset();
    if (!summary.counterexample) summary.detail.clear();
    if (const std::optional<Failure>& overrun = ledger.unfinished())
        summary.unfinished_case = overrun->test_case;
    if (const auto& describe = search.problem.describe_coverage;
        describe && passes.coverage.has_generated_cases) {
        const std::vector<std::string> coverage = describe(passes.coverage);
        summary.evidence.insert(summary.evidence.begin(), coverage.begin(), coverage.end());
    }
    for (const auto& [remark, origin] : passes.remarks)
        warnings.push_back(text::join({result.program, remark + ", first on", origin}, " "));
    add_conclusion(*this, summary);
    return summary;
}

}  // namespace bycatch
