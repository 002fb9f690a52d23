#include "checker/search/splitting.hpp"

#include "base/strings.hpp"
#include "checker/exec/signs.hpp"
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
    std::size_t number = 0;
    for (Case& test : tests) {
        try {
            if (!problem.accepts(Lane::main, test)) return false;
            problem.add_answer(Lane::main, test);
        } catch (const ToolError&) {
            return false;
        }
        const std::string in_its_place = with_test_number(test.expected, 1, ++number);
        const std::vector<std::string_view> answer = text::tokens(in_its_place);
        const auto is_next = [&](auto token) { return token == text::take_token(unmatched); };
        if (answer.empty() || !std::ranges::all_of(answer, is_next)) return false;
    }
    return text::trim(unmatched).empty();
}

std::vector<Split> counted_splits(const shrink::Document& document) {
    const std::size_t count = document.width(0) == 1 ? document.number(0, 0).value_or(0) : 0;
    if (count < 2 || count > kMostTestsToSplit) return {};
    std::vector<Split> splits;
    for (const shrink::Guess& guess : shrink::guesses_for(document, {0, 0, count})) {
        if (guess.strands.size() != 1) continue;
        const shrink::Strand& lines = guess.strands[0];
        if (lines.unit == shrink::Strand::Unit::lines && lines.top == 1 &&
            lines.bottom == document.lines())
            splits.push_back({tests_along(lines, document, count)});
    }
    return splits;
}

/// With no count, a test is the fewest lines that are a valid input, once the lines from `end` on
/// follow them. Those mark the end, as a 0 does.
std::vector<Case> shortest_valid_tests(const Problem& problem, const shrink::Document& document,
                                       std::size_t end) {
    const std::string_view whole = document.text();
    std::vector<Case> tests;
    std::size_t start = 0;
    for (std::size_t line = 1; line <= end; ++line) {
        Case test{.input = std::string(whole.substr(start, document.start(line) - start))
                               .append(whole.substr(document.start(end))),
                  .origin = "a smaller input"};
        if (!problem.accepts(Lane::main, test)) continue;
        tests.push_back(std::move(test));
        start = document.start(line);
    }
    return start == document.start(end) ? tests : std::vector<Case>();
}

}  // namespace

std::vector<Split> splits_into_tests(const Problem& problem, std::string_view input) {
    constexpr std::size_t kMostLinesValidated = 200;
    const shrink::Document document(input);
    if (document.lines() == 0) return {};
    std::vector<Split> splits = counted_splits(document);
    if (problem.validators.empty() || document.lines() > kMostLinesValidated) return splits;
    for (const std::size_t end : {document.lines(), document.lines() - 1}) {
        std::vector<Case> tests = shortest_valid_tests(problem, document, end);
        if (tests.size() < 2) continue;
        splits.push_back({std::move(tests), /*is_counted=*/false});
        break;
    }
    return splits;
}

std::vector<Case> independent_tests(const Problem& problem, const Case& whole) {
    for (Split& split : splits_into_tests(problem, whole.input)) {
        if (are_independent(problem, split.tests, whole.expected)) return split.tests;
    }
    return {};
}

std::string with_test_number(std::string_view output, std::size_t from, std::size_t to) {
    std::string_view rest = output;
    const std::string_view title =
        text::take_while(rest, [](char c) { return text::is_letter(c) || c == ' ' || c == '#'; });
    const bool is_a_title =
        exec::mentions_any(text::lowercase(title), {"#", "case", "test", "scenario", "set"});
    if (!is_a_title || text::take_while(rest, text::is_digit) != std::to_string(from))
        return std::string(output);
    return std::string(title).append(std::to_string(to)).append(rest);
}

}  // namespace bycatch
