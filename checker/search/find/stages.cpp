#include "checker/search/find/stages.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <list>
#include <map>

#include "base/strings.hpp"
#include "checker/search/find/learning.hpp"

namespace bycatch {
namespace {

using budgets::Budget;

class StageRunner {
  public:
    StageRunner(const Search& search, std::vector<Submission*> submissions,
                const FollowUps& follow_ups)
        : search_(search), submissions_(std::move(submissions)), follow_ups_(follow_ups) {}

    void run(Stage stage) {
        std::erase_if(submissions_, std::mem_fn(&Submission::has_failed));
        if (submissions_.empty()) return;
        stage_ = stage;
        switch (stage) {
            case Stage::saved:
                for (Submission* submission : submissions_) try_saved(*submission);
                return;
            case Stage::given:
                run_sources(budgets::kChosenCases);
                return;
            case Stage::fixed:
                return add_evidence(run_sources(lengthened(budgets::kFixedTests)));
            case Stage::generated:
                return try_generated();
            case Stage::extra:
                return add_evidence(run_sources(budget_of(budgets::kExtra)));
            case Stage::exhaustive:
                for (Submission* submission : submissions_) sweep_boxes(*submission);
                return;
            case Stage::scaled:
                return add_evidence(run_sources(budget_of(budgets::kScaled)));
            case Stage::boundary:
                run_sources(patient(budgets::kBoundary));
                return;
            case Stage::shaped:
                if (!has_run_everything_) add_evidence(run_sources(budget_of(budgets::kShaped)));
                return;
            case Stage::guided:
                return try_guided();
            case Stage::sanitized:
                for (Submission* submission : submissions_) try_sanitized(*submission);
                return;
            case Stage::climbing:
            case Stage::slowest:
                return look_for_slowest();
            case Stage::heaviest:
                if (!search_.settings.measures) return;
                run_sources(patient(budgets::kHeaviest));
                for (Submission* submission : submissions_) measure_slowest(*submission);
                return;
            case Stage::further:
                return use_time_left();
        }
    }

    void conclude() {
        for (auto& [submission, learning] : learning_) learning.conclude();
    }

  private:
    /// What the options allow for all generated cases.
    Budget generated_budget() const {
        const Settings& settings = search_.settings;
        if (!settings.cases && !settings.seconds) return budgets::kGenerated;
        return {settings.cases.value_or(budgets::kAll),
                settings.seconds.value_or(budgets::kForever)};
    }

    Budget patient(Budget budget) const {
        if (search_.settings.cases && !search_.settings.seconds)
            budget.seconds *= budgets::kPatienceWithCases;
        return budget;
    }

    Budget budget_of(const budgets::Share& share) const {
        const double cases = share.of_cases * static_cast<double>(generated_budget().count);
        const double seconds = search_.settings.seconds.value_or(std::max(
            budgets::kGenerated.seconds, search_.settings.cases ? seconds_spent(generated_) : 0));
        return patient(
            {std::min<std::int64_t>(std::ceil(cases), budgets::kAll), share.of_seconds * seconds});
    }

    Budget lengthened(Budget budget) const {
        return {budget.count, std::max(budget.seconds, search_.settings.seconds.value_or(0))};
    }

    Scan scan_alone(Submission& submission, Evaluator& evaluator, CaseSource source) const {
        return {search_, stage_, std::move(source), {{&submission, &evaluator}}, follow_ups_.usual};
    }

    std::list<Scan> run_sources(const Budget& budget) const {
        std::vector<Tally> tallies;
        for (Submission* submission : submissions_)
            tallies.push_back({submission, &submission->evaluator});
        std::list<Scan> scans;
        for (CaseSource& source : search_.problem.open(stage_)) {
            scans.emplace_back(search_, stage_, std::move(source), tallies,
                               stage_ == Stage::given ? follow_ups_.of_given : follow_ups_.usual);
        }
        take_turns(scans, budget);
        return scans;
    }

    /// The first call starts the submission's traced builds.
    Learning& learning_of(Submission* submission) {
        return learning_.try_emplace(submission, *submission, follow_ups_.usual).first->second;
    }

    void try_saved(Submission& submission) const {
        Scan scan = scan_alone(submission, submission.evaluator,
                               CaseSource::of("", submission.saved_cases));
        scan.advance(budgets::kChosenCases.count, budgets::kChosenCases.seconds);
        if (const std::int64_t passed = scan.tallies().front().passed; passed > 0) {
            submission.result.evidence.push_back(
                "It now passes " + text::counted(passed, "saved counterexample") + ".");
        }
    }

    /// Runs the first generated cases. If a validator rejects most, the rest are grown instead.
    void try_generated() {
        const Settings& settings = search_.settings;
        Budget left = generated_budget();
        if (settings.seconds && !settings.cases)
            left = {budgets::kGenerated.count, left.seconds / 2};
        generated_ =
            run_sources({std::min(budgets::kCasesToSeeAPromise, left.count / 4), left.seconds});
        left = {left.count - cases_tried(generated_), left.seconds - seconds_spent(generated_)};

        Submission* first = submissions_.front();
        // Most wrong programs have failed by now, and never need that build.
        if (first->sanitized_build && !first->has_failed()) first->sanitized_build->start();
        const Ledger& ledger = first->ledger;
        grows_ = 2 * ledger.count(Standing::invalid) > cases_tried(generated_) &&
                 !generated_.empty() && learning_of(first).is_possible();
        if (grows_) {
            learning_of(first).grow({left.count + ledger.count(Standing::invalid), left.seconds});
            return;
        }
        const std::int64_t wanted = cases_tried(generated_) + left.count;
        take_turns(generated_, left);
        const bool is_complete = std::ranges::all_of(generated_, &Scan::is_complete);
        for (Submission* submission : submissions_) {
            submission->result.out_of_time = !is_complete && cases_tried(generated_) < wanted;
            learning_of(submission);
        }
    }

    void try_guided() {
        if (has_run_everything_) return;
        for (Submission* submission : submissions_)
            learning_of(submission).guide(budget_of(budgets::kGuided));
    }

    void look_for_slowest() {
        if (has_run_everything_ || !search_.settings.measures) return;
        for (Submission* submission : submissions_)
            learning_of(submission)
                .look_for_slowest(budget_of(budgets::kClimbing), budget_of(budgets::kSlowest));
    }

    /// Goes on with the guided and the generated cases, unless a number of cases was asked for.
    void use_time_left() {
        const Settings& settings = search_.settings;
        if (settings.cases || has_run_everything_) return;
        Learning& learning = learning_of(submissions_.front());
        const auto seconds_left = [&] {
            return settings.seconds
                       ? *settings.seconds - seconds_spent(generated_) - learning.seconds()
                       : budgets::kDefaultSeconds - stopwatch_.seconds();
        };
        if (seconds_left() <= 0) return;
        learning.guide({budgets::kAll, budgets::kGuidedPartOfFurther * seconds_left()});
        if (grows_) {
            learning.grow({budgets::kAll, seconds_left()});
        } else {
            take_turns(generated_, {budgets::kAll, seconds_left()});
        }
        for (Submission* submission : submissions_)
            submission->result.out_of_time = !std::ranges::all_of(generated_, &Scan::is_complete);
    }

    void sweep_boxes(Submission& submission) {
        Budget left = budget_of(budgets::kExhaustive);
        std::map<int, std::string> swept;
        for (const CaseSource& box : search_.problem.open(stage_)) {
            if (box.size > left.count) continue;
            Scan scan = scan_alone(submission, submission.evaluator, box);
            scan.advance(box.size, left.seconds);
            left = {left.count - box.size, left.seconds - scan.seconds_spent()};
            const Tally& tally = scan.tallies().front();
            if (!scan.is_complete() || tally.passed == 0 || tally.passed < tally.started) continue;
            swept[box.family] = box.title;
            has_run_everything_ = has_run_everything_ || box.is_everything;
        }
        std::vector<std::string> boxes;
        boxes.reserve(swept.size());
        for (const auto& [family, title] : swept) boxes.push_back(title);
        if (!boxes.empty())
            submission.result.evidence.push_back("Tried exhaustively: " + text::join(boxes, "; ") +
                                                 ".");
    }

    std::vector<CaseSource> sources_to_sanitize(Submission& submission) {
        std::vector<CaseSource> sources{CaseSource::of("", submission.saved_cases)};
        if (std::vector<CaseSource> given = search_.problem.open(Stage::given); !given.empty())
            return given;
        sources.push_back(CaseSource::of("", learning_of(&submission).kept_cases()));
        for (const Stage stage : {Stage::boundary, Stage::generated, Stage::extra, Stage::fixed}) {
            std::vector<CaseSource> opened = search_.problem.open(stage);
            const std::int64_t most =
                std::min(submission.ledger.cases(), budgets::kSanitized.count);
            for (CaseSource& source : opened) {
                if (stage == Stage::generated || stage == Stage::extra)
                    source.size =
                        std::min(source.size, std::max<std::int64_t>(1, most / std::ssize(opened)));
                sources.push_back(std::move(source));
            }
        }
        return sources;
    }

    void try_sanitized(Submission& submission) {
        const auto sanitized = submission.sanitized_evaluator(/*with_source_lines=*/false);
        if (!sanitized) return;
        double seconds_left = patient(budgets::kSanitized).seconds;
        std::int64_t passed = 0;
        for (CaseSource& source : sources_to_sanitize(submission)) {
            Scan scan = scan_alone(submission, *sanitized, std::move(source));
            scan.advance(budgets::kAll, seconds_left);
            if (sanitized->is_discredited()) break;
            seconds_left -= scan.seconds_spent();
            passed += scan.tallies().front().ended_well;
        }
        if (passed == 0 || sanitized->is_discredited()) return;
        submission.result.evidence.push_back(
            "ASan, UBSan and the library's assertions found nothing on " +
            text::counted(passed, "case") + ".");
    }

    /// Names the slowest case of any stage "slowest", unless the problem has given one that name.
    void measure_slowest(Submission& submission) const {
        constexpr const char* kSlowest = "slowest";
        std::vector<Timing>& timings = submission.result.timings;
        const auto is_named = [](const Timing& timing) {
            return timing.test_case.name == kSlowest;
        };
        const auto slowest = [&] {
            return std::ranges::max_element(timings, {}, &Timing::cpu_seconds);
        };
        const std::optional<Failure>& overrun = submission.ledger.unfinished();
        const std::optional<Timing> passed = submission.passes.slowest;
        if (overrun && std::ranges::all_of(timings, &Timing::finished))
            timings.push_back({overrun->test_case,
                               submission.evaluator.seconds_for(overrun->test_case), 0, false});
        if (std::ranges::any_of(timings, is_named)) return;
        // A warm run tells neither its true time nor its memory.
        if (passed && !overrun && (timings.empty() || slowest()->cpu_seconds < passed->cpu_seconds))
            scan_alone(submission, submission.evaluator, CaseSource::of("", {passed->test_case}))
                .advance(1, budgets::kForever);
        if (!timings.empty()) slowest()->test_case.name = kSlowest;
    }

    const Search& search_;
    std::vector<Submission*> submissions_;  ///< Those that had not failed when the stage began.
    const FollowUps& follow_ups_;
    Stage stage_ = Stage::saved;
    Stopwatch stopwatch_{search_.clock};

    std::list<Scan> generated_;
    /// Only the built-in solvers are tested together, and their problem has no producer.
    std::map<Submission*, Learning> learning_;
    bool grows_ = false;  ///< The generated cases are grown from valid ones.
    bool has_run_everything_ = false;
};

}  // namespace

void run_stages(const Search& search, const std::vector<Stage>& stages,
                const std::vector<Submission*>& submissions, const FollowUps& follow_ups) {
    StageRunner runner(search, submissions, follow_ups);
    for (std::size_t step = 0; step < stages.size(); ++step) {
        search.show_step(step + 1, stages.size());
        runner.run(stages[step]);
    }
    search.show_step(0, 0);
    runner.conclude();
}

}  // namespace bycatch
