#include "checker/search/find/stages.hpp"

#include <algorithm>
#include <list>
#include <map>

#include <fmt/format.h>

#include "base/strings.hpp"

namespace bycatch {
namespace {

using budgets::Budget;

class StageRunner {
  public:
    StageRunner(const Search& search, Stage stage, std::vector<Submission*> submissions,
                const FollowUp& follow_up)
        : search_(search),
          stage_(stage),
          submissions_(std::move(submissions)),
          follow_up_(follow_up) {}

    void run() const {
        switch (stage_) {
            case Stage::saved:
                for (Submission* submission : submissions_) try_saved(*submission);
                return;
            case Stage::given:
                take_turns(budgets::kChosenCases);
                return;
            case Stage::fixed:
                return add_evidence(take_turns(lengthened(budgets::kFixedTests)));
            case Stage::generated:
                return try_generated();
            case Stage::extra:
                return add_evidence(take_turns(share_of_generated(budgets::kExtraShare)));
            case Stage::exhaustive:
                for (Submission* submission : submissions_) sweep_boxes(*submission);
                return;
            case Stage::scaled:
                return add_evidence(take_turns(share_of_generated(budgets::kScaledShare)));
            case Stage::boundary:
                take_turns(budgets::kBoundary);
                return;
            case Stage::sanitized:
                for (Submission* submission : submissions_) try_sanitized(*submission);
                return;
            case Stage::heaviest:
                if (!search_.settings.measures) return;
                take_turns(budgets::kHeaviest);
                for (Submission* submission : submissions_) measure_slowest(*submission);
                return;
        }
    }

  private:
    Budget generated_budget() const {
        const Settings& settings = search_.settings;
        if (!settings.cases && !settings.seconds) return budgets::kGenerated;
        return {settings.cases.value_or(budgets::kAll),
                settings.seconds.value_or(budgets::kForever)};
    }

    Budget share_of_generated(double share) const {
        return {static_cast<std::int64_t>(share * static_cast<double>(generated_budget().count)),
                share * search_.settings.seconds.value_or(budgets::kGenerated.seconds)};
    }

    Budget lengthened(Budget budget) const {
        return {budget.count, std::max(budget.seconds, search_.settings.seconds.value_or(0))};
    }

    Scan scan_alone(Submission& submission, Evaluator& evaluator, CaseSource source) const {
        return {search_, stage_, std::move(source), {{&submission, &evaluator}}, follow_up_};
    }

    /// Runs the stage's sources round-robin, in turns that double. The remaining budget is split
    /// equally among the active sources, so that one with huge cases cannot starve the rest.
    std::list<Scan> take_turns(const Budget& budget) const {
        std::vector<Tally> tallies;
        for (Submission* submission : submissions_)
            tallies.push_back({submission, &submission->evaluator});
        std::list<Scan> scans;
        for (CaseSource& source : search_.problem.open(stage_))
            scans.emplace_back(search_, stage_, std::move(source), tallies, follow_up_);

        Budget left = budget;
        std::vector<Scan*> going;
        for (Scan& scan : scans) {
            scan.advance(scan.source().least, budgets::kForever);
            left.seconds += scan.seconds_spent();
            going.push_back(&scan);
        }
        for (std::int64_t turn = budgets::kFirstTurn; !going.empty() && left.count > 0;
             turn = std::min(2 * turn, budgets::kAll)) {
            const double seconds_each = left.seconds / static_cast<double>(going.size());
            const std::int64_t cases_each =
                std::max<std::int64_t>(1, left.count / std::ssize(going));
            for (Scan* scan : going) {
                const std::int64_t before = scan->cases_tried();
                const std::int64_t cases =
                    going.size() == 1 ? cases_each : std::min(turn, cases_each);
                scan->advance(std::min(cases, left.count), seconds_each);
                left.count -= scan->cases_tried() - before;
            }
            std::erase_if(going, [&](const Scan* scan) {
                const bool stops = scan->is_complete() || !scan->anybody_is_left() ||
                                   scan->seconds_spent() >= seconds_each;
                if (stops) left.seconds -= std::min(scan->seconds_spent(), seconds_each);
                return stops;
            });
        }
        return scans;
    }

    static void add_evidence(const std::list<Scan>& scans) {
        for (const Scan& scan : scans) {
            const CaseSource& source = scan.source();
            const bool is_cut = !scan.is_complete() && source.size != CaseSource::kEndless;
            const std::string rest =
                is_cut ? fmt::format(" of {}; --time buys the rest", text::with_commas(source.size))
                       : "";
            for (const Tally& tally : scan.tallies()) {
                if (tally.passed == 0) continue;
                tally.submission->result.evidence.push_back(
                    "It passes " + text::counted(tally.passed, source.title) + rest + ".");
            }
        }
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

    void try_generated() const {
        const Budget budget = generated_budget();
        const std::list<Scan> scans = take_turns(budget);
        std::int64_t tried = 0;
        for (const Scan& scan : scans) tried += scan.cases_tried();
        const bool is_complete = std::ranges::all_of(scans, &Scan::is_complete);
        for (Submission* submission : submissions_)
            submission->result.out_of_time = !is_complete && tried < budget.count;
    }

    void sweep_boxes(Submission& submission) const {
        Budget left{submission.evaluator.affordable_runs(),
                    share_of_generated(budgets::kExhaustiveShare).seconds};
        if (const auto cases = search_.settings.cases)
            left.count = std::min(left.count, budgets::kExhaustiveRunsACase * *cases);

        std::map<int, std::string> swept;
        for (const CaseSource& box : search_.problem.open(stage_)) {
            if (box.size > left.count) continue;
            Scan scan = scan_alone(submission, submission.evaluator, box);
            scan.advance(box.size, left.seconds);
            left = {left.count - box.size, left.seconds - scan.seconds_spent()};
            const Tally& tally = scan.tallies().front();
            if (scan.is_complete() && tally.passed > 0 && tally.passed == tally.started)
                swept[box.family] = box.title;
        }
        std::vector<std::string> boxes;
        boxes.reserve(swept.size());
        for (const auto& [family, title] : swept) boxes.push_back(title);
        if (!boxes.empty())
            submission.result.evidence.push_back("Tried exhaustively: " + text::join(boxes, "; ") +
                                                 ".");
    }

    std::vector<CaseSource> sources_to_sanitize(const Submission& submission) const {
        std::vector<CaseSource> sources{CaseSource::of("", submission.saved_cases)};
        if (std::vector<CaseSource> given = search_.problem.open(Stage::given); !given.empty())
            return given;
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

    void try_sanitized(Submission& submission) const {
        const auto sanitized = submission.sanitized_evaluator(/*with_source_lines=*/false);
        if (!sanitized) return;
        double seconds_left = budgets::kSanitized.seconds;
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
    Stage stage_;
    std::vector<Submission*> submissions_;
    const FollowUp& follow_up_;
};

}  // namespace

void run_stage(const Search& search, Stage stage, const std::vector<Submission*>& submissions,
               const FollowUp& follow_up) {
    std::vector<Submission*> unrefuted;
    std::ranges::copy_if(submissions, std::back_inserter(unrefuted),
                         [](const Submission* submission) { return !submission->has_failed(); });
    if (!unrefuted.empty()) StageRunner(search, stage, std::move(unrefuted), follow_up).run();
}

}  // namespace bycatch
