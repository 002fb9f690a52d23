#include "checker/search/explain/describe.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "checker/search/explain/clues.hpp"

namespace bycatch {
namespace {

std::string describe_wrong_answer(const Judge& judge, const Failure& failure) {
    const std::string_view remark = text::trim(failure.trial.remark);
    if (failure.trial.transcript) return std::string(remark);
    const std::string& expected = failure.test_case.expected;
    const std::string& actual = failure.trial.outcome.out;
    std::string clue = describe_unreadable(expected, actual);
    if (clue.empty() && judge.title().empty()) clue = describe_usual_difference(expected, actual);
    return std::string(text::trim(clue + "\n" + std::string(remark)));
}

/// Cuts a long stderr. Both of its ends may be the runtime's frames, so the first line that names
/// the program is kept too.
std::string with_own_line(std::string_view errors, const std::string& program) {
    std::string kept = text::both_ends_of(errors);
    if (text::contains(kept, program + ":")) return kept;
    for (const std::string_view line : text::lines(errors)) {
        if (text::contains(line, program + ":"))
            return "at " + text::excerpt(text::trim(line.substr(0, line.find(" +0x"))), 200) +
                   "\n" + kept;
    }
    return kept;
}

/// Describes one run of a flaky pair, quoting its output from just before the first difference.
std::string what_happened(const Evaluator& evaluator, const Trial& trial, const Trial& other) {
    constexpr std::size_t kShown = 60;
    if (!trial.outcome.succeeded()) return exec::describe_ending(trial.outcome, evaluator.limits());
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
    if (trial.verdict == Verdict::wrong_answer)
        return describe_wrong_answer(evaluator.judge(), failure);
    if (evaluator.sanitized())
        return "The plain build passes, but under the sanitizers it has undefined behaviour:";
    std::string ending = "It " + exec::describe_ending(trial.outcome, evaluator.limits()) + ".";
    if (trial.verdict == Verdict::timeout) {
        if (trial.outcome.ending == exec::Ending::flooded) return ending;
        return ending + " " +
               (trial.remark.empty() ? "If the problem allows more, say so with --time-limit."
                                     : trial.remark);
    }
    const std::string said = trial.verdict == Verdict::output_limit
                                 ? ""
                                 : with_own_line(trial.outcome.err, evaluator.program().name);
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
