#include "checker/search/minimise.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "checker/search/confirm.hpp"
#include "checker/search/descent.hpp"

namespace bycatch {
namespace {

/// Candidates are tried quickly, and only now and then is the best of them confirmed.
class Minimiser {
  public:
    Minimiser(Submission& submission, Solution& solution, Failure confirmed,
              const std::function<void(const Failure&)>& on_progress)
        : submission_(submission),
          solution_(solution),
          on_progress_(on_progress),
          verdict_(confirmed.verdict()),
          seconds_a_run_(solution.seconds_for_variations(confirmed)),
          confirmed_(std::move(confirmed)) {}

    Failure run() {
        const bool was_warm = solution_.runner().is_warm();
        descend();
        // Steps that a warm start invented led nowhere, so those from the last true one are redone.
        if (was_refuted_ && was_warm && !solution_.runner().is_warm()) descend();
        if (!trouble_.empty())
            submission_.result.warnings.push_back("while shrinking, " + trouble_);
        return std::move(confirmed_);
    }

  private:
    void descend() {
        const Search& search = submission_.search;
        const bool flaky = verdict_ == Verdict::flaky;
        was_refuted_ = false;
        const Descent descent{
            .test = [this](Lane lane, const Case& candidate) { return test(lane, candidate); },
            .on_step =
                [this](Failure step) {
                    if (!was_refuted_) unconfirmed_ = std::move(step);
                    return !was_refuted_;
                },
            .now_and_then =
                [this] {
                    if (since_checkpoint_.seconds() > seconds_to_checkpoint_) checkpoint();
                },
            .seconds = std::max(flaky ? budgets::kUnsteadyShrinkSeconds : budgets::kShrinkSeconds,
                                search.settings.seconds.value_or(0))};
        const Case start = confirmed_.posed;
        Descent::Summary summary = descent.run(search, solution_, start);
        checkpoint();
        if (trouble_.empty()) trouble_ = summary.trouble;

        runs_ += summary.runs;
        confirmed_.shrink_runs = runs_;
        // A pass proves nothing of a flaky program.
        const bool holds = !was_refuted_ && confirmed_.verdict() != Verdict::flaky;
        confirmed_.minimality = holds ? std::move(summary.established) : Sentences();
        if (summary.out_of_time) {
            confirmed_.minimality.push_back(
                fmt::format("The search was stopped after {:g} s, so a smaller input may fail too; "
                            "--time buys more.",
                            descent.seconds));
        }
    }

    std::optional<Failure> test(Lane lane, const Case& candidate) {
        Failure tried =
            verdict_ == Verdict::flaky
                ? solution_.repeat(lane, candidate, budgets::kFlakyRepeats)
                : Failure{candidate, solution_.try_quickly(lane, candidate, seconds_a_run_)};
        if (tried.verdict() == verdict_) return tried;
        solution_.remember(candidate, tried.verdict());
        return std::nullopt;
    }

    void checkpoint() {
        // Confirming must stay a small part of the work, also where fresh processes are slow.
        constexpr double kWorkBetweenCheckpoints = 8;
        if (!unconfirmed_) return;
        const Stopwatch stopwatch(submission_.search.clock);
        const Failure suspect = std::move(*unconfirmed_);
        unconfirmed_.reset();
        std::optional<Failure> failure;
        try {
            failure = confirm(submission_, solution_, suspect);
        } catch (const Error& error) {
            trouble_ = error.what();
        }
        was_refuted_ = !failure || (failure->verdict() != verdict_ && !failure->contradiction);
        if (failure && !was_refuted_) {
            confirmed_ = std::move(*failure);
            confirmed_.shrink_runs = runs_ + suspect.shrink_runs;
            on_progress_(confirmed_);
        }
        seconds_to_checkpoint_ =
            std::max(budgets::kCheckpointSeconds, kWorkBetweenCheckpoints * stopwatch.seconds());
        since_checkpoint_ = Stopwatch(submission_.search.clock);
    }

    Submission& submission_;
    Solution& solution_;
    const std::function<void(const Failure&)>& on_progress_;
    Verdict verdict_;
    double seconds_a_run_;

    Failure confirmed_;
    std::optional<Failure> unconfirmed_;
    bool was_refuted_ = false;
    std::int64_t runs_ = 0;
    std::string trouble_;
    Stopwatch since_checkpoint_{submission_.search.clock};
    double seconds_to_checkpoint_ = budgets::kCheckpointSeconds;
};

}  // namespace

Failure minimise(Submission& submission, Solution& solution, Failure confirmed,
                 const std::function<void(const Failure&)>& on_progress) {
    // A hang was shrunk before it got its full time.
    if (!submission.search.settings.shrinks || confirmed.verdict() == Verdict::timeout)
        return confirmed;
    return Minimiser(submission, solution, std::move(confirmed), on_progress).run();
}

}  // namespace bycatch
