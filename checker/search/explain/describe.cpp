#include "checker/search/explain/describe.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch {
namespace {

std::int64_t tokens_in(std::string_view output) {
    std::int64_t count = 0;
    while (!text::take_token(output).empty()) ++count;
    return count;
}

std::string describe_wrong_output(std::string_view expected, std::string_view output) {
    if (text::trim(output).empty()) return "It printed nothing.";
    if (!text::is_utf8(output) || text::contains(output, std::string_view("\0", 1)))
        return "Its output is not text.";
    const std::int64_t wanted = tokens_in(expected);
    const std::int64_t printed = tokens_in(output);
    if (printed <= wanted || wanted == 0) return "";
    for (std::int64_t extra = printed - wanted; extra > 0; --extra) text::take_token(output);
    if (text::same_tokens(expected, output)) {
        return fmt::format(
            "The last {} right, but more is printed before: are debug prints left in?",
            wanted == 1 ? "token is" : "tokens are");
    }
    return fmt::format("It printed {} where the answer has {}: are debug prints left in?",
                       text::counted(printed, "token"), wanted);
}

/// Describes one run of a flaky pair, quoting its output from just before the first difference.
std::string what_happened(const Evaluator& evaluator, const Trial& trial, const Trial& other) {
    constexpr std::size_t kShown = 60;
    if (!trial.outcome.succeeded())
        return exec::describe_ending(trial.outcome, evaluator.runner().limits());
    if (trial.transcript || other.transcript)
        return trial.failed() ? "was rejected" : "was accepted";
    const std::string_view own = text::trim(trial.outcome.out);
    const std::string_view others = text::trim(other.outcome.out);
    const std::size_t same =
        std::mismatch(own.begin(), own.end(), others.begin(), others.end()).first - own.begin();
    const std::size_t skipped = same > kShown / 2 ? same - kShown / 4 : 0;
    return fmt::format("printed '{}{}'", skipped > 0 ? "…" : "",
                       text::excerpt(own.substr(skipped), kShown));
}

}  // namespace

std::string describe_failure(const Evaluator& evaluator, const Failure& failure) {
    const Trial& trial = failure.trial;
    if (failure.contradiction) {
        return fmt::format("On the same input it {} in one run, and {} in another.",
                           what_happened(evaluator, trial, *failure.contradiction),
                           what_happened(evaluator, *failure.contradiction, trial));
    }
    if (trial.verdict == Verdict::wrong_answer) {
        if (trial.transcript) return trial.remark;
        const std::string form =
            describe_wrong_output(failure.test_case.expected, trial.outcome.out);
        return std::string(text::trim(std::string(text::trim(trial.remark)) + "\n" + form));
    }
    if (evaluator.sanitized())
        return "The plain build passes, but under the sanitizers it has undefined behaviour:";
    const std::string ending =
        "It " + exec::describe_ending(trial.outcome, evaluator.runner().limits()) + ".";
    if (trial.verdict == Verdict::timeout)
        return ending + " " +
               (trial.remark.empty() ? "If the problem allows more, say so with --time-limit."
                                     : trial.remark);
    const std::string said =
        trial.verdict == Verdict::output_limit ? "" : text::both_ends_of(trial.outcome.err);
    return said.empty() ? ending : ending + "\n" + said;
}

std::string progress(const std::string& stage, std::int64_t done, double seconds,
                     double most_seconds) {
    const double rate = seconds > 0 ? static_cast<double>(done) / seconds : 0;
    std::string status = fmt::format("{}: {}, {} a second", stage, text::with_commas(done),
                                     text::with_commas(std::llround(rate)));
    if (std::isfinite(most_seconds))
        status += fmt::format(", at most {:.0f} s left", std::ceil(most_seconds - seconds));
    return status;
}

}  // namespace bycatch
