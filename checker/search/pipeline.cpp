// The way of a case, which goes in one direction:
//
//   source, run, judge    stages.cpp, scan.cpp and evaluator.cpp; a failed run is only a suspect
//   hang or slow?         overrun.cpp
//   confirm               confirm.cpp; from here on a failure stands, whatever happens
//   shrink                minimise.cpp
//   explain               explain.cpp
//   verdict               ledger.cpp, in which every case that started is entered

#include "checker/search/pipeline.hpp"

#include "checker/search/explain/explain.hpp"
#include "checker/search/find/confirm.hpp"
#include "checker/search/find/overrun.hpp"
#include "checker/search/find/stages.hpp"
#include "checker/search/shrink/minimise.hpp"

namespace bycatch {
namespace {

Entry failed_as(Verdict verdict) {
    return {.standing = Standing::failed, .cause = std::string(name_of(verdict))};
}

/// Shrinks and explains a confirmed failure, or a dispute, which may shrink to a failure.
/// `original` is the case on which the problem was first seen.
void report(Submission& submission, Evaluator& evaluator, const Case& original, Entry confirmed) {
    const auto record = [&](const Entry& entry) { submission.record(evaluator, original, entry); };
    record(confirmed);
    submission.search.show_step(0, 0);
    const Entry smallest = minimise(submission, evaluator, std::move(confirmed), record);
    record(smallest);
    if (smallest.evidence && submission.has_failed()) explain(submission, *smallest.evidence);
    submission.is_settled = true;
}

Entry follow_up_suspect(Submission& submission, Evaluator& evaluator, const Case& original,
                        const Failure& suspect) {
    // The sanitized build seldom explains a wrong answer, and would compete with shrinking for CPU.
    if (suspect.verdict() == Verdict::wrong_answer && submission.sanitized_build)
        submission.sanitized_build->postpone();
    Entry entry = confirm(submission, evaluator, suspect);
    if (entry.standing != Standing::failed) return entry;
    report(submission, evaluator, original, std::move(entry));
    return failed_as(submission.ledger.verdict());
}

Entry follow_up_plain(Submission& submission, const Failure& seen) {
    Evaluator& evaluator = submission.evaluator;
    if (seen.verdict() != Verdict::timeout) {
        if (std::optional<Entry> dispute = as_further_dispute(submission, seen)) return *dispute;
        return follow_up_suspect(submission, evaluator, seen.test_case, seen);
    }
    const std::optional<Failure> behind = look_into_overrun(submission, seen);
    if (behind && !behind->trial.failed()) {
        submission.note_time(behind->test_case, behind->trial.outcome);
        return Entry::of(behind->test_case, behind->trial);
    }
    if (behind) {
        Entry entry = follow_up_suspect(submission, evaluator, seen.test_case, *behind);
        // A pass on a smaller input does not clear the original overrun.
        if (entry.standing == Standing::failed || behind->test_case.input == seen.test_case.input)
            return entry;
    }
    return {Standing::unfinished, seen};
}

/// Asks the reference, unless its plain build has answered. False if it crashes, since the input
/// may then be invalid.
bool add_trusted_answer(Submission& submission, Stage stage, Case& test_case) {
    if (test_case.answer == Case::Answer::traced) test_case.answer = Case::Answer::unknown;
    try {
        submission.search.problem.add_answer(Lane::main, test_case);
        return true;
    } catch (const ReferenceCrash& crash) {
        submission.note_reference_crash(stage, crash);
        return false;
    }
}

Entry follow_up_sanitized(Submission& submission, Evaluator& sanitized, Failure seen) {
    Case& test_case = seen.test_case;
    if (!add_trusted_answer(submission, Stage::sanitized, test_case)) return {Standing::unjudged};
    if (seen.verdict() == Verdict::crash && !sanitized.is_discredited()) {
        if (!locate_fault(submission, test_case).empty())
            return follow_up_suspect(submission, sanitized, test_case, seen);
        submission.result.notes.emplace_back(
            "the sanitizers stopped in none of its lines, so they may not work on this machine");
        sanitized.set_discredited(true);
    }
    // The sanitizers may be to blame for the bad ending, so the plain build decides.
    const Trial plain = submission.evaluator.run_fresh(Lane::main, test_case);
    return plain.failed() ? follow_up_plain(submission, {test_case, plain})
                          : Entry::of(test_case, plain);
}

/// Tracing changes a program's speed and layout, so the plain builds decide.
Entry follow_up_traced(Submission& submission, Case test_case) {
    if (!add_trusted_answer(submission, Stage::guided, test_case)) return {Standing::unjudged};
    const Trial plain = submission.evaluator.run(Lane::main, test_case);
    return plain.failed() ? follow_up_plain(submission, {test_case, plain})
                          : Entry::of(test_case, plain);
}

Entry follow_up(Submission& submission, Evaluator& evaluator, const Failure& seen) {
    if (evaluator.traced() || seen.test_case.answer == Case::Answer::traced)
        return follow_up_traced(submission, seen.test_case);
    return evaluator.sanitized() ? follow_up_sanitized(submission, evaluator, seen)
                                 : follow_up_plain(submission, seen);
}

/// Each given file gets a verdict, but only the first that fails is shrunk and explained.
Entry follow_up_given(Submission& submission, Evaluator& evaluator, const Failure& seen) {
    if (!submission.has_failed()) return follow_up(submission, evaluator, seen);
    if (seen.verdict() == Verdict::timeout) {
        return evaluator.must_finish(seen.test_case) ? failed_as(Verdict::timeout)
                                                     : Entry{Standing::unfinished, seen};
    }
    Failure fresh{seen.test_case, evaluator.run_fresh(Lane::main, seen.test_case)};
    if (is_disputed(submission, evaluator, fresh)) return {Standing::unjudged, fresh};
    if (!fresh.trial.failed()) return Entry::of(fresh.test_case, fresh.trial);
    return failed_as(seen.test_case.within_statement ? fresh.verdict()
                                                     : Verdict::outside_statement);
}

/// Handles overruns, disputes and reference crashes, which waited in case a clear failure came.
void follow_up_leftovers(Submission& submission) {
    Evaluator& evaluator = submission.evaluator;
    if (const std::optional<Failure> hang = if_it_never_finishes(submission))
        follow_up_suspect(submission, evaluator, hang->test_case, *hang);
    if (const std::optional<Failure> dispute = submission.ledger.dispute();
        dispute && !submission.has_failed()) {
        report(submission, evaluator, dispute->test_case, {Standing::unjudged, dispute});
        // A crash found while shrinking is a failure, whatever the reference does.
        const std::optional<Case> crashing = evaluator.shortest_case_with(Verdict::crash);
        if (crashing && !submission.has_failed()) {
            const Trial trial = evaluator.run_fresh(Lane::main, *crashing);
            if (trial.verdict == Verdict::crash)
                follow_up_suspect(submission, evaluator, *crashing, {*crashing, trial});
        }
    }
    if (!submission.has_failed()) submission.rethrow_reference_crash();
}

}  // namespace

void test_submissions(const Search& search, const std::vector<Stage>& stages,
                      const std::vector<Submission*>& submissions) {
    for (Submission* submission : submissions) submission->ledger.set_closed(false);
    run_stages(search, stages, submissions, {follow_up, follow_up_given});
    for (Submission* submission : submissions) {
        if (!submission->has_failed() && submission->evaluator.is_discredited()) {
            submission->forget_passes();
            run_stages(search, stages, {submission}, {follow_up, follow_up_given});
        }
        if (!submission->has_failed()) follow_up_leftovers(*submission);
        submission->ledger.set_closed(true);
    }
}

}  // namespace bycatch
