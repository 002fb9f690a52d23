// The way of a case, which goes in one direction:
//
//   source, run, judge    stages.cpp and scan.cpp; a run that fails there is only a suspect
//   hang or slow?         overrun.cpp
//   confirm               confirm.cpp; from here on the failure stands, whatever happens
//   shrink                minimise.cpp
//   explain               explain.cpp

#include "checker/search/pipeline.hpp"

#include "checker/search/confirm.hpp"
#include "checker/search/explain.hpp"
#include "checker/search/minimise.hpp"
#include "checker/search/overrun.hpp"
#include "checker/search/stages.hpp"

namespace bycatch {
namespace {

/// Shrinks and explains a confirmed failure. `original` is the case that led to it.
void report_failure(Submission& submission, Solution& solution, const Case& original,
                    Failure confirmed) {
    const auto record = [&](const Failure& failure) {
        submission.record(solution, original, failure);
    };
    record(confirmed);
    const Failure smallest = minimise(submission, solution, std::move(confirmed), record);
    record(smallest);
    explain(submission, smallest);
    submission.is_settled = true;
}

Finding follow_up_suspect(Submission& submission, Solution& solution, const Case& original,
                          const Failure& suspect) {
    if (solution.sanitized() && locate_fault(submission, suspect.posed).empty()) {
        submission.result.notes.emplace_back(
            "the sanitizers stopped in none of its lines, so they may not work on this machine");
        return Finding::unproven;
    }
    // That build seldom adds to a wrong answer, and would slow its confirming and shrinking.
    if (suspect.verdict() == Verdict::wrong_answer && submission.twin) submission.twin->postpone();

    std::optional<Failure> failure = confirm(submission, solution, suspect);
    if (!failure) return solution.warm_starts_misled() ? Finding::unproven : Finding::unfinished;
    report_failure(submission, solution, original, std::move(*failure));
    return Finding::failed;
}

Finding follow_up(Submission& submission, Solution& solution, const Failure& seen) {
    if (seen.verdict() != Verdict::timeout)
        return follow_up_suspect(submission, solution, seen.posed, seen);
    const std::optional<Failure> behind = look_into_overrun(submission, seen.posed);
    if (!behind) return Finding::unfinished;
    if (behind->trial.failed()) return follow_up_suspect(submission, solution, seen.posed, *behind);
    submission.note_time(behind->posed, behind->trial.outcome);
    return Finding::passed;
}

/// Each given file gets a verdict, but only the first that fails is shrunk and explained.
Finding follow_up_given(Submission& submission, Solution& solution, const Failure& seen) {
    Verdict verdict = seen.verdict();
    if (!submission.has_failed()) {
        const Finding finding = follow_up(submission, solution, seen);
        if (finding != Finding::failed) return finding;
        verdict = submission.result.verdict;
    } else if (verdict == Verdict::timeout) {
        if (!must_finish(submission, seen.posed)) return Finding::unfinished;
    } else {
        verdict = solution.try_fresh(Lane::main, seen.posed).verdict;
        if (verdict == Verdict::agrees) return Finding::passed;
        if (!seen.posed.within_statement) verdict = Verdict::outside_statement;
    }
    submission.result.files.push_back({seen.posed.origin, std::string(name_of(verdict))});
    return Finding::failed;
}

void run_stages(const Search& search, const std::vector<Stage>& stages,
                const std::vector<Submission*>& submissions) {
    for (const Stage stage : stages)
        run_stage(search, stage, submissions, stage == Stage::given ? follow_up_given : follow_up);
}

}  // namespace

void test_submissions(const Search& search, const std::vector<Stage>& stages,
                      const std::vector<Submission*>& submissions) {
    run_stages(search, stages, submissions);
    for (Submission* submission : submissions) {
        if (!submission->has_failed() && submission->solution.warm_starts_misled()) {
            submission->forget_passes();
            run_stages(search, stages, {submission});
        }
        if (submission->has_failed()) continue;
        if (const auto hang = if_it_never_finishes(*submission)) {
            if (const auto failure = confirm(*submission, submission->solution, *hang))
                report_failure(*submission, submission->solution, hang->posed, *failure);
        }
    }
}

}  // namespace bycatch
