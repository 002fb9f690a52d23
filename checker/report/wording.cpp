#include "checker/report/wording.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch::report {

std::string headline(const Result& result, const Counterexample& counterexample) {
    const std::string& origin = counterexample.original.origin;
    if (result.verdict == Verdict::outside_statement) {
        return "differs on " + origin +
               ", but that input is outside the statement, so this is no mistake of the program";
    }
    std::string line = text::replace_all(name_of(result.verdict), "-", " ") + " on " + origin;
    if (result.verdict == Verdict::inconclusive)
        line = "inconclusive: it differs only where the reference has undefined behaviour, as on " +
               origin;
    const Scale& from = counterexample.original_scale;
    const Scale& to = counterexample.smallest_scale;
    if (from.count != to.count)
        return line + ", shrunk from " + text::counted(from.count, from.noun) + " to " +
               text::with_commas(to.count);
    return counterexample.smallest.input == counterexample.original.input
               ? line
               : line + ", with simpler values";
}

std::string title_of(const OtherFailure& other) {
    return other.verdict == Verdict::crash ? "It also crashes, on this input"
                                           : "It also gives a wrong answer, on this input";
}

std::optional<std::string_view> answer_of(const Case& test_case) {
    const bool known =
        test_case.answer == Case::Answer::computed || test_case.answer == Case::Answer::stated;
    if (!known && test_case.expected.empty()) return std::nullopt;
    return test_case.expected;
}

std::size_t marked_line(Verdict verdict, const Case& test_case, std::string_view actual,
                        std::string_view detail) {
    const bool differs = verdict == Verdict::wrong_answer ||
                         verdict == Verdict::outside_statement || verdict == Verdict::inconclusive;
    if (!differs || !answer_of(test_case)) return 0;
    // A judge with a tolerance accepts some differing lines, so the line that it names is used.
    constexpr std::string_view kLead = ", on line ";
    if (const std::size_t at = detail.find(kLead);
        at != std::string_view::npos &&
        text::contains(detail.substr(0, at), "The first difference")) {
        detail.remove_prefix(at + kLead.size());
        if (const auto line = text::parse<std::size_t>(text::take_token(detail))) return *line;
    }
    std::string_view expected = test_case.expected;
    for (std::size_t line = 1; !expected.empty() || !actual.empty(); ++line) {
        if (!text::same_tokens(text::take_line(expected), text::take_line(actual))) return line;
    }
    return 0;
}

std::string errors_to_show(const Result& result, const Counterexample& counterexample) {
    // The detail of a crash already quotes stderr, or summarises the sanitizer's report.
    if (result.verdict == Verdict::crash || text::trim(counterexample.errors).empty()) return "";
    std::string errors = text::both_ends_of(counterexample.errors);
    const bool quoted =
        result.verdict != Verdict::wrong_answer && text::contains(result.detail, errors);
    return quoted ? "" : errors;
}

}  // namespace bycatch::report
