#include "checker/search/explain/explain.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/search/explain/debug_prints.hpp"
#include "checker/search/explain/describe.hpp"
#include "checker/search/explain/drawing.hpp"
#include "checker/search/explain/tests_alone.hpp"
#include "checker/search/explain/uninitialised.hpp"
#include "checker/search/find/confirm.hpp"

namespace bycatch {
namespace {

/// Optimised code may place a crash on the wrong line, so it is run again in a build that does not.
std::optional<std::string> crash_with_true_lines(Submission& submission, const Case& test_case) {
    const auto build = submission.start_build(Instrumentation::lines);
    if (!build) return std::nullopt;
    Evaluator plain(submission.search, submission.ledger,
                    submission.runner_like_plain(build->wait(), Instrumentation::none));
    const Failure again{test_case, plain.run_fresh(Lane::main, test_case)};
    if (again.verdict() != Verdict::crash) return std::nullopt;
    return describe_failure(plain, again);
}

std::string with_fault(Submission& submission, const Failure& failure, std::string detail) {
    // A wrong answer that still needs such a number after shrinking suggests too small an array.
    constexpr double kLarge = 50;
    const Verdict verdict = failure.verdict();
    if (verdict == Verdict::crash)
        detail = crash_with_true_lines(submission, failure.test_case).value_or(detail);
    const bool may_be_undefined =
        verdict == Verdict::crash || verdict == Verdict::flaky ||
        (verdict == Verdict::wrong_answer && submission.search.settings.shrinks &&
         text::largest_number_in(failure.test_case.input) >= kLarge);
    const std::string fault = may_be_undefined ? locate_fault(submission, failure.test_case) : "";
    if (fault.empty() && submission.evaluator.program().uninitialised.empty())
        return std::string(text::trim(try_with_zeroed_locals(submission, failure) + "\n" + detail));
    // The plain run has already printed the message of an exception or an assertion.
    std::string_view lines = fault;
    if (text::contains(detail, text::trim(text::take_line(lines))))
        return std::string(text::trim(detail + "\n" + std::string(lines)));
    return std::string(text::trim(detail + "\n" + fault));
}

/// Two bad accesses end a plain run alike, so only the sanitizers can tell that shrinking has moved
/// from one to the other.
std::string if_given_crash_differs(Submission& submission, const Counterexample& found,
                                   const std::string& detail) {
    if (!found.original.is_given || found.original.input == found.smallest.input) return "";
    const std::string fault = locate_fault(submission, found.original);
    const std::vector<std::string_view> lines = text::lines(fault);
    if (lines.size() < 2 || text::contains(detail, lines[1])) return "";
    return fmt::format("\nThis is not the crash of {}, which is:\n{}", found.original.origin,
                       fault);
}

/// Runs the program on an explainer's inputs, all within one time budget.
class Questioner {
  public:
    /// With a `filter`, the explainer sees only what that leaves of each output.
    Questioner(Submission& submission, const Failure& failure, OutputFilter filter)
        : search_(submission.search),
          evaluator_(submission.evaluator),
          failure_(failure),
          filter_(std::move(filter)),
          seconds_a_run_(evaluator_.seconds_for_variations(failure)) {}

    Questions questions() {
        Questions questions{[this](const std::vector<std::string>& inputs) {
            return ask(inputs, &Questioner::output_for);
        }};
        // A pass says nothing of a flaky program, nor of an input whose answer nobody knows.
        const Problem& problem = search_.problem;
        if (failure_.verdict() != Verdict::flaky &&
            (problem.reference || !problem.judge->needs_answers()))
            questions.retry_on = [this](const std::vector<std::string>& inputs) {
                return ask(inputs, &Questioner::retry_on);
            };
        return questions;
    }

  private:
    template <class Reply>
    std::vector<Reply> ask(const std::vector<std::string>& inputs,
                           Reply (Questioner::*question)(Lane, Case&)) {
        std::vector<Reply> replies(inputs.size());
        replies.resize(search_.pool.find_first(inputs.size(), [&](Lane lane, std::size_t index) {
            if (stopwatch_.seconds() > budgets::kExplainSeconds) return true;
            Case test_case{.input = inputs[index], .origin = "a further input"};
            replies[index] = (this->*question)(lane, test_case);
            return false;
        }));
        return replies;
    }

    std::optional<std::string> output_for(Lane lane, Case& test_case) {
        test_case.answer = Case::Answer::none;  // Only the output is wanted.
        exec::Outcome outcome = evaluator_.run(lane, test_case, seconds_a_run_).outcome;
        test_case.answer = Case::Answer::unknown;
        if (outcome.succeeded())
            return filter_ ? filter_(outcome.out, failure_.test_case.expected) : outcome.out;
        if (!outcome.timed_out()) evaluator_.remember(test_case, Verdict::crash);
        return std::nullopt;
    }

    Retrial retry_on(Lane lane, Case& test_case) {
        test_case.may_outgrow_reference = true;
        try {
            if (!search_.problem.accepts(lane, test_case)) return Retrial::inconclusive;
            search_.problem.add_answer(lane, test_case);
            Trial trial = evaluator_.run(lane, test_case, seconds_a_run_);
            if (filter_) trial = filtered(search_.problem, lane, test_case, trial, filter_);
            if (trial.verdict == failure_.verdict()) return Retrial::fails_alike;
            const bool passes =
                !trial.failed() && (trial.is_judged || !failure_.rests_on_the_answer());
            return passes ? Retrial::passes : Retrial::inconclusive;
        } catch (const ToolError&) {
            return Retrial::inconclusive;
        }
    }

    const Search& search_;
    Evaluator& evaluator_;
    const Failure& failure_;
    OutputFilter filter_;
    double seconds_a_run_;
    Stopwatch stopwatch_{search_.clock};
};

std::optional<OtherFailure> failure_of_another_kind(Submission& submission, Verdict found) {
    Evaluator& evaluator = submission.evaluator;
    const Verdict other = found == Verdict::wrong_answer ? Verdict::crash : Verdict::wrong_answer;
    std::optional<Case> test_case = evaluator.shortest_case_with(other);
    if (!test_case || found == Verdict::flaky) return std::nullopt;
    submission.search.problem.add_answer(Lane::main, *test_case);
    const Trial trial = evaluator.run_fresh(Lane::main, *test_case);
    if (trial.verdict != other) return std::nullopt;
    const Entry entry = confirm(submission, evaluator, {*test_case, trial});
    const std::optional<Failure>& failure = entry.evidence;
    if (entry.standing != Standing::failed || !failure || failure->verdict() != other)
        return std::nullopt;
    return OtherFailure{other, failure->test_case, failure->trial.outcome.out,
                        with_fault(submission, *failure, describe_failure(evaluator, *failure))};
}

Explanation ask_explainer(Submission& submission, const Failure& failure,
                          OutputFilter filter = {}) {
    const Explainer& explainer = submission.search.problem.explainer;
    if (!explainer) return {};
    const bool is_wrong = submission.result.verdict == Verdict::wrong_answer;
    Questioner questioner(submission, failure, std::move(filter));
    return explainer(failure.test_case, is_wrong ? failure.trial.outcome.out : "",
                     questioner.questions());
}

Explanation explain_behind(Submission& submission, const Failure& behind, OutputFilter filter) {
    Explanation explanation = ask_explainer(submission, behind, std::move(filter));
    explanation.hidden_failure = {"With the debug prints ignored, it is wrong too",
                                  behind.test_case.input, behind.test_case.expected,
                                  behind.trial.outcome.out,
                                  std::exchange(explanation.line_labels, {})};
    return explanation;
}

/// Runs the experiments. What one of them shows goes first in the detail, as the best clue.
void find_cause(Submission& submission, const Failure& failure, Explanation& explanation) {
    const Problem& problem = submission.search.problem;
    std::string& detail = submission.result.detail;
    const auto lead_with = [&](const std::string& clue) {
        detail = text::trim(clue + "\n" + detail);
    };
    Examples examples(submission.search);
    if (const auto prints = find_debug_prints(submission, failure, examples)) {
        lead_with(prints->clue);
        explanation = prints->behind ? explain_behind(submission, *prints->behind, prints->filter)
                                     : ask_explainer(submission, {failure.test_case});
        if (!prints->behind) explanation.depends_on.clear();
        if (!prints->behind && !problem.is_built_in) explanation.observations.clear();
    } else {
        explanation = ask_explainer(submission, failure);
        TestsAlone tests = run_tests_alone(submission, failure, examples);
        lead_with(tests.clue);
        explanation.hidden_failure = std::move(tests.culprit);
    }
    if (problem.is_built_in) return;
    const std::optional<HiddenFailure>& hidden = explanation.hidden_failure;
    explanation.figures =
        hidden
            ? figures_to_draw(problem, hidden->input, hidden->line_labels, examples)
            : figures_to_draw(problem, failure.test_case.input, explanation.line_labels, examples);
}

}  // namespace

void explain(Submission& submission, const Failure& failure) {
    const Search& search = submission.search;
    Result& result = submission.result;
    if (!search.settings.explains || !result.counterexample) return;
    try {
        result.detail = with_fault(submission, failure, result.detail);
        if (result.verdict == Verdict::crash)
            result.detail +=
                if_given_crash_differs(submission, *result.counterexample, result.detail);
        if (const std::string warning = submission.evaluator.program().uninitialised;
            !warning.empty())
            result.detail = text::trim(result.detail + "\nThe compiler warns: " + warning);
        search.show_status("looking for the cause");
        find_cause(submission, failure, result.counterexample->explanation);
        result.other_failure = failure_of_another_kind(submission, failure.verdict());
    } catch (const Error& error) {
        result.warnings.push_back(std::string("while looking for the cause, ") + error.what());
    }
}

}  // namespace bycatch
