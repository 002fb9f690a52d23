#include "checker/search/shrink/single_test.hpp"

#include "base/strings.hpp"
#include "checker/search/find/confirm.hpp"
#include "checker/shrink/text/guesses.hpp"

namespace bycatch {
namespace {

/// Each test costs a run of the reference and one of the program.
constexpr std::size_t kMostTestsToSplit = 1'000;

std::vector<Case> tests_along(const shrink::Strand& lines, const shrink::Document& document,
                              std::size_t count) {
    const auto start_of = [&](std::size_t test) {
        return document.start(test == count          ? document.lines()
                              : lines.starts.empty() ? lines.top + test * lines.stride
                                                     : lines.starts[test]);
    };
    std::vector<Case> tests(count, {.origin = "a smaller input"});
    for (std::size_t at = 0; at < count; ++at)
        tests[at].input = "1\n" + std::string(document.text().substr(
                                      start_of(at), start_of(at + 1) - start_of(at)));
    return tests;
}

/// Answers the tests, and returns whether those answers add up to that of the whole.
bool are_independent(const Problem& problem, std::vector<Case>& tests, std::string_view unmatched) {
    for (Case& test : tests) {
        try {
            if (!problem.accepts(Lane::main, test)) return false;
            problem.add_answer(Lane::main, test);
        } catch (const ToolError&) {
            return false;
        }
        const std::vector<std::string_view> answer = text::tokens(test.expected);
        const auto is_next = [&](auto token) { return token == text::take_token(unmatched); };
        if (answer.empty() || !std::ranges::all_of(answer, is_next)) return false;
    }
    return text::trim(unmatched).empty();
}

}  // namespace

std::vector<std::vector<Case>> splits_into_tests(std::string_view input) {
    const shrink::Document document(input);
    if (document.lines() == 0 || document.width(0) != 1) return {};
    const std::size_t count = document.number(0, 0).value_or(0);
    if (count < 2 || count > kMostTestsToSplit) return {};
    std::vector<std::vector<Case>> splits;
    for (const shrink::Guess& guess : shrink::guesses_for(document, {0, 0, count})) {
        if (guess.strands.size() != 1) continue;
        const shrink::Strand& lines = guess.strands[0];
        if (lines.unit == shrink::Strand::Unit::lines && lines.top == 1 &&
            lines.bottom == document.lines())
            splits.push_back(tests_along(lines, document, count));
    }
    return splits;
}

std::vector<Case> independent_tests(const Problem& problem, const Case& whole) {
    for (std::vector<Case>& tests : splits_into_tests(whole.input)) {
        if (are_independent(problem, tests, whole.expected)) return tests;
    }
    return {};
}

std::optional<Entry> cut_to_one_test(Submission& submission, Evaluator& evaluator,
                                     const Failure& failure) {
    const Problem& problem = submission.search.problem;
    if (!problem.validators.empty() || !problem.reference || failure.test_case.is_given ||
        failure.test_case.expected.empty())
        return std::nullopt;
    for (Case& test : independent_tests(problem, failure.test_case)) {
        Entry found{Standing::failed,
                    Failure{test, evaluator.run_fresh(Lane::main, test,
                                                      evaluator.seconds_for(failure.test_case))}};
        if (found.evidence->verdict() != failure.verdict()) continue;
        if (failure.verdict() != Verdict::timeout)
            found = confirm(submission, evaluator, *found.evidence);
        if (found.standing != Standing::failed) continue;
        found.evidence->shrink_runs = failure.shrink_runs + 1;
        found.evidence->minimality = {
            "It was cut to one test: the reference answers each alone as it does among the "
            "others."};
        return found;
    }
    return std::nullopt;
}

}  // namespace bycatch
