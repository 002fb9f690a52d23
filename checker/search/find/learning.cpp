#include "checker/search/find/learning.hpp"

#include <utility>

#include "checker/search/guide/slowest.hpp"

namespace bycatch {

Learning::Learning(Submission& submission, FollowUp follow_up)
    : submission_(submission),
      problem_(submission.search.problem),
      follow_up_(std::move(follow_up)) {
    if (problem_.producers.empty() || submission.has_failed()) return;
    program_build_ = submission.start_build(Instrumentation::tracing);
    if (problem_.reference && !is_switched_off("reference"))
        reference_build_ = problem_.reference->start_traced_build();
}

bool Learning::is_possible() {
    if (submission_.has_failed()) return false;
    if (!producers_) producers_ = problem_.producers_with_examples();
    return !producers_->empty();
}

Evaluator& Learning::evaluator() {
    const Search& search = submission_.search;
    const auto runner_from = [&](std::unique_ptr<toolchain::BackgroundBuild> build) {
        std::unique_ptr<exec::Runner> runner;
        if (!build) return runner;
        search.show_status("building with tracing");
        try {
            runner = submission_.runner_like_plain(build->wait(), Instrumentation::tracing);
            if (!is_worth_tracing(*runner, *problem_.judge,
                                  producers_->front()->examples.front().input))
                runner.reset();
        } catch (const Error&) {
            runner.reset();  // The other signals remain.
        }
        return runner;
    };
    if (auto runner = runner_from(std::move(program_build_))) {
        traced_ = std::make_unique<Evaluator>(search, submission_.ledger, std::move(runner),
                                              Instrumentation::tracing);
    }
    if (auto runner = runner_from(std::move(reference_build_)))
        traced_reference_ = std::move(runner);
    return traced_ ? *traced_ : submission_.evaluator;
}

Scan Learning::scan_of(Stage stage, CaseSource source, Evaluator& build) const {
    return {submission_.search, stage, std::move(source), {{&submission_, &build}}, follow_up_};
}

void Learning::run_guide(std::list<Scan>& scans, Stage stage, const budgets::Budget& budget) {
    if (!is_possible()) return;
    Evaluator& build = evaluator();
    if (!guide_) {
        guide_ = std::make_unique<Guide>(problem_, *producers_, submission_.evaluator.program(),
                                         traced_reference_.get());
    }
    if (stage == Stage::generated) guide_->expect_a_promise();
    if (scans.empty()) scans.push_back(scan_of(stage, guide_->cases("guided case"), build));
    take_turns(scans, budget);
}

void Learning::guide(const budgets::Budget& budget) { run_guide(guided_, Stage::guided, budget); }

void Learning::grow(const budgets::Budget& budget) { run_guide(grown_, Stage::generated, budget); }

void Learning::look_for_slowest(const budgets::Budget& climbing,
                                const budgets::Budget& at_full_size) {
    if (!is_possible()) return;
    Evaluator& build = evaluator();
    SlowestSearch slowest(problem_, *producers_, /*counts_work=*/traced_ != nullptr);
    scan_of(Stage::climbing, slowest.climb(), build).advance(climbing.count, climbing.seconds);
    Scan largest = scan_of(Stage::slowest, slowest.at_full_size(), submission_.evaluator);
    largest.advance(at_full_size.count, at_full_size.seconds);
    if (largest.tallies().front().ended_well > 0)
        submission_.result.evidence.push_back(slowest.account(largest.cases_tried()));
}

void Learning::conclude() {
    add_evidence(guided_);
    for (const Scan& scan : guided_) {
        submission_.result.guided_cases = scan.tallies().front().started;
        submission_.result.guided_seconds = scan.seconds_spent();
    }
}

}  // namespace bycatch
