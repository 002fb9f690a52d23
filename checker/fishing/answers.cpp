#include "checker/fishing/answers.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/system/stopwatch.hpp"
#include "base/unicode.hpp"
#include "checker/fishing/situations.hpp"
#include "fishing/reader.hpp"

namespace bycatch::fishing {
namespace {

constexpr const char* kFastest = "packed";

/// Above this size, running the fastest solver as a process is quicker than simulating here.
bool is_large(std::int64_t sharks) { return sharks > 1'000; }

}  // namespace

std::int64_t sharks_in(std::string_view input) {
    return text::parse(text::last_token(text::take_line(input))).value_or(0);
}

void Answers::answer(Lane lane, Case& test_case) {
    const Instance instance = read_case(test_case.input).instance;
    test_case.answer = Case::Answer::computed;
    test_case.situations = situations_in(instance);
    if (!is_large(instance.count()) || !solvers_.has(kFastest)) {
        test_case.expected = std::to_string(simulate(
            instance, {}, [&](const Sea& sea) { test_case.situations |= situations_in(sea); }));
    } else if (!compares_solvers_) {
        test_case.expected = solvers_.answer(kFastest, lane, test_case.input);
    }
    if (!compares_solvers_) return;
    // `kTruth` is the slowest solver, so its time here bounds that of the others.
    const Stopwatch stopwatch;
    test_case.expected = solvers_.answer(kTruth, lane, test_case.input);
    test_case.reference_seconds = stopwatch.seconds();
}

void Answers::confirm(const Case& test_case) {
    if (compares_solvers_) return;
    for (const char* solver : {"naive", "period", "reflect"}) {
        const std::string answer = solvers_.answer(solver, Lane::main, test_case.input);
        if (answer == test_case.expected) continue;
        throw Error(fmt::format(
            "the built-in solvers differ, so nothing can be said of the program: {} prints {} "
            "where {} was expected, on this input:\n{}",
            solver, text::excerpt(answer, 40), test_case.expected,
            text::excerpt(test_case.input, 400)));
    }
}

Ruling Answers::rule(Lane /*lane*/, const Case& test_case, std::string_view output) {
    if (text::same_tokens(test_case.expected, output)) return {};
    // `kFastest` alone answered a large case, so the simulation checks it before any blame.
    const bool unverified = !compares_solvers_ && is_large(sharks_in(test_case.input));
    return {
        unverified &&
        text::same_tokens(std::to_string(simulate(read_case(test_case.input).instance)), output)};
}

bool Answers::same_output(std::string_view one, std::string_view other) const {
    return text::last_token(one) == text::last_token(other);
}

}  // namespace bycatch::fishing
