#include "checker/search/scan.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

#include "checker/search/describe.hpp"
#include "checker/search/overrun.hpp"

namespace bycatch {
namespace {

struct StageTraits {
    const char* title;
    bool counts_as_cases = false;
    bool may_drop_cases = false;  ///< Nobody chose them, and nothing is claimed of them all.
};

const StageTraits& traits_of(Stage stage) {
    static constexpr std::array<StageTraits, 9> kTraits{{
        {"saved cases"},
        {.title = "given cases", .counts_as_cases = true},
        {.title = "fixed tests", .counts_as_cases = true},
        {.title = "generated cases", .counts_as_cases = true, .may_drop_cases = true},
        {.title = "extra cases", .may_drop_cases = true},
        {"every small input"},
        {.title = "cases at the limits", .may_drop_cases = true},
        {"under the sanitizers"},
        {"time and memory"},
    }};
    return kTraits.at(static_cast<std::size_t>(stage));
}

}  // namespace

bool Scan::Run::is_suspicious() const {
    return thrown || std::any_of(trials.begin(), trials.end(),
                                 [](const auto& trial) { return trial && trial->failed(); });
}

Scan::Scan(const Search& search, Stage stage, CaseSource source, std::vector<Tally> tallies,
           FollowUp follow_up)
    : search_(search),
      stage_(stage),
      source_(std::move(source)),
      tallies_(std::move(tallies)),
      follow_up_(std::move(follow_up)),
      cases_before_(tallies_.front().submission->result.cases) {}

bool Scan::is_in(const Tally& tally) const {
    return !tally.has_left && (stage_ == Stage::given || !tally.submission->has_failed());
}

bool Scan::anybody_is_left() const {
    return std::any_of(tallies_.begin(), tallies_.end(),
                       [&](const Tally& tally) { return is_in(tally); });
}

bool Scan::is_worth_a_head_start(double seconds_left) const {
    if (stage_ != Stage::generated || tallies_.size() != 1 || search_.pool.lanes() == 1)
        return false;
    const Submission& submission = *tallies_.front().submission;
    return submission.slowness.longest_pass_seconds > budgets::kSecondsWorthAHeadStart &&
           submission.head_start.has_more() && search_.measures_heaviest() &&
           !submission.result.unfinished_case &&
           seconds_left > submission.solution.measuring_seconds() / 2;
}

void Scan::advance(std::int64_t cases, double seconds) {
    const std::int64_t last = std::min(source_.size, next_ - 1 + cases);
    while (anybody_is_left() && next_ <= last && seconds_ < seconds) {
        run_until_suspicious(last, seconds);
        for (const auto& [number, run] : std::exchange(unsettled_, {})) {
            if (anybody_is_left()) settle(run);
        }
    }
}

void Scan::run_until_suspicious(std::int64_t last, double most_seconds) {
    const Stopwatch stopwatch(search_.clock);
    std::mutex mutex;
    std::int64_t next_to_settle = next_;
    std::stop_source halt;
    bool is_lane_ahead = false;
    search_.pool.on_every_lane([&](Lane lane) {
        std::unique_lock lock(mutex);
        while (!halt.stop_requested() && next_ <= last) {
            const double seconds_left = most_seconds - seconds_ - stopwatch.seconds();
            if (seconds_left <= 0) return;
            if (!is_lane_ahead && is_worth_a_head_start(seconds_left)) {
                is_lane_ahead = true;
                lock.unlock();
                const Tally& tally = tallies_.front();
                tally.submission->head_start.run_next(search_, *tally.solution, lane,
                                                      halt.get_token());
                lock.lock();
                is_lane_ahead = false;
                continue;
            }
            const std::int64_t number = next_++;
            if (number % 16 == 1) show_progress(seconds_ + stopwatch.seconds(), most_seconds);
            lock.unlock();
            Run run = run_case(lane, number, seconds_left);
            lock.lock();
            if (run.is_suspicious()) halt.request_stop();
            note_time(run);
            unsettled_.emplace(number, std::move(run));
            // Passes are settled as they come, so that memory does not grow with their number.
            for (auto first = unsettled_.begin();
                 first != unsettled_.end() && first->first == next_to_settle &&
                 !first->second.is_suspicious();
                 first = unsettled_.erase(first), ++next_to_settle)
                settle(first->second);
        }
    });
    const double seconds = stopwatch.seconds();
    seconds_ += seconds;
    for (const Tally& tally : tallies_) {
        if (traits_of(stage_).counts_as_cases && is_in(tally))
            tally.submission->result.seconds += seconds;
    }
}

Scan::Run Scan::run_case(Lane lane, std::int64_t number, double seconds_left) {
    Run run;
    try {
        run.posed = source_.make(lane, number);
        if (!run.posed || (stage_ == Stage::sanitized && !run.posed->within_statement)) return {};
        if (stage_ != Stage::sanitized) search_.problem.add_answer(lane, *run.posed);
        for (const Tally& tally : tallies_) {
            run.trials.push_back(is_in(tally) ? run_one(lane, tally, *run.posed,
                                                        cases_before_ + number, seconds_left)
                                              : std::nullopt);
        }
    } catch (...) {
        run.thrown = std::current_exception();
    }
    return run;
}

std::optional<Trial> Scan::run_one(Lane lane, const Tally& tally, const Case& posed,
                                   std::int64_t number, double seconds_left) const {
    const Submission& submission = *tally.submission;
    Solution& solution = *tally.solution;
    if (solution.sanitized()) return solution.try_audited(lane, posed, number);
    if (stage_ == Stage::heaviest) {
        const std::optional<exec::Outcome> early = submission.head_start.outcome_on(posed);
        return early ? solution.judge(lane, posed, *early)
                     : solution.try_fresh(lane, posed, solution.measuring_seconds());
    }
    const std::optional<double> ration = traits_of(stage_).may_drop_cases
                                             ? ration_for(submission, posed, seconds_left)
                                             : std::nullopt;
    Trial trial =
        solution.try_audited(lane, posed, number, ration.value_or(patience_for(submission, posed)));
    if (ration && trial.verdict == Verdict::timeout) return std::nullopt;
    return trial;
}

/// Keeps the slowest case, and drops the text of a pass that has no further use.
void Scan::note_time(Run& run) {
    if (!run.posed || run.is_suspicious() || stage_ == Stage::heaviest) return;
    for (std::size_t index = 0; index < run.trials.size(); ++index) {
        std::optional<Trial>& trial = run.trials[index];
        if (!trial) continue;
        if (stage_ != Stage::sanitized) {
            tallies_[index].submission->note_time(*run.posed, trial->outcome);
            note_speed(*tallies_[index].submission, *run.posed, trial->outcome);
        }
        trial->outcome.out = std::string();
    }
    run.posed->input = run.posed->expected = std::string();
}

void Scan::settle(const Run& run) {
    if (run.thrown) std::rethrow_exception(run.thrown);
    for (std::size_t index = 0; run.posed && index < run.trials.size(); ++index) {
        Tally& tally = tallies_[index];
        const std::optional<Trial>& trial = run.trials[index];
        if (!trial || !is_in(tally)) continue;
        if (traits_of(stage_).counts_as_cases) ++tally.submission->result.cases;
        const Finding finding =
            trial->failed() ? follow_up_(*tally.submission, *tally.solution, {*run.posed, *trial})
                            : Finding::passed;
        count(tally, *run.posed, *trial, finding);
    }
}

void Scan::count(Tally& tally, const Case& posed, const Trial& trial, Finding finding) const {
    Submission& submission = *tally.submission;
    Result& result = submission.result;
    if (finding == Finding::failed) return;
    const bool finished = finding != Finding::unfinished;
    if (stage_ == Stage::given)
        result.files.push_back({posed.origin, finished ? "agrees" : "unfinished"});
    if (stage_ == Stage::heaviest)
        result.timings.push_back(
            {posed, trial.outcome.cpu_seconds, trial.outcome.peak_megabytes, !trial.failed()});
    if (!finished) submission.note_unfinished(posed);
    if (!finished && traits_of(stage_).counts_as_cases) ++result.unfinished;
    // After a warm start or a sanitizer has misled once, further passes would prove nothing.
    if (finding == Finding::unproven) tally.has_left = true;

    if (finding != Finding::passed) {
        ++tally.unproven;
    } else if (stage_ == Stage::sanitized) {
        ++(trial.outcome.succeeded() ? tally.passed : tally.unproven);
    } else if (posed.answer == Case::Answer::too_hard) {
        ++tally.unjudged;
    } else {
        ++tally.passed;
        submission.note_pass(posed, trial.remark, stage_);
    }
}

void Scan::show_progress(double seconds, double most_seconds) const {
    search_.show_status(progress(traits_of(stage_).title, cases_tried(), seconds, most_seconds));
}

}  // namespace bycatch
