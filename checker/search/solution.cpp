#include "checker/search/solution.hpp"

#include <algorithm>
#include <utility>

#include "checker/toolchain/sanitizers.hpp"

namespace bycatch {

Solution::Solution(const Search& search, std::unique_ptr<exec::Runner> runner, bool sanitized)
    : search_(search), runner_(std::move(runner)), sanitized_(sanitized) {}

exec::Limits Solution::limits_for(const Search& search, const exec::Program& program,
                                  bool sanitized) {
    return {.seconds = search.settings.time_limit.value_or(program.allowance.seconds) *
                       (sanitized ? budgets::kSanitizerSlowdown : 1),
            .megabytes = search.settings.megabytes.value_or(program.allowance.megabytes),
            .output_bytes = search.problem.limits.output_bytes};
}

Trial Solution::try_quickly(Lane lane, const Case& posed, double seconds) {
    return judged(lane, posed,
                  [&](const exec::Job& job) { return runner_->run(lane, job, seconds); });
}

Trial Solution::try_fresh(Lane lane, const Case& posed, double seconds) {
    return judged(lane, posed,
                  [&](const exec::Job& job) { return runner_->run_fresh(lane, job, seconds); });
}

Trial Solution::try_audited(Lane lane, const Case& posed, std::int64_t number, double seconds) {
    Trial trial = try_quickly(lane, posed, seconds);
    const bool audited = trial.outcome.warm && !trial.failed() && program().is_audited(number);
    return audited ? try_fresh(lane, posed) : trial;
}

Trial Solution::judge(Lane lane, const Case& posed, const exec::Outcome& outcome) {
    return judged(lane, posed, [&](const exec::Job&) { return outcome; });
}

Failure Solution::repeat(Lane lane, const Case& posed, const budgets::Budget& budget) {
    const Stopwatch stopwatch(search_.clock);
    Failure repeated{posed, try_fresh(lane, posed)};
    for (int done = 1; done < budget.count && repeated.verdict() != Verdict::timeout; ++done) {
        const double seconds =
            std::max(budget.seconds, done == 1 ? budgets::kSecondRepeatSeconds : 0);
        if (stopwatch.seconds() >= seconds) break;
        Trial again = try_fresh(lane, posed);
        if (!contradict(again, repeated.trial)) continue;
        if (!repeated.trial.failed()) std::swap(repeated.trial, again);
        repeated.contradiction = std::move(again);
        break;
    }
    return repeated;
}

Failure Solution::reproduce(const Case& posed, const Trial& seen) {
    Failure fresh = repeat(Lane::main, posed, budgets::kRepeats);
    if (fresh.verdict() == Verdict::timeout) {
        // The failure came just within the limit, and this run just missed it.
        fresh.trial =
            seen.outcome.warm ? try_fresh(Lane::main, posed, 2 * runner_->limits().seconds) : seen;
        return fresh;
    }
    if (fresh.contradiction) return fresh;
    if (!seen.outcome.warm && contradict(seen, fresh.trial)) return {posed, seen, fresh.trial};

    const bool can_compare = seen.outcome.warm || runner_->is_warm();
    if (can_compare && (seen.outcome.warm ? seen : try_quickly(Lane::main, posed)).verdict !=
                           fresh.trial.verdict) {
        runner_->give_up_warm("a warm start changed the verdict on " + posed.origin);
        warm_starts_misled_ = true;
    }
    return fresh;
}

double Solution::probe_seconds() const {
    const double slowdown = sanitized_ ? budgets::kSanitizerSlowdown : 1;
    return std::min(program().allowance.seconds * budgets::kProbeShare * slowdown,
                    runner_->limits().seconds);
}

double Solution::measuring_seconds() const {
    return search_.settings.time_limit.value_or(
        std::max(runner_->limits().seconds, budgets::kMeasuringSeconds));
}

double Solution::seconds_for_variations(const Failure& failure) const {
    return std::min(runner_->limits().seconds,
                    2 * probe_seconds() + 4 * failure.trial.outcome.wall_seconds);
}

std::int64_t Solution::affordable_runs() const {
    const bool quick = runner_->is_warm() && !sanitized_;
    const auto runs = static_cast<double>(quick ? program().warm_runs : budgets::kColdRuns);
    const double bought = search_.settings.seconds.value_or(0) / budgets::kSecondsThatBuyMore;
    return static_cast<std::int64_t>(runs * std::max(1.0, bought));
}

std::optional<Case> Solution::shortest_case_with(Verdict verdict) const {
    const std::lock_guard lock(mutex_);
    const auto found = shortest_failing_.find(verdict);
    return found == shortest_failing_.end() ? std::nullopt : std::optional(found->second);
}

void Solution::remember(const Case& posed, Verdict verdict) {
    if (verdict != Verdict::crash && verdict != Verdict::wrong_answer) return;
    const std::lock_guard lock(mutex_);
    Case& shortest = shortest_failing_.try_emplace(verdict, posed).first->second;
    const auto order = [](const Case& one) {
        return std::pair<std::size_t, std::string_view>(one.input.size(), one.input);
    };
    if (order(posed) < order(shortest)) shortest = posed;
}

Trial Solution::judged(Lane lane, const Case& posed, const Judge::Launch& launch) {
    Trial trial;
    if (sanitized_) {
        trial.outcome = launch({posed.input});
        if (toolchain::has_finding(trial.outcome)) trial.verdict = Verdict::crash;
    } else {
        trial = search_.problem.judge->run(lane, posed, launch);
    }
    // A write for every case would keep taking the cache line from the other lanes.
    if (!has_finished_a_case_ && !trial.outcome.timed_out()) has_finished_a_case_ = true;
    return trial;
}

bool Solution::contradict(const Trial& one, const Trial& other) const {
    if (one.verdict == Verdict::timeout || other.verdict == Verdict::timeout) return false;
    if (one.verdict != other.verdict) return true;
    return one.verdict == Verdict::wrong_answer &&
           !search_.problem.judge->same_output(one.outcome.out, other.outcome.out);
}

}  // namespace bycatch
