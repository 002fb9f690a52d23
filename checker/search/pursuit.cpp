#include "checker/search/pursuit.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "base/strings.hpp"

namespace bycatch {
namespace {

constexpr double kShrinkSeconds = 8;
constexpr double kHangShrinkSeconds = 5;
constexpr int kReplays = 16;
constexpr double kReplaySeconds = 0.15;

Failure failure_from(const Case& posed, Replay replay) {
    const Verdict verdict = replay.contradiction ? Verdict::flaky : replay.first.verdict;
    return {verdict, posed, std::move(replay.first), std::move(replay.contradiction)};
}

}  // namespace

std::int64_t affordable_runs(const Context& context, const Subject& subject) {
    constexpr std::int64_t kColdRuns = 2'800;
    const bool quick = subject.runner().is_warm() && !subject.sanitized();
    const auto runs = static_cast<double>(quick ? subject.program().warm_runs : kColdRuns);
    return static_cast<std::int64_t>(runs *
                                     std::max(1.0, context.settings.seconds.value_or(0) / 4));
}

Pursuit::Pursuit(const Context& context, Subject& subject,
                 std::function<void(const Failure&)> on_progress)
    : context_(context), subject_(subject), on_progress_(std::move(on_progress)) {}

std::optional<Failure> Pursuit::from_failure(const Case& posed, const Trial& suspicious) {
    std::optional<Failure> failure = confirm(posed, suspicious);
    if (!failure) return std::nullopt;
    if (failure->verdict == Verdict::timeout) return from_overrun(posed);
    on_progress_(*failure);
    if (!context_.settings.shrink) return failure;
    return failure->verdict == Verdict::flaky ? shrink_flaky(*failure) : shrink_steady(*failure);
}

std::optional<Failure> Pursuit::confirm(const Case& posed, const Trial& suspicious) {
    Failure failure =
        failure_from(posed, subject_.replay(Lane::main, posed, kReplays, kReplaySeconds));
    if (failure.verdict == Verdict::flaky) return failure;
    if (!suspicious.outcome.warm && suspicious.contradicts(failure.trial)) {
        return failure_from(posed, {suspicious, failure.trial});
    }
    if (subject_.runner().is_warm() &&
        (suspicious.outcome.warm || failure.verdict != Verdict::timeout)) {
        const Trial warm =
            suspicious.outcome.warm ? suspicious : subject_.try_case(Lane::main, posed);
        if (warm.verdict != failure.verdict) {
            subject_.runner().give_up_warm("a warm start changed the verdict on " + posed.origin);
        }
    }
    return failure.trial.failed() ? std::optional(failure) : std::nullopt;
}

Failure Pursuit::shrink_steady(const Failure& failure) {
    // A candidate that hangs is no use, and must not cost a full time limit to learn so.
    const double seconds =
        std::min(subject_.runner().limits().seconds,
                 2 * subject_.probe_seconds() + 4 * failure.trial.outcome.wall_seconds);
    const Test fails_alike = [&](Lane lane, const Case& candidate) {
        Trial trial = subject_.try_case(lane, candidate, seconds);
        return trial.verdict == failure.verdict ? std::optional(std::move(trial)) : std::nullopt;
    };
    Failure smallest = descend(failure, fails_alike, kShrinkSeconds).back();
    if (smallest.posed.input == failure.posed.input) return smallest;

    Replay replay = subject_.replay(Lane::main, smallest.posed, kReplays, kReplaySeconds);
    if (!replay.contradiction && replay.first.verdict != failure.verdict) {
        if (smallest.trial.outcome.warm) {
            subject_.runner().give_up_warm("a warm start changed the verdict on a smaller input");
            on_progress_(failure);
            return shrink_steady(failure);
        }
        replay = {smallest.trial, replay.first};
    }
    Failure confirmed = failure_from(smallest.posed, std::move(replay));
    confirmed.shrink_runs = smallest.shrink_runs;
    if (confirmed.verdict == failure.verdict) confirmed.minimality = smallest.minimality;
    return confirmed;
}

Failure Pursuit::shrink_flaky(const Failure& failure) {
    const Test varies = [&](Lane lane, const Case& candidate) {
        Replay replay = subject_.replay(lane, candidate, 8, 0.5);
        return replay.contradiction ? std::optional(std::move(replay.first)) : std::nullopt;
    };
    const Failure smallest = descend(failure, varies, kHangShrinkSeconds).back();
    // A pass proves nothing of a flaky program, so no minimality is claimed.
    Failure confirmed =
        failure_from(smallest.posed, subject_.replay(Lane::main, smallest.posed, 200, 2));
    if (confirmed.verdict != Verdict::flaky) confirmed = failure;
    confirmed.shrink_runs = smallest.shrink_runs;
    return confirmed;
}

/// Candidates get a short time, so that each that hangs costs little. One that misses it may only
/// be slow, so the input that is reported has then been given the full limit, alone.
std::optional<Failure> Pursuit::from_overrun(const Case& posed) {
    const Problem& problem = context_.problem;
    const auto is_verdict = [&](const Case& overrun) {
        return context_.settings.time_limit || problem.is_tiny(overrun.input);
    };
    const double probe = subject_.probe_seconds();
    std::atomic<bool> reached_tiny = is_verdict(posed);
    std::mutex mutex;
    std::optional<std::pair<Case, Trial>> other_failure;  // A slow program may be wrong as well.
    const Test overruns = [&](Lane lane, const Case& candidate) -> std::optional<Trial> {
        Trial trial = subject_.try_case(lane, candidate, probe);
        if (trial.verdict == Verdict::timeout) {
            if (is_verdict(candidate)) reached_tiny = true;
            return trial;
        }
        if (trial.failed()) {
            const std::lock_guard lock(mutex);
            if (!other_failure) other_failure.emplace(candidate, std::move(trial));
            if (!reached_tiny) oracle_->give_up();
            return std::nullopt;
        }
        // A hang takes all of its time or none. Time that falls with the size is slowness.
        if (!reached_tiny && trial.outcome.cpu_seconds > probe / 2) oracle_->give_up();
        return std::nullopt;
    };

    const auto listener = std::exchange(on_progress_, [](const Failure&) {});  // Not yet a failure.
    std::vector<Failure> steps{{Verdict::timeout, posed}};
    if (context_.settings.shrink || (posed.within_statement && !is_verdict(posed))) {
        steps = descend(steps.front(), overruns, kHangShrinkSeconds);
    }
    on_progress_ = listener;
    const std::int64_t runs = steps.back().shrink_runs;
    std::erase_if(steps, [&](const Failure& step) { return !is_verdict(step.posed); });

    const auto hangs = [&](Failure& step) {
        context_.show_status("giving the case its full time limit");
        step.trial = subject_.try_fresh(Lane::main, step.posed);
        step.shrink_runs = runs;
        return step.trial.verdict == Verdict::timeout;
    };
    if (steps.empty() && other_failure && context_.settings.shrink)
        return from_failure(other_failure->first, other_failure->second);
    if (steps.empty()) return std::nullopt;
    if (hangs(steps.back())) return steps.back();
    if (steps.size() == 1 || !hangs(steps.front())) return std::nullopt;
    // The steps get ever quicker, so those that overrun come first.
    const Stopwatch stopwatch;
    const auto finishes = std::partition_point(
        steps.begin() + 1, steps.end() - 1,
        [&](Failure& step) { return stopwatch.seconds() < kHangShrinkSeconds && hangs(step); });
    return *(finishes - 1);
}

std::vector<Failure> Pursuit::descend(const Failure& failure, const Test& still_fails,
                                      double seconds) {
    using Answer = shrink::Oracle::Answer;
    std::vector<Failure> steps{failure};
    std::mutex mutex;
    std::map<std::string, Failure> found;
    const auto test = [&](Lane lane, const std::string& input) {
        std::optional<Case> candidate = context_.problem.pose(lane, input);
        if (!candidate) return Answer::invalid;
        candidate->origin = "a smaller input";
        std::optional<Trial> trial = still_fails(lane, *candidate);
        if (!trial) return Answer::passes;
        const std::lock_guard lock(mutex);
        found.insert_or_assign(input,
                               Failure{failure.verdict, std::move(*candidate), std::move(*trial)});
        return Answer::fails;
    };
    const auto on_smaller = [&](const std::string& input) {
        // Only a timeout's steps are looked at again; outputs can be large.
        if (failure.verdict != Verdict::timeout) steps.clear();
        steps.push_back(std::move(found.at(input)));
        found.clear();
        steps.back().shrink_runs = oracle_->runs();
        const Scale scale = context_.problem.scale_of(input);
        context_.show_status("shrinking, now at " + text::counted(scale.count, scale.noun));
        on_progress_(steps.back());
    };
    context_.show_status("shrinking");
    const shrink::Budget budget{affordable_runs(context_, subject_),
                                std::max(seconds, context_.settings.seconds.value_or(0))};
    shrink::Oracle oracle(context_.pool, test, budget, on_smaller);
    oracle_ = &oracle;
    Sentences minimality = context_.problem.shrink(failure.posed, oracle);
    oracle_ = nullptr;
    // Passing within a short time says nothing of the full limit, nor overrunning it of a hang.
    if (failure.verdict != Verdict::timeout) steps.back().minimality = std::move(minimality);
    if (oracle.out_of_time()) {
        steps.back().minimality.push_back(
            fmt::format("The search was stopped after {:g} s, so a smaller input may fail too; "
                        "--time buys more.",
                        budget.seconds));
    }
    steps.back().shrink_runs = oracle.runs();
    return steps;
}

}  // namespace bycatch
