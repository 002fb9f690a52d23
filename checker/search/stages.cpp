#include "checker/search/stages.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <mutex>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/system/stopwatch.hpp"

namespace bycatch {
namespace {

using CaseAt = std::function<std::optional<Case>(Lane, std::size_t)>;

/// Runs cases in parallel until one fails or `seconds` are up, and returns how many passed.
std::int64_t try_in_order(Inquiry& inquiry, Subject& subject, std::size_t count,
                          const CaseAt& case_at, double seconds) {
    const Stopwatch stopwatch;
    std::int64_t passed = 0;
    for (std::size_t start = 0; start < count && !inquiry.concluded();) {
        std::mutex mutex;
        std::map<std::size_t, std::pair<Case, Trial>> failures;
        std::vector<std::size_t> skipped;
        const std::size_t stop =
            inquiry.context().pool.find_first(count - start, [&](Lane lane, std::size_t index) {
                if (stopwatch.seconds() > seconds) return true;
                std::optional<Case> posed = case_at(lane, start + index);
                Trial trial;
                if (posed)
                    trial = subject.try_audited(lane, *posed,
                                                static_cast<std::int64_t>(start + index + 1));
                const std::lock_guard lock(mutex);
                if (!posed || (!trial.failed() && !trial.outcome.succeeded()))
                    skipped.push_back(index);
                if (!posed || !trial.failed()) return false;
                failures.emplace(index, std::pair(std::move(*posed), std::move(trial)));
                return true;
            });
        const auto before_stop = [&](std::size_t index) { return index < stop; };
        passed += static_cast<std::int64_t>(stop) -
                  std::count_if(skipped.begin(), skipped.end(), before_stop);
        if (!failures.contains(stop)) break;

        const auto& [posed, trial] = failures.at(stop);
        const Inquiry::Finding finding = inquiry.pursue(subject, posed, trial);
        if (finding == Inquiry::Finding::cleared && subject.sanitized()) return 0;
        start += stop + (finding == Inquiry::Finding::cleared ? 0 : 1);
    }
    return passed;
}

constexpr std::string_view kUnfinished = "unfinished";

/// What to list for one given case. Nothing if it has shown warm starts to be untrustworthy.
std::optional<std::string_view> settle_given(Inquiry& inquiry, const Case& posed,
                                             const Trial& trial) {
    if (!trial.failed()) return name_of(Verdict::agrees);
    if (!inquiry.concluded()) {
        const Inquiry::Finding finding = inquiry.pursue(inquiry.subject(), posed, trial);
        if (finding == Inquiry::Finding::cleared) return std::nullopt;
        return finding == Inquiry::Finding::failure ? name_of(inquiry.result().verdict)
                                                    : kUnfinished;
    }
    // Only the first failure is pursued. The others are just confirmed.
    const Context& context = inquiry.context();
    const bool overran = trial.verdict == Verdict::timeout;
    if (overran && !context.settings.time_limit && !context.problem.is_tiny(posed.input))
        return kUnfinished;
    const Verdict verdict =
        overran ? trial.verdict : inquiry.subject().try_fresh(Lane::main, posed).verdict;
    return name_of(verdict == Verdict::agrees || posed.within_statement
                       ? verdict
                       : Verdict::outside_statement);
}

}  // namespace

void try_saved(Inquiry& inquiry, const std::vector<Case>& cases) {
    const std::int64_t passed = try_in_order(
        inquiry, inquiry.subject(), cases.size(),
        [&](Lane, std::size_t index) { return cases[index]; }, std::numeric_limits<double>::max());
    if (passed > 0 && !inquiry.concluded()) {
        inquiry.result().evidence.push_back("It now passes " +
                                            text::counted(passed, "saved counterexample") + ".");
    }
}

double try_given(Inquiry& inquiry, const std::vector<Case>& cases) {
    std::vector<Trial> trials(cases.size());
    const Stopwatch stopwatch;
    inquiry.context().pool.find_first(cases.size(), [&](Lane lane, std::size_t index) {
        inquiry.context().show_status(cases[index].origin);
        Trial trial =
            inquiry.subject().try_audited(lane, cases[index], static_cast<std::int64_t>(index + 1));
        if (trial.failed()) trials[index] = std::move(trial);  // Outputs can be large.
        return false;
    });
    const double seconds = stopwatch.seconds();

    std::vector<CheckedFile> files(cases.size());
    // A failure within the statement comes before any difference outside it.
    for (const bool within_statement : {true, false}) {
        for (std::size_t index = 0; index < cases.size(); ++index) {
            if (cases[index].within_statement != within_statement) continue;
            const auto outcome = settle_given(inquiry, cases[index], trials[index]);
            if (!outcome) return try_given(inquiry, cases);
            files[index] = {cases[index].origin, std::string(*outcome)};
        }
    }
    Result& result = inquiry.result();
    result.cases = std::ssize(cases);
    result.unfinished = std::count_if(files.begin(), files.end(), [](const CheckedFile& file) {
        return file.outcome == kUnfinished;
    });
    result.files = std::move(files);
    return seconds;
}

void sweep_boxes(Inquiry& inquiry) {
    const Context& context = inquiry.context();
    const double seconds = context.settings.seconds.value_or(6) / 4;
    std::int64_t runs_left = affordable_runs(context, inquiry.subject());
    if (context.settings.cases) runs_left = std::min(runs_left, 4 * *context.settings.cases);

    const Stopwatch stopwatch;
    std::map<int, std::string> swept;
    for (const Box& box : context.problem.boxes()) {
        if (box.size > runs_left || inquiry.concluded()) continue;
        runs_left -= box.size;
        context.show_status("trying every input with " + box.description);
        const CaseAt case_at = [&](Lane lane, std::size_t index) {
            std::optional<Case> posed =
                context.problem.pose(lane, box.input_at(static_cast<std::int64_t>(index)));
            if (posed) posed->origin = "a case of the exhaustive search";
            return posed;
        };
        if (try_in_order(inquiry, inquiry.subject(), box.size, case_at,
                         seconds - stopwatch.seconds()) == box.size) {
            swept[box.family] = box.description;
        }
    }
    if (swept.empty() || inquiry.concluded()) return;
    Sentences boxes;
    for (const auto& [family, description] : swept) boxes.push_back(description);
    inquiry.result().evidence.push_back("Tried exhaustively: " + text::join(boxes, "; ") + ".");
}

void try_boundaries(Inquiry& inquiry) {
    constexpr double kMostSeconds = 1;
    if (inquiry.concluded() || inquiry.is_known_slow()) return;
    const std::vector<Case> cases = inquiry.context().problem.boundary_cases();
    try_in_order(
        inquiry, inquiry.subject(), cases.size(),
        [&](Lane, std::size_t index) { return cases[index]; }, kMostSeconds);
}

void try_sanitized(Inquiry& inquiry, const std::vector<Case>& cases, std::int64_t generated) {
    constexpr double kMostSeconds = 3;
    const std::unique_ptr<Subject> twin =
        inquiry.may_sanitize() ? inquiry.sanitized_twin() : nullptr;
    if (!twin) return;
    inquiry.context().show_status("running under the sanitizers");
    const CaseAt case_at = [&](Lane lane, std::size_t index) -> std::optional<Case> {
        if (index < cases.size())
            return cases[index].within_statement ? std::optional(cases[index]) : std::nullopt;
        return inquiry.context().problem.generate(
            lane, static_cast<std::int64_t>(index - cases.size() + 1));
    };
    const std::int64_t passed =
        try_in_order(inquiry, *twin, cases.size() + generated, case_at, kMostSeconds);
    if (passed > 0 && !inquiry.concluded()) {
        inquiry.result().evidence.push_back(
            "ASan, UBSan and the library's assertions found nothing on " +
            text::counted(passed, "case") + ".");
    }
}

void measure(Inquiry& inquiry) {
    if (inquiry.concluded()) return;
    const Context& context = inquiry.context();
    Subject& subject = inquiry.subject();
    // Beyond the judge's limit too, so that it can say by how much that is missed.
    const double seconds =
        context.settings.time_limit.value_or(std::max(subject.runner().limits().seconds, 3.0));
    const std::vector<HeavyCase> cases = context.problem.heaviest_cases();
    std::vector<std::optional<Trial>> trials(cases.size());
    context.show_status("measuring time and memory");
    context.pool.find_first(cases.size(), [&](Lane lane, std::size_t index) {
        const Trial& trial =
            trials[index].emplace(subject.try_fresh(lane, cases[index].posed, seconds));
        return trial.failed();
    });
    for (std::size_t index = 0; index < cases.size() && !inquiry.concluded(); ++index) {
        const std::optional<Trial>& trial = trials[index];
        if (!trial) break;
        if (trial->failed() &&
            inquiry.pursue(subject, cases[index].posed, *trial) == Inquiry::Finding::failure)
            return;
        const exec::Outcome& outcome = trial->outcome;
        inquiry.result().timings.push_back(
            {cases[index], outcome.cpu_seconds, outcome.peak_megabytes, !trial->failed()});
        if (!trial->failed() && outcome.cpu_seconds > subject.program().allowance.seconds) {
            inquiry.result().warnings.push_back(
                fmt::format("{} is slow: {:.1f} s on {}, where the judge allows {:g} s",
                            subject.program().name, outcome.cpu_seconds, cases[index].posed.origin,
                            subject.program().allowance.seconds));
        }
    }
}

}  // namespace bycatch
