#include "checker/search/find/overrun.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "checker/search/find/cliff.hpp"
#include "checker/search/shrink/descent.hpp"

namespace bycatch {
namespace {

/// Reruns a case in a fresh process with its full time limit, while nothing else runs.
Failure with_full_time(Submission& submission, Failure step, double at_least = 0) {
    Evaluator& evaluator = submission.evaluator;
    submission.search.show_status("giving the case its full time limit");
    step.trial = evaluator.run_fresh(Lane::main, step.test_case,
                                     std::max(at_least, evaluator.seconds_for(step.test_case)));
    return step;
}

struct Overruns {
    std::vector<Failure> steps;  ///< Ever smaller cases that overrun the probe and must finish.
    std::optional<Cliff> cliff;
    std::optional<Failure> other_failure;
    std::int64_t runs = 0;
};

/// Shrinks under a short time, the probe, so that each candidate that hangs costs little.
Overruns shrink_overrun(Submission& submission, const Case& test_case) {
    const Search& search = submission.search;
    Evaluator& evaluator = submission.evaluator;
    const double probe = evaluator.probe_seconds();
    Overruns found;
    if (evaluator.must_finish(test_case)) found.steps.push_back({test_case});
    if (found.steps.empty() ? !test_case.within_statement : !search.settings.shrinks) return found;

    // Until a case that must finish has overrun, a slow pass or another failure ends the descent. A
    // hang takes all of the time or almost none, so a slow pass means that the program is slow.
    CliffWatch watch(test_case);
    const auto test = [&](Lane lane, const Case& candidate) -> std::optional<Failure> {
        Trial trial = evaluator.run(lane, candidate, probe);
        const bool is_slow = !trial.outcome.first_on_host &&
                             trial.outcome.cpu_seconds > budgets::kSlowShareOfProbe * probe;
        if (!trial.failed()) watch.note_pass(candidate.input, seconds_of(trial.outcome));
        if (trial.verdict != Verdict::timeout &&
            !((trial.failed() || is_slow) && found.steps.empty()))
            return std::nullopt;
        return Failure{candidate, std::move(trial)};
    };
    const auto on_step = [&](Failure step) {
        if (step.verdict() != Verdict::timeout) {
            if (step.trial.failed()) found.other_failure = std::move(step);
            return false;
        }
        watch.note_step(step.test_case);
        if (evaluator.must_finish(step.test_case)) found.steps.push_back(std::move(step));
        return true;
    };
    const double seconds =
        std::max(budgets::kUnsteadyShrinkSeconds, search.settings.seconds.value_or(0));
    const Descent descent{
        .test = test, .on_step = on_step, .seconds = seconds, .needs_answers = false};
    found.runs = descent.run(search, evaluator, test_case).runs;
    found.cliff = watch.cliff();
    return found;
}

/// Bisects the steps for the smallest that still fails in its full time. If none does, the result
/// is the pass of the largest.
Failure smallest_to_fail(Submission& submission, std::vector<Failure> steps) {
    const auto fails = [&](Failure& step) {
        step = with_full_time(submission, std::move(step));
        return step.trial.failed();
    };
    if (fails(steps.back())) return steps.back();
    if (steps.size() == 1 || !fails(steps.front())) return steps.front();
    const Stopwatch stopwatch(submission.search.clock);
    const auto passing =
        std::partition_point(steps.begin() + 1, steps.end() - 1, [&](Failure& step) {
            return stopwatch.seconds() < budgets::kUnsteadyShrinkSeconds && fails(step);
        });
    return *(passing - 1);
}

Failure try_cliff(Submission& submission, const Cliff& cliff) {
    Failure tried =
        with_full_time(submission, {cliff.overrun}, budgets::kCliffRatio * cliff.neighbour_seconds);
    if (tried.verdict() == Verdict::timeout)
        tried.trial.remark =
            fmt::format("With an item fewer or a value changed, it ends within {:.0f} ms.",
                        std::ceil(1000 * cliff.neighbour_seconds));
    return tried;
}

}  // namespace

std::optional<Failure> look_into_overrun(Submission& submission, const Failure& seen) {
    Evaluator& evaluator = submission.evaluator;
    const Case& test_case = seen.test_case;
    if (!evaluator.must_finish(test_case)) {
        // One proof of slowness is enough, unless this input is at most half as long.
        const std::optional<Failure>& known = submission.ledger.unfinished();
        if (known && 2 * test_case.input.size() > known->test_case.input.size())
            return std::nullopt;
        if (seen.trial.outcome.warm) {
            Failure fresh = with_full_time(submission, seen);
            if (!fresh.trial.failed()) evaluator.give_up_warm(test_case);
            if (fresh.verdict() != Verdict::timeout) return fresh;
        }
    }

    Overruns overruns = shrink_overrun(submission, test_case);
    if (overruns.other_failure) return overruns.other_failure;
    Failure found;
    if (!overruns.steps.empty()) found = smallest_to_fail(submission, std::move(overruns.steps));
    if (!found.trial.failed() && evaluator.must_finish(test_case) && seen.trial.outcome.warm) {
        evaluator.give_up_warm(test_case);
        return found;
    }
    if (!found.trial.failed() && overruns.cliff) found = try_cliff(submission, *overruns.cliff);
    found.shrink_runs = overruns.runs;
    return found.trial.failed() ? std::optional(found) : std::nullopt;
}

std::optional<Failure> if_it_never_finishes(Submission& submission) {
    const std::optional<Failure>& unfinished = submission.ledger.unfinished();
    if (!unfinished || submission.evaluator.has_finished_a_case()) return std::nullopt;
    const Failure fresh =
        unfinished->trial.outcome.warm ? with_full_time(submission, *unfinished) : *unfinished;
    return fresh.trial.failed() ? std::optional(fresh) : std::nullopt;
}

}  // namespace bycatch
