#include "checker/search/overrun.hpp"

#include <algorithm>

#include "checker/search/descent.hpp"

namespace bycatch {
namespace {

/// Gives a case all the time that it may have, with nothing else running.
void give_full_time(Submission& submission, Failure& step) {
    const Search& search = submission.search;
    const bool margin = search.problem.limits.are_stated && !search.settings.time_limit;
    search.show_status("giving the case its full time limit");
    step.trial = submission.solution.try_fresh(
        Lane::main, step.posed,
        submission.solution.runner().limits().seconds * (margin ? budgets::kStatedLimitMargin : 1));
}

bool is_slow(const Solution& solution, const exec::Outcome& finished) {
    return finished.cpu_seconds > budgets::kSlowShareOfProbe * solution.probe_seconds();
}

bool was_slow_on_far_smaller(const Submission& submission, const Case& posed) {
    const Scale scale = submission.search.problem.limits.scale_of(posed.input);
    return submission.slowness.from_scale <= scale.count / budgets::kFarSmaller;
}

/// Only where the report will tell of the program's slowness without this case.
bool is_likely_to_overrun(const Submission& submission, const Case& posed) {
    const std::optional<Case>& unfinished = submission.result.unfinished_case;
    if (unfinished && posed.input.size() >= unfinished->input.size() &&
        submission.solution.has_finished_a_case()) {
        return true;
    }
    return submission.slowness.has_slow_passes() && submission.search.measures_heaviest() &&
           was_slow_on_far_smaller(submission, posed);
}

/// Not for a program so slow that every part of the case overruns the probe, hang or not. Its slow
/// pass is repeated first, since one may have been the machine's doing.
bool probe_can_tell(Submission& submission, const Case& posed) {
    if (!was_slow_on_far_smaller(submission, posed)) return true;
    Solution& solution = submission.solution;
    const auto repeated = [&] {
        const Case& slow = submission.slowness.smallest_pass;
        return solution.try_quickly(Lane::main, slow, solution.probe_seconds()).outcome;
    };
    const exec::Outcome again = repeated();
    return (again.first_on_host ? repeated() : again).cpu_seconds <
           budgets::kStillSlowShareOfProbe * solution.probe_seconds();
}

struct Overruns {
    std::vector<Failure> steps;  ///< Ever smaller cases that overrun the probe and must finish.
    std::optional<Failure> other_failure;
};

/// Shrinks under a short time, so that each candidate that hangs costs little.
Overruns shrink_overrun(Submission& submission, const Case& posed) {
    const Search& search = submission.search;
    Solution& solution = submission.solution;
    const double probe = solution.probe_seconds();
    Overruns found;
    if (must_finish(submission, posed)) found.steps.push_back({posed});
    const bool worth_shrinking = found.steps.empty()
                                     ? posed.within_statement && probe_can_tell(submission, posed)
                                     : search.settings.shrinks;
    if (!worth_shrinking) return found;

    // Until a case that must finish has overrun, anything but a quick pass ends the descent: a
    // hang takes all of its time or none, and time that falls with the size is slowness.
    const auto test = [&](Lane lane, const Case& candidate) -> std::optional<Failure> {
        Trial trial = solution.try_quickly(lane, candidate, probe);
        const bool telling = trial.failed() || is_slow(solution, trial.outcome);
        if (trial.verdict != Verdict::timeout && !(telling && found.steps.empty()))
            return std::nullopt;
        return Failure{candidate, std::move(trial)};
    };
    const auto on_step = [&](Failure step) {
        if (step.verdict() != Verdict::timeout) {
            if (step.trial.failed()) found.other_failure = std::move(step);
            return false;
        }
        if (must_finish(submission, step.posed)) found.steps.push_back(std::move(step));
        return true;
    };
    const double seconds =
        std::max(budgets::kUnsteadyShrinkSeconds, search.settings.seconds.value_or(0));
    const std::int64_t runs = Descent{.test = test, .on_step = on_step, .seconds = seconds}
                                  .run(search, solution, posed)
                                  .runs;
    for (Failure& step : found.steps) step.shrink_runs = runs;
    return found;
}

/// Of steps that get ever quicker, the last that fails in its full time; or else the first.
Failure last_to_fail(Submission& submission, std::vector<Failure> steps) {
    const auto fails = [&](Failure& step) {
        give_full_time(submission, step);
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

}  // namespace

bool must_finish(const Submission& submission, const Case& posed) {
    const ProblemLimits& limits = submission.search.problem.limits;
    if (submission.search.settings.time_limit) return true;
    if (posed.answer == Case::Answer::too_hard) return false;
    if (limits.are_stated) return posed.reference_seconds <= limits.allowance.seconds;
    return limits.scale_of(posed.input).count <= limits.tiny;
}

double patience_for(const Submission& submission, const Case& posed) {
    const Search& search = submission.search;
    const ProblemLimits& limits = search.problem.limits;
    const bool hurries = search.settings.shrinks && !search.settings.time_limit &&
                         !submission.slowness.overruns_tiny_inputs &&
                         must_finish(submission, posed) &&
                         limits.scale_of(posed.input).count <= limits.tiny;
    return hurries
               ? std::min(budgets::kPatienceSeconds, submission.solution.runner().limits().seconds)
               : 0;
}

void note_speed(Submission& submission, const Case& posed, const exec::Outcome& passed) {
    const Solution& solution = submission.solution;
    const bool paid_for_a_start =
        passed.first_on_host || (!passed.warm && solution.runner().is_warm());
    if (paid_for_a_start || !is_slow(solution, passed)) return;
    Slowness& slowness = submission.slowness;
    const Scale scale = submission.search.problem.limits.scale_of(posed.input);
    if (scale.count < slowness.from_scale) {
        slowness.from_scale = scale.count;
        slowness.smallest_pass = posed;
    }
    slowness.longest_pass_seconds =
        std::max(slowness.longest_pass_seconds.load(), passed.cpu_seconds);
}

std::optional<double> ration_for(const Submission& submission, const Case& posed,
                                 double seconds_left) {
    if (!is_likely_to_overrun(submission, posed) || must_finish(submission, posed))
        return std::nullopt;
    const double seconds =
        std::max({budgets::kShareOfTimeLeft * seconds_left,
                  budgets::kTimesTheLongestPass * submission.slowness.longest_pass_seconds,
                  submission.solution.probe_seconds()});
    return seconds < submission.solution.runner().limits().seconds ? std::optional(seconds)
                                                                   : std::nullopt;
}

std::optional<Failure> look_into_overrun(Submission& submission, const Case& posed) {
    const bool is_bound = must_finish(submission, posed);
    // Finding a program slow once is enough. After that, a case first shows whether it finishes.
    if (!is_bound && submission.slowness.overruns_large_inputs) return std::nullopt;
    if (is_bound && submission.slowness.overruns_tiny_inputs) {
        Failure retried{posed};
        give_full_time(submission, retried);
        if (retried.verdict() != Verdict::timeout) return retried;
    }

    Overruns overruns = shrink_overrun(submission, posed);
    if (overruns.other_failure) return overruns.other_failure;
    std::optional<Failure> found;
    if (!overruns.steps.empty()) found = last_to_fail(submission, std::move(overruns.steps));
    if (found && found->trial.failed()) return found;
    (is_bound ? submission.slowness.overruns_tiny_inputs
              : submission.slowness.overruns_large_inputs) = true;
    return is_bound ? found : std::nullopt;
}

std::optional<Failure> if_it_never_finishes(Submission& submission) {
    const std::optional<Case>& unfinished = submission.result.unfinished_case;
    if (!unfinished || submission.solution.has_finished_a_case()) return std::nullopt;
    Failure failure{*unfinished};
    give_full_time(submission, failure);
    return failure.trial.failed() ? std::optional(failure) : std::nullopt;
}

}  // namespace bycatch
