#include "checker/search/shrink/minimise.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "checker/search/find/confirm.hpp"
#include "checker/search/shrink/descent.hpp"
#include "checker/search/shrink/natural_labels.hpp"
#include "checker/search/shrink/single_test.hpp"

namespace bycatch {
namespace {

/// Candidates are tried quickly, and only now and then is the best of them confirmed.
class Minimiser {
  public:
    Minimiser(Submission& submission, Evaluator& evaluator, Failure confirmed, bool is_dispute,
              const std::function<void(const Entry&)>& on_progress)
        : submission_(submission),
          evaluator_(evaluator),
          on_progress_(on_progress),
          verdict_(confirmed.verdict()),
          seconds_a_run_(evaluator.seconds_for_variations(confirmed)),
          confirmed_(std::move(confirmed)),
          is_dispute_(is_dispute) {
        if (verdict_ == Verdict::crash && confirmed_.test_case.is_given && !evaluator.sanitized())
            crash_ = exec::signature_of(confirmed_.trial.outcome);
    }

    Entry run() {
        const bool was_warm = evaluator_.runner().is_warm();
        descend();
        // If a step failed only because of a warm start, shrink again from the last confirmed one.
        if (was_refuted_ && was_warm && !evaluator_.runner().is_warm()) descend();
        if (was_refuted_ && avoids_disputes_) descend();
        // A random program fails so often on a long input that it shows its nature only now.
        if (verdict_ != confirmed_.verdict()) {
            verdict_ = confirmed_.verdict();
            descend();
        }
        if (!trouble_.empty())
            submission_.result.warnings.push_back("while shrinking, " + trouble_);
        return entry();
    }

  private:
    Entry entry() const {
        return {is_dispute_ ? Standing::unjudged : Standing::failed, confirmed_};
    }

    void take_step(Failure step) {
        // A step of a dispute may be free of undefined behaviour, and so be a real failure.
        const bool is_clean = is_dispute_ && !is_disputed(submission_, evaluator_, step);
        unconfirmed_ = std::move(step);
        if (is_clean) checkpoint();
    }

    void descend() {
        const Search& search = submission_.search;
        const bool flaky = verdict_ == Verdict::flaky;
        const double megabytes = std::min<double>(confirmed_.test_case.input.size() >> 20U,
                                                  budgets::kMegabytesThatBuyTime);
        was_refuted_ = false;
        repeats_warm_ =
            flaky && evaluator_.varies_when_warm(confirmed_.test_case, confirmed_.trial);
        const Descent descent{
            .test = [this](Lane lane, const Case& candidate) { return test(lane, candidate); },
            .on_step =
                [this](Failure step) {
                    if (!was_refuted_) take_step(std::move(step));
                    return !was_refuted_;
                },
            .now_and_then =
                [this] {
                    if (since_checkpoint_.seconds() > seconds_to_checkpoint_) checkpoint();
                },
            .seconds = std::max(
                flaky ? budgets::kUnsteadyShrinkSeconds
                      : budgets::kShrinkSeconds + budgets::kShrinkSecondsAMegabyte * megabytes,
                search.settings.seconds.value_or(0)),
            .needs_answers = confirmed_.rests_on_the_answer()};
        const Case start = confirmed_.test_case;
        Descent::Summary summary = descent.run(search, evaluator_, start);
        checkpoint();
        if (trouble_.empty()) trouble_ = summary.trouble;

        runs_ += summary.runs;
        confirmed_.shrink_runs = runs_;
        // A pass proves nothing of a flaky program.
        const bool holds = !was_refuted_ && confirmed_.verdict() != Verdict::flaky;
        confirmed_.minimality = holds ? std::move(summary.established) : std::vector<std::string>();
        if (summary.out_of_time) {
            confirmed_.minimality.push_back(
                fmt::format("The search was stopped after {:g} s, so a smaller input may fail too; "
                            "--time buys more.",
                            descent.seconds));
        }
    }

    std::optional<Failure> test(Lane lane, const Case& candidate) {
        Failure tried = verdict_ == Verdict::flaky
                            ? evaluator_.repeat(lane, candidate,
                                                repeats_warm_ ? budgets::kWarmFlakyRepeats
                                                              : budgets::kFlakyRepeats,
                                                !repeats_warm_)
                            : Failure{candidate, evaluator_.run(lane, candidate, seconds_a_run_)};
        if (avoids_disputes_ && is_disputed(submission_, evaluator_, tried, lane))
            return std::nullopt;
        if (crash_ && tried.verdict() == verdict_ &&
            crash_ != exec::signature_of(tried.trial.outcome))
            return std::nullopt;
        if (tried.verdict() == verdict_) return tried;
        evaluator_.remember(candidate, tried.verdict());
        return std::nullopt;
    }

    void checkpoint() {
        // Confirming must stay a small part of the work, also where fresh processes are slow.
        constexpr double kWorkBetweenCheckpoints = 8;
        if (!unconfirmed_) return;
        const Stopwatch stopwatch(submission_.search.clock);
        const Failure suspect = std::move(*unconfirmed_);
        unconfirmed_.reset();
        Entry found;
        try {
            found = confirm(submission_, evaluator_, suspect);
        } catch (const Error& error) {
            trouble_ = error.what();
        }
        if (found.is_dispute() && !is_dispute_) avoids_disputes_ = true;
        const bool stands =
            found.standing == Standing::failed || (found.is_dispute() && is_dispute_);
        std::optional<Failure>& failure = found.evidence;
        was_refuted_ =
            !stands || !failure || (failure->verdict() != verdict_ && !failure->contradiction);
        if (failure && !was_refuted_) {
            is_dispute_ = found.is_dispute();
            confirmed_ = std::move(*failure);
            confirmed_.shrink_runs = runs_ + suspect.shrink_runs;
            on_progress_(entry());
        }
        seconds_to_checkpoint_ =
            std::max(budgets::kCheckpointSeconds, kWorkBetweenCheckpoints * stopwatch.seconds());
        since_checkpoint_ = Stopwatch(submission_.search.clock);
    }

    Submission& submission_;
    Evaluator& evaluator_;
    const std::function<void(const Entry&)>& on_progress_;
    Verdict verdict_;
    double seconds_a_run_;

    Failure confirmed_;
    bool is_dispute_;
    /// Whoever gives an input asks about that crash, so shrinking must not slip into another.
    std::optional<std::string> crash_;
    bool repeats_warm_ = false;
    /// Once a step has led into the reference's undefined behaviour, each candidate is checked.
    std::atomic<bool> avoids_disputes_ = false;
    std::optional<Failure> unconfirmed_;
    bool was_refuted_ = false;
    std::int64_t runs_ = 0;
    std::string trouble_;
    Stopwatch since_checkpoint_{submission_.search.clock};
    double seconds_to_checkpoint_ = budgets::kCheckpointSeconds;
};

}  // namespace

Entry minimise(Submission& submission, Evaluator& evaluator, Entry confirmed,
               const std::function<void(const Entry&)>& on_progress) {
    if (!submission.search.settings.shrinks || !confirmed.evidence) return confirmed;
    // A longer saved case may be from a run that was ended before it had shrunk much.
    constexpr std::size_t kShortBytes = 100;
    const Case& failing = confirmed.evidence->test_case;
    if (!submission.search.settings.shrinks_saved_cases && failing.input.size() <= kShortBytes &&
        std::ranges::count(submission.saved_cases, failing.input, &Case::input) > 0)
        return confirmed;
    // A timeout was already shrunk in overrun.cpp.
    if (confirmed.evidence->verdict() != Verdict::timeout)
        confirmed = Minimiser(submission, evaluator, *confirmed.evidence, confirmed.is_dispute(),
                              on_progress)
                        .run();
    if (confirmed.is_dispute()) return confirmed;
    if (auto cut = cut_to_one_test(submission, evaluator, *confirmed.evidence)) return *cut;
    return relabel_naturally(submission, evaluator, *confirmed.evidence).value_or(confirmed);
}

}  // namespace bycatch
