#include "checker/search/evaluator.hpp"

#include <algorithm>
#include <utility>

#include "checker/toolchain/cxx/sanitizers.hpp"

namespace bycatch {

Evaluator::Evaluator(const Search& search, Ledger& ledger, std::unique_ptr<exec::Runner> runner,
                     Instrumentation instrumentation)
    : search_(search),
      ledger_(ledger),
      runner_(std::move(runner)),
      instrumentation_(instrumentation) {}

exec::Limits Evaluator::limits_for(const Search& search, const exec::Program& program,
                                   Instrumentation instrumentation) {
    return {.seconds =
                search.settings.time_limit.value_or(program.allowance.seconds) *
                (instrumentation == Instrumentation::sanitizers ? budgets::kSanitizerSlowdown : 1),
            .megabytes = search.settings.megabytes.value_or(program.allowance.megabytes),
            .output_bytes = search.problem.limits.output_bytes};
}

Trial Evaluator::start(Lane lane, const Case& test_case, std::int64_t number, bool fresh) {
    ledger_.open_entry();
    Trial trial = judged(lane, test_case, 0, fresh);
    const bool audited = trial.outcome.warm && !trial.failed() && program().is_audited(number);
    return audited ? run_fresh(lane, test_case) : trial;
}

Trial Evaluator::run(Lane lane, const Case& test_case, double seconds) {
    return judged(lane, test_case, seconds, /*fresh=*/false);
}

Trial Evaluator::run_fresh(Lane lane, const Case& test_case, double seconds) {
    return judged(lane, test_case, seconds, /*fresh=*/true);
}

Failure Evaluator::repeat(Lane lane, const Case& test_case, const budgets::Budget& budget,
                          bool fresh) {
    const Stopwatch stopwatch(search_.clock);
    Failure repeated{test_case, judged(lane, test_case, 0, fresh)};
    for (int done = 1; done < budget.count && repeated.verdict() != Verdict::timeout; ++done) {
        const double seconds =
            std::max(budget.seconds, done == 1 && fresh ? budgets::kSecondRepeatSeconds : 0);
        if (stopwatch.seconds() >= seconds) break;
        Trial again = judged(lane, test_case, 0, fresh);
        if (!contradict(again, repeated.trial)) continue;
        if (!repeated.trial.failed()) std::swap(repeated.trial, again);
        repeated.contradiction = std::move(again);
        break;
    }
    return repeated;
}

bool Evaluator::varies_when_warm(const Case& test_case, const Trial& seen) {
    if (!runner_->is_warm() || seconds_of(seen.outcome) > budgets::kSecondRepeatSeconds)
        return false;
    const Failure warm = repeat(Lane::main, test_case, budgets::kWarmRepeats, /*fresh=*/false);
    return warm.contradiction || (seen.outcome.warm && contradict(seen, warm.trial));
}

Failure Evaluator::reproduce(const Case& test_case, const Trial& seen) {
    Failure fresh = repeat(Lane::main, test_case, budgets::kRepeats);
    if (fresh.verdict() == Verdict::timeout) {
        // The earlier run failed just within the limit, and this run just missed the limit.
        const Trial longer =
            seen.outcome.warm ? run_fresh(Lane::main, test_case, 2 * seconds_for(test_case)) : seen;
        if (longer.failed()) fresh.trial = longer;
        return fresh;
    }
    if (!fresh.contradiction && varies_when_warm(test_case, seen))
        fresh = repeat(Lane::main, test_case, budgets::kInsistentRepeats);
    if (fresh.contradiction) return fresh;
    if (!seen.outcome.warm && contradict(seen, fresh.trial)) return {test_case, seen, fresh.trial};

    const bool can_compare = seen.outcome.warm || runner_->is_warm();
    if (can_compare &&
        (seen.outcome.warm ? seen : run(Lane::main, test_case)).verdict != fresh.trial.verdict)
        give_up_warm(test_case);
    return fresh;
}

void Evaluator::give_up_warm(const Case& test_case) {
    runner_->give_up_warm("a warm start changed the verdict on " + test_case.origin);
    is_discredited_ = true;
}

bool Evaluator::must_finish(const Case& test_case) const {
    const Problem& problem = search_.problem;
    if (search_.settings.time_limit) return true;
    if (test_case.answer == Case::Answer::too_hard) return false;
    if (problem.limits.are_stated && !test_case.may_exceed_the_judges)
        return test_case.reference_seconds <= problem.limits.allowance.seconds;
    // Without a reference, nothing shows that a short input with large numbers can be done at all.
    return problem.limits.is_tiny(test_case.input) &&
           (test_case.answer != Case::Answer::none ||
            is_trivial(test_case.size.empty() ? problem.measures.of(test_case.input)
                                              : test_case.size));
}

exec::Limits Evaluator::limits() const {
    exec::Limits limits = runner_->limits();
    limits.seconds *= extension_;
    return limits;
}

double Evaluator::seconds_for(const Case& test_case) const {
    if (traced()) return probe_seconds();
    const double limit = limits().seconds;
    if (search_.settings.time_limit || sanitized()) return limit;
    const double allowed =
        limit * (search_.problem.limits.are_stated ? budgets::kStatedLimitMargin : 1);
    if (must_finish(test_case)) return allowed;
    return std::max({allowed, budgets::kGraceSeconds,
                     budgets::kTimesTheReference * test_case.reference_seconds});
}

bool Evaluator::extend_limit(double seconds) {
    const double extension = seconds / search_.problem.limits.allowance.seconds;
    if (extension <= extension_) return false;
    extension_ = extension;
    return true;
}

double Evaluator::probe_seconds() const {
    const double slowdown = sanitized() ? budgets::kSanitizerSlowdown : 1;
    return std::min(program().allowance.seconds * budgets::kProbeShare * slowdown,
                    runner_->limits().seconds);
}

double Evaluator::seconds_for_variations(const Failure& failure) const {
    return std::min(seconds_for(failure.test_case),
                    2 * probe_seconds() + 4 * failure.trial.outcome.wall_seconds);
}

std::int64_t Evaluator::affordable_runs() const {
    const bool quick = runner_->is_warm() && !sanitized();
    const auto runs = static_cast<double>(quick ? program().warm_runs : budgets::kColdRuns);
    const double bought = search_.settings.seconds.value_or(0) / budgets::kSecondsThatBuyMore;
    return static_cast<std::int64_t>(runs * std::max(1.0, bought));
}

std::optional<Case> Evaluator::shortest_case_with(Verdict verdict) const {
    const std::lock_guard lock(mutex_);
    const auto found = shortest_failing_.find(verdict);
    return found == shortest_failing_.end() ? std::nullopt : std::optional(found->second);
}

void Evaluator::remember(const Case& test_case, Verdict verdict) {
    if (verdict != Verdict::crash && verdict != Verdict::wrong_answer) return;
    const std::lock_guard lock(mutex_);
    Case& shortest = shortest_failing_.try_emplace(verdict, test_case).first->second;
    const auto order = [](const Case& one) {
        return std::pair<std::size_t, std::string_view>(one.input.size(), one.input);
    };
    if (order(test_case) < order(shortest)) shortest = test_case;
}

Trial Evaluator::judged(Lane lane, const Case& test_case, double seconds, bool fresh) {
    const double allowed = seconds > 0 ? seconds : seconds_for(test_case);
    const auto launch = [&](const exec::Job& job) {
        return fresh ? runner_->run_fresh(lane, job, allowed) : runner_->run(lane, job, allowed);
    };
    Trial trial;
    if (sanitized()) {
        trial.outcome = search_.problem.judge->execute(lane, test_case, launch);
        if (!trial.outcome.succeeded())
            trial.verdict =
                toolchain::has_finding(trial.outcome) ? Verdict::crash : Verdict::inconclusive;
    } else {
        trial = search_.problem.judge->run(lane, test_case, launch);
    }
    // Testing first avoids a write for every case, and so cache-line contention between lanes.
    if (!has_finished_a_case_ && !trial.outcome.timed_out()) has_finished_a_case_ = true;
    return trial;
}

bool Evaluator::contradict(const Trial& one, const Trial& other) const {
    if (one.verdict == Verdict::timeout || other.verdict == Verdict::timeout) return false;
    if (one.verdict != other.verdict) return true;
    return one.verdict == Verdict::wrong_answer &&
           !search_.problem.judge->same_output(one.outcome.out, other.outcome.out);
}

double seconds_of(const exec::Outcome& outcome) {
    // An in-process host reports no CPU time, and sampling misses a short case. Wall time is used
    // then, capped at the longest run that sampling could have missed.
    constexpr double kLongestUnseen = 0.025;
    return outcome.cpu_seconds > 0 ? outcome.cpu_seconds
                                   : std::min(outcome.wall_seconds, kLongestUnseen);
}

}  // namespace bycatch
