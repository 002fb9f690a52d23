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

/// A package may derive its limit from its right solutions. Timing them all is slow, so that waits
/// for an overrun. Returns whether the limit has risen.
bool raise_to_derived_limit(Submission& submission, const Case& test_case) {
    const Search& search = submission.search;
    const auto& derived_from = search.problem.limits.derived_from;
    if (search.settings.time_limit || !derived_from ||
        !submission.evaluator.extend_limit(derived_from(test_case)))
        return false;
    submission.result.allowance.seconds = submission.evaluator.limits().seconds;
    return true;
}

struct Overruns {
    std::vector<Failure> steps;  ///< Ever smaller cases that overrun the probe and must finish.
    std::optional<Cliff> cliff;
    std::optional<Failure> other_failure;
    std::int64_t runs = 0;
};

/// Shrinks under a short time, the probe, so that each candidate that hangs costs little.
Overruns shrink_overrun(Submission& submission, const Case& test_case, double probe,
                        double seconds) {
    const Search& search = submission.search;
    Evaluator& evaluator = submission.evaluator;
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
    const Descent descent{
        .test = test, .on_step = on_step, .seconds = seconds, .needs_answers = false};
    found.runs = descent.run(search, evaluator, test_case).runs;
    found.cliff = watch.cliff();
    return found;
}

struct Threshold {
    Failure failure;              ///< A pass, on the largest step, if no step failed.
    bool has_slow_steps = false;  ///< A smaller step finished in its full time.
};

/// Finds a small step that still fails in its full time. A pass costs less than a failure, and ever
/// less for smaller steps, so they are tried from the smallest, in strides that double.
Threshold smallest_to_fail(Submission& submission, const std::vector<Failure>& steps) {
    Threshold found;
    for (std::size_t above = 0, stride = 1;; above += stride, stride *= 2) {
        const std::size_t index = steps.size() - 1 - std::min(above, steps.size() - 1);
        found.failure = with_full_time(submission, steps[index]);
        if (found.failure.trial.failed() || index == 0) return found;
        found.has_slow_steps = true;
    }
}

/// The probe also keeps inputs that are merely slow, so shrinking may have dropped the one test
/// that overruns in favour of such a one. This starts again, with the full limit as the probe.
Failure shrunk_past_slow_steps(Submission& submission, const Threshold& found, std::int64_t& runs) {
    const Search& search = submission.search;
    const double limit = submission.evaluator.seconds_for(found.failure.test_case);
    if (found.failure.verdict() != Verdict::timeout || !found.has_slow_steps) return found.failure;
    const double seconds =
        std::max(budgets::kUnsteadyShrinkSeconds, budgets::kLimitsToShrinkAgain * limit);
    Overruns again = shrink_overrun(submission, found.failure.test_case, limit,
                                    std::max(seconds, search.settings.seconds.value_or(0)));
    runs += again.runs;
    if (again.steps.size() < 2) return found.failure;
    Failure smallest = with_full_time(submission, again.steps.back());
    // The last step lies just at the limit, and may pass this time.
    if (!smallest.trial.failed() && again.steps.size() > 2)
        smallest = with_full_time(submission, again.steps[again.steps.size() - 2]);
    return smallest.trial.failed() ? smallest : found.failure;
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
    const bool decides_the_verdict =
        evaluator.must_finish(test_case) || !submission.ledger.unfinished();
    if (decides_the_verdict && raise_to_derived_limit(submission, test_case)) {
        Failure again = with_full_time(submission, seen);
        if (again.verdict() != Verdict::timeout) return again;
    }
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

    Overruns overruns = shrink_overrun(
        submission, test_case, evaluator.probe_seconds(),
        std::max(budgets::kUnsteadyShrinkSeconds, submission.search.settings.seconds.value_or(0)));
    if (overruns.other_failure) return overruns.other_failure;
    Failure found;
    if (!overruns.steps.empty())
        found = shrunk_past_slow_steps(submission, smallest_to_fail(submission, overruns.steps),
                                       overruns.runs);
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
