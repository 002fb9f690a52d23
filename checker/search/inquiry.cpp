#include "checker/search/inquiry.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/system/interrupt.hpp"
#include "base/system/stopwatch.hpp"
#include "base/unicode.hpp"

namespace bycatch {
namespace {

std::string what_happened(const Subject& subject, const Trial& trial) {
    if (!trial.outcome.succeeded())
        return exec::describe_ending(trial.outcome, subject.runner().limits());
    return "printed '" + text::excerpt(text::trim(trial.outcome.out), 60) + "'";
}

/// A wrong answer that survives shrinking only with one may come of an array that is too small.
bool has_large_number(std::string_view input) {
    const auto tokens = text::tokens(input);
    return std::any_of(tokens.begin(), tokens.end(),
                       [](std::string_view token) { return text::parse(token) >= 50; });
}

std::string detail_of(const Subject& subject, const Failure& failure) {
    if (!failure.contradiction) return subject.describe(failure.posed, failure.trial);
    return fmt::format("On the same input it {} in one run, and {} in another.",
                       what_happened(subject, failure.trial),
                       what_happened(subject, *failure.contradiction));
}

}  // namespace

Inquiry::Inquiry(const Context& context, const exec::Program& program,
                 std::unique_ptr<toolchain::SanitizedBuild> sanitized_build,
                 std::function<void(const Result&)> on_progress)
    : context_(context),
      subject_(context, program),
      sanitized_build_(std::move(sanitized_build)),
      on_progress_(std::move(on_progress)),
      result_{.program = subject_.program().name,
              .allowance = subject_.program().allowance,
              .warnings = subject_.program().warnings} {}

Inquiry::Finding Inquiry::pursue(Subject& subject, const Case& posed, const Trial& trial) {
    const bool overran = trial.verdict == Verdict::timeout;
    if (overran && !overrun_matters(posed)) return note_unfinished(posed);
    refuse_if_input_was_ignored(posed);
    if (subject.sanitized() && locate_fault(posed).empty()) {
        result_.notes.emplace_back(
            "the sanitizers stopped in none of its lines, so they may not work on this machine");
        return Finding::cleared;
    }

    Pursuit pursuit(context_, subject, [&](const Failure& failure) {
        // That build seldom adds to a wrong answer, and would slow its shrinking.
        if (failure.verdict == Verdict::wrong_answer && sanitized_build_)
            sanitized_build_->postpone();
        record(subject, posed, failure);
        on_progress_(result_);
    });
    try {
        const std::optional<Failure> failure =
            overran ? pursuit.from_overrun(posed) : pursuit.from_failure(posed, trial);
        if (!failure) {
            known_slow_ = known_slow_ || (overran && !context_.problem.is_tiny(posed.input));
            const bool went_cold = trial.outcome.warm && !subject.runner().is_warm();
            return !overran && went_cold ? Finding::cleared : note_unfinished(posed);
        }
        if (failure->posed.within_statement) context_.problem.confirm(failure->posed);
        record(subject, posed, *failure);
        settled_ = true;
        explain(*failure);
    } catch (const Error&) {
        // The problem's own tools are in doubt, so nothing stands against the program.
        result_.verdict = Verdict::agrees;
        result_.counterexample.reset();
        on_progress_(result_);
        throw;
    }
    return Finding::failure;
}

bool Inquiry::overrun_matters(const Case& posed) const {
    return !known_slow_ || context_.settings.time_limit || context_.problem.is_tiny(posed.input);
}

Inquiry::Finding Inquiry::note_unfinished(const Case& posed) {
    constexpr std::size_t kMostNamed = 5;
    const Scale scale = context_.problem.scale_of(posed.input);
    if (unfinished_.size() < kMostNamed) {
        unfinished_.push_back(posed.origin + " with " + text::counted(scale.count, scale.noun));
    } else if (unfinished_.size() == kMostNamed) {
        unfinished_.emplace_back("and more");
    }
    return Finding::unfinished;
}

std::unique_ptr<Subject> Inquiry::sanitized_twin(bool with_source_lines) {
    if (!sanitized_build_) return nullptr;
    context_.show_status("building with the sanitizers");
    try {
        exec::Program program = sanitized_build_->wait(with_source_lines);
        if (!subject_.runner().is_warm()) program.warm.clear();
        return std::make_unique<Subject>(context_, program, /*sanitized=*/true);
    } catch (const Error& error) {
        result_.notes.push_back(
            "not checked for undefined behaviour, since the sanitizer build failed: " +
            text::excerpt(error.what(), 200));
        sanitized_build_.reset();
        return nullptr;
    }
}

Result Inquiry::summary() const {
    Result summary = result_;
    summary.warm = subject_.runner().is_warm();
    if (const std::string reason = subject_.runner().cold_because(); !reason.empty()) {
        summary.notes.push_back("it runs in a fresh process for each case, since " + reason);
    }
    if (!unfinished_.empty() && !concluded()) {
        summary.warnings.push_back(result_.program + " is slow, and could not finish " +
                                   text::join(unfinished_, "; ") + ". No verdict rests on these");
    }
    if (!concluded() && interrupted()) {
        summary.warnings.push_back(
            "the run of " + result_.program +
            " was interrupted, perhaps in a case that hangs; it agrees only as far as it got");
    }
    if (concluded() && !settled_) {
        summary.warnings.emplace_back(
            "the search was cut short: this input is the best so far, without its last checks");
    }
    return summary;
}

void Inquiry::record(const Subject& subject, const Case& original, const Failure& failure) {
    result_.verdict = failure.posed.within_statement ? failure.verdict : Verdict::outside_statement;
    result_.detail = detail_of(subject, failure);
    result_.counterexample = {.smallest = failure.posed,
                              .original = original,
                              .smallest_scale = context_.problem.scale_of(failure.posed.input),
                              .original_scale = context_.problem.scale_of(original.input),
                              .actual = failure.trial.outcome.out,
                              .shrink_runs = failure.shrink_runs,
                              .minimality = failure.minimality};
}

/// A program that could not be given the case is not wrong about it.
void Inquiry::refuse_if_input_was_ignored(const Case& posed) {
    for (const exec::LocalFile& file : subject_.program().local_files) {
        if (file.can_be_given() || file.optional) continue;
        const exec::Outcome outcome = subject_.try_fresh(Lane::main, posed).outcome;
        if (file.written ? !outcome.out.empty() : outcome.read_input) continue;
        const std::string which = file.name.empty()
                                      ? "a file whose name is computed"
                                      : "'" + file.name + "', outside the program's folder";
        throw Error(
            fmt::format("{}:{}: this line {} {}, so bycatch cannot stand in for that file. Remove "
                        "the line, or use a plain file name",
                        result_.program, file.line, file.written ? "writes" : "reads", which));
    }
}

std::string Inquiry::locate_fault(const Case& posed) {
    const std::unique_ptr<Subject> twin = sanitized_twin(/*with_source_lines=*/true);
    if (!twin) return "";
    return toolchain::summarise_finding(twin->try_fresh(Lane::main, posed).outcome,
                                        twin->program());
}

void Inquiry::explain(const Failure& failure) {
    const bool needs_large_numbers =
        context_.settings.shrink && has_large_number(failure.posed.input);
    if (failure.verdict == Verdict::crash || failure.verdict == Verdict::flaky ||
        (failure.verdict == Verdict::wrong_answer && needs_large_numbers)) {
        if (const std::string fault = locate_fault(failure.posed); !fault.empty())
            result_.detail += (result_.detail.empty() ? "" : "\n") + fault;
    }
    sanitized_build_.reset();

    constexpr double kProbingSeconds = 4;
    const Stopwatch stopwatch;
    const double limit = 2 * subject_.probe_seconds() + 4 * failure.trial.outcome.wall_seconds;
    const Prober probe = [&](const std::vector<std::string>& inputs) {
        std::vector<std::optional<std::string>> outputs(inputs.size());
        outputs.resize(context_.pool.find_first(inputs.size(), [&](Lane lane, std::size_t index) {
            if (stopwatch.seconds() > kProbingSeconds) return true;
            exec::Outcome outcome = subject_.runner().run(lane, {inputs[index]}, limit);
            if (outcome.succeeded()) outputs[index] = std::move(outcome.out);
            return false;
        }));
        return outputs;
    };
    context_.show_status("looking for the cause");
    const bool wrong = result_.verdict == Verdict::wrong_answer;
    Explanation explanation =
        context_.problem.explain(failure.posed, wrong ? failure.trial.outcome.out : "", probe);
    if (result_.counterexample) result_.counterexample->explanation = std::move(explanation);
}

}  // namespace bycatch
