#include "checker/search/find/scan.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

#include "checker/search/explain/describe.hpp"

namespace bycatch {
namespace {

struct StageTraits {
    const char* title;
    /// The cases are arbitrary and the report claims nothing of the whole set, so a case may be
    /// skipped if the program has already overrun on a similar size.
    bool is_optional = false;
};

const StageTraits& traits_of(Stage stage) {
    static constexpr std::array<StageTraits, 14> kTraits{{
        {"saved cases"},
        {"given cases"},
        {"fixed tests"},
        {.title = "generated cases", .is_optional = true},
        {.title = "extra cases", .is_optional = true},
        {"every small input"},
        {.title = "growing sizes", .is_optional = true},
        {.title = "cases at the limits", .is_optional = true},
        {.title = "shaped cases", .is_optional = true},
        {.title = "guided cases", .is_optional = true},
        {.title = "under the sanitizers", .is_optional = true},
        {.title = "looking for slow shapes", .is_optional = true},
        {.title = "slow shapes at full size", .is_optional = true},
        {.title = "time and memory", .is_optional = true},
    }};
    return kTraits.at(static_cast<std::size_t>(stage));
}

std::string outcome_of_file(const Entry& entry) {
    switch (entry.standing) {
        case Standing::passed:
            return std::string(name_of(Verdict::agrees));
        case Standing::failed:
            return entry.cause;
        case Standing::unfinished:
            return "unfinished";
        default:
            return "unjudged";
    }
}

}  // namespace

bool Scan::Run::is_suspicious() const {
    return thrown || crash ||
           std::ranges::any_of(started, [](const auto& one) { return one && !one->entry; });
}

Scan::Scan(const Search& search, Stage stage, CaseSource source, std::vector<Tally> tallies,
           FollowUp follow_up)
    : search_(search),
      stage_(stage),
      source_(std::move(source)),
      tallies_(std::move(tallies)),
      follow_up_(std::move(follow_up)),
      cases_before_(tallies_.front().submission->ledger.cases()) {}

bool Scan::is_in(const Tally& tally) const {
    const Submission& submission = *tally.submission;
    if (submission.has_failed()) return stage_ == Stage::given;
    return !tally.evaluator->is_discredited() &&
           !(tally.evaluator->traced() && submission.evaluator.is_discredited());
}

bool Scan::anybody_is_left() const {
    return std::ranges::any_of(tallies_, [&](const Tally& tally) { return is_in(tally); });
}

void Scan::advance(std::int64_t cases, double seconds) {
    const std::int64_t last = std::min(source_.size, next_ - 1 + cases);
    if (source_.prepare && anybody_is_left() && next_ <= last) prepare();
    while (anybody_is_left() && next_ <= last && seconds_ < seconds) {
        const std::int64_t batch_end =
            source_.learn ? (cases_tried() / CaseSource::kBatch + 1) * CaseSource::kBatch : -1;
        run_until_suspicious(source_.learn ? std::min(last, batch_end) : last, seconds);
        for (const auto& [number, run] : std::exchange(unsettled_, {})) settle(run);
        if (cases_tried() != batch_end) continue;
        const Stopwatch stopwatch(search_.clock);
        source_.learn();
        seconds_ += stopwatch.seconds();
    }
}

void Scan::prepare() {
    search_.show_status("building a generator");
    try {
        std::exchange(source_.prepare, nullptr)();
    } catch (const Error&) {
        return;  // Each case throws this again, and its source knows whether that is fatal.
    }
}

void Scan::run_until_suspicious(std::int64_t last, double most_seconds) {
    const Stopwatch stopwatch(search_.clock);
    std::mutex mutex;
    std::int64_t next_to_settle = next_;
    bool is_halted = false;
    search_.pool.on_every_lane([&](Lane lane) {
        std::unique_lock lock(mutex);
        while (!is_halted && next_ <= last && seconds_ + stopwatch.seconds() < most_seconds) {
            const std::int64_t number = next_++;
            if (number % 16 == 1) show_progress(seconds_ + stopwatch.seconds(), most_seconds);
            lock.unlock();
            Run run = run_case(lane, number);
            lock.lock();
            is_halted = is_halted || run.is_suspicious();
            take_notes(run);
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
        if (is_counted(stage_) && is_in(tally)) tally.submission->result.seconds += seconds;
    }
}

std::optional<Case> Scan::make_case(Lane lane, std::int64_t number) const {
    // Some hard cases are kept, since crashes and hangs need no answer. Fewer are kept if the
    // reference would answer them slowly than if it would be skipped.
    constexpr std::int64_t kOneUnansweredIn = 3;
    constexpr std::int64_t kOneSlowIn = 30;
    const Problem& problem = search_.problem;
    std::optional<Case> test_case = source_.make(lane, number);
    if (!test_case || !source_.make_easier || stage_ == Stage::sanitized ||
        problem.is_answerable(*test_case, /*at_speed=*/true))
        return test_case;
    const bool is_slow = problem.is_answerable(*test_case, /*at_speed=*/false);
    if (number % (is_slow ? kOneSlowIn : kOneUnansweredIn) != 0) {
        if (std::optional<Case> easier = source_.make_easier(lane, number)) return easier;
    }
    return test_case;
}

Scan::Run Scan::run_case(Lane lane, std::int64_t number) const {
    Run run;
    try {
        run.test_case = make_case(lane, number);
        if (!run.test_case || (stage_ == Stage::sanitized && !run.test_case->within_statement))
            return {};
        search_.problem.size_of(*run.test_case);
        if (stage_ != Stage::sanitized) search_.problem.add_answer(lane, *run.test_case);
        for (const Tally& tally : tallies_)
            run.started.push_back(start(lane, tally, *run.test_case, number));
    } catch (const ReferenceCrash& crash) {
        run.crash = crash;  // The input may be invalid, so no program is tried on it.
    } catch (...) {
        run.thrown = std::current_exception();
    }
    return run;
}

std::optional<Scan::Started> Scan::start(Lane lane, const Tally& tally, const Case& test_case,
                                         std::int64_t number) const {
    Evaluator& evaluator = *tally.evaluator;
    const bool would_overrun = traits_of(stage_).is_optional &&
                               tally.submission->capacity.rules_out(test_case.size) &&
                               (evaluator.sanitized() || !evaluator.must_finish(test_case));
    if (!is_in(tally) || would_overrun) return std::nullopt;
    // Large cases run fresh, since an overrun in a warm run would have to be repeated.
    const bool is_large = (stage_ == Stage::scaled || stage_ == Stage::slowest) &&
                          !search_.problem.limits.is_tiny(test_case.input);
    Started started{evaluator.start(lane, test_case, cases_before_ + number,
                                    /*fresh=*/stage_ == Stage::heaviest || is_large)};
    if (source_.observe) source_.observe(lane, number, test_case, started.trial.outcome);
    if (!started.trial.failed()) started.entry = Entry::of(test_case, started.trial);
    return started;
}

/// Keeps the slowest case and counts the answers, and then drops the text of a pass.
void Scan::take_notes(Run& run) const {
    if (!run.test_case || run.is_suspicious() || stage_ == Stage::heaviest) return;
    for (std::size_t index = 0; index < run.started.size(); ++index) {
        std::optional<Started>& started = run.started[index];
        if (!started) continue;
        Submission& submission = *tallies_[index].submission;
        exec::Outcome& outcome = started->trial.outcome;
        if (tallies_[index].evaluator == &submission.evaluator)
            submission.note_time(*run.test_case, outcome);
        if (started->trial.is_judged)
            submission.passes.answers.note(outcome.out, run.test_case->size);
        outcome.out = std::string();
    }
    run.test_case->input = run.test_case->expected = std::string();
}

void Scan::settle(const Run& run) {
    for (std::size_t index = 0; index < tallies_.size(); ++index) {
        Tally& tally = tallies_[index];
        Submission& submission = *tally.submission;
        // Runs past a failure are discarded, so the number of lanes does not affect the result.
        if (submission.has_failed() && stage_ != Stage::given) continue;
        if (run.thrown) std::rethrow_exception(run.thrown);
        if (!run.test_case || run.crash) {
            settle_skipped(run, submission);
            continue;
        }
        const std::optional<Started>& started = run.started[index];
        if (!started) continue;
        const Stopwatch stopwatch(search_.clock);
        Entry entry = started->entry ? *started->entry
                                     : follow_up_(submission, *tally.evaluator,
                                                  {*run.test_case, started->trial});
        // Every case may be a dispute, or too slow to trace, so those are charged to the budget.
        if (entry.is_dispute() || (!started->entry && tally.evaluator->traced()))
            seconds_ += stopwatch.seconds();
        enter(tally, *run.test_case, started->trial, std::move(entry));
    }
}

void Scan::settle_skipped(const Run& run, Submission& submission) const {
    if (run.crash) return submission.note_reference_crash(stage_, *run.crash);
    submission.ledger.enter_skipped(
        stage_,
        {.standing = Standing::invalid, .cause = source_.why_skipped ? source_.why_skipped() : ""});
}

void Scan::enter(Tally& tally, const Case& test_case, const Trial& trial, Entry entry) const {
    Submission& submission = *tally.submission;
    Result& result = submission.result;
    ++tally.started;
    if (stage_ == Stage::given) result.files.push_back({test_case.origin, outcome_of_file(entry)});
    if (stage_ == Stage::heaviest && entry.standing != Standing::failed)
        result.timings.push_back({test_case, trial.outcome.cpu_seconds,
                                  trial.outcome.peak_megabytes, !trial.outcome.timed_out()});

    if (entry.standing == Standing::unfinished) {
        if (!is_trivial(test_case.size)) submission.capacity.note_failed(test_case.size);
    } else if (!trial.failed()) {
        ++tally.ended_well;
        submission.capacity.note_done(test_case.size);
    }
    if (entry.standing == Standing::passed) {
        ++tally.passed;
        submission.note_pass(test_case, trial.failed() ? "" : trial.remark, stage_);
    }
    submission.ledger.enter(stage_, test_case, std::move(entry));
}

void Scan::show_progress(double seconds, double most_seconds) const {
    search_.show_status(progress(traits_of(stage_).title, cases_tried(), seconds, most_seconds));
}

}  // namespace bycatch
