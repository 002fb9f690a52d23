#include "checker/search/explain/tests_alone.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/search/splitting.hpp"

namespace bycatch {
namespace {

/// A short list can look like independent tests, so longer inputs must bear it out.
bool is_made_of_tests(const Problem& problem, const Split& split, Examples& examples) {
    constexpr std::size_t kMostExamples = 60;
    constexpr int kEnough = 8;
    int borne_out = 0;
    for (std::size_t at = 0; at < kMostExamples && borne_out < kEnough; ++at) {
        const Case* example = examples.at(at);
        if (example == nullptr) break;
        std::string_view input = example->input;
        const bool has_several =
            split.is_counted
                ? text::parse(text::take_token(input)) >= 3
                : !std::ranges::all_of(splits_into_tests(problem, input), &Split::is_counted);
        if (example->answer != Case::Answer::computed || !has_several) continue;
        if (independent_tests(problem, *example).empty()) return false;
        ++borne_out;
    }
    return true;
}

/// Nothing unless every test is valid, and its run ends well and prints something.
std::optional<std::vector<std::string>> outputs_for(Submission& submission,
                                                    const std::vector<Case>& tests,
                                                    double seconds) {
    const Stopwatch stopwatch(submission.search.clock);
    std::vector<std::string> outputs;
    for (Case test : tests) {
        if (stopwatch.seconds() > budgets::kExplainSeconds ||
            !submission.search.problem.accepts(Lane::main, test))
            return std::nullopt;
        test.answer = Case::Answer::none;  // Only the output is wanted.
        const exec::Outcome outcome = submission.evaluator.run(Lane::main, test, seconds).outcome;
        if (!outcome.succeeded() || text::trim(outcome.out).empty()) return std::nullopt;
        outputs.push_back(with_test_number(text::trim(outcome.out), 1, outputs.size() + 1) + "\n");
    }
    return outputs;
}

/// Holds each output to as many lines of the answer. The tests before the culprit are right, so its
/// part of the answer starts where theirs ends.
std::optional<HiddenFailure> first_wrong(const Problem& problem, const Case& whole,
                                         std::vector<Case> tests,
                                         const std::vector<std::string>& outputs) {
    std::string_view unmatched = whole.expected;
    for (std::size_t at = 0; at < tests.size(); ++at) {
        Case& test = tests[at];
        test.answer = Case::Answer::stated;
        for (std::size_t left = text::lines(outputs[at]).size(); left > 0; --left)
            test.expected.append(text::take_line(unmatched)).append("\n");
        if (problem.judge->rule(Lane::main, test, outputs[at]).accepted) continue;
        return HiddenFailure{
            .title = fmt::format("Test {} of {} fails by itself too", at + 1, tests.size()),
            .input = test.input,
            .expected = with_test_number(test.expected, at + 1, 1),
            .actual = with_test_number(outputs[at], at + 1, 1),
            .is_a_part = true};
    }
    return std::nullopt;
}

std::string without_spaces(std::string words) {
    std::erase_if(words, text::is_space);
    return words;
}

std::vector<std::string_view> sorted_lines(std::string_view output) {
    std::vector<std::string_view> lines = text::lines(text::trim(output));
    std::ranges::sort(lines);
    return lines;
}

/// Ends a sentence. State is blamed only if the outputs of the single tests are not simply
/// misplaced in that of the whole, which is empty after a crash.
std::string why_together_differs(const std::vector<std::string>& outputs,
                                 const std::string& whole) {
    std::string joined;
    std::string unnumbered;
    for (std::size_t at = 0; at < outputs.size(); ++at) {
        if (at > 0 && text::same_tokens(joined, whole))
            return fmt::format("but together the output stops after test {}.", at);
        joined += outputs[at];
        unnumbered += with_test_number(outputs[at], at + 1, 1);
    }
    if (without_spaces(joined) == without_spaces(whole))
        return "but no line break follows its answer.";
    if (text::same_tokens(unnumbered, whole)) return "but together they all get the number 1.";
    if (sorted_lines(joined) == sorted_lines(whole))
        return "but together their answers come in another order.";
    return "so state is carried over: look for what is not reset, or not read to its end.";
}

}  // namespace

TestsAlone run_tests_alone(Submission& submission, const Failure& failure, Examples& examples) {
    const Problem& problem = submission.search.problem;
    const Case& whole = failure.test_case;
    const std::string& output = failure.trial.outcome.out;
    const bool is_wrong = failure.verdict() == Verdict::wrong_answer;
    if ((!is_wrong && failure.verdict() != Verdict::crash) || failure.trial.transcript ||
        whole.expected.empty())
        return {};
    for (const Split& split : splits_into_tests(problem, whole.input)) {
        const std::vector<Case>& tests = split.tests;
        const auto outputs =
            outputs_for(submission, tests, submission.evaluator.seconds_for_variations(failure));
        if (!outputs) continue;
        const std::string joined = text::join(*outputs, "");
        const bool is_alike = is_wrong && text::same_tokens(joined, output);
        if (!is_alike && problem.judge->rule(Lane::main, whole, joined).accepted &&
            is_made_of_tests(problem, split, examples))
            return {fmt::format("Each of the {} tests passes alone, {}", tests.size(),
                                why_together_differs(*outputs, is_wrong ? output : ""))};
        const bool can_be_aligned =
            problem.judge->title().empty() &&
            text::lines(joined).size() == text::lines(text::trim(whole.expected)).size();
        if (!is_alike || !can_be_aligned || !is_made_of_tests(problem, split, examples)) continue;
        if (auto culprit = first_wrong(problem, whole, tests, *outputs))
            return {.culprit = std::move(culprit)};
    }
    return {};
}

}  // namespace bycatch
