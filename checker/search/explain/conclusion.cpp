#include "checker/search/explain/conclusion.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"

namespace bycatch {
namespace {

/// The text for a doubt: a phrase for the first line, and advice on how to resolve the doubt.
struct Wording {
    std::string phrase;
    std::string detail;
};

Wording of_unfinished(const Submission& submission, const Failure& overrun) {
    const Search& search = submission.search;
    const Scale scale = search.problem.limits.scale_of(overrun.test_case.input);
    const std::string phrase =
        "it did not finish an input of " + text::counted(scale.count, scale.noun);
    const std::string ran =
        fmt::format("It was stopped after {:.3g} s on {}",
                    submission.evaluator.seconds_for(overrun.test_case), overrun.test_case.origin);
    if (submission.evaluator.must_finish(overrun.test_case))
        return {phrase, ran + ", but it finished in another run, so it is close to the limit."};
    return {phrase,
            ran +
                ". That is no timeout yet, since this machine is not the judge's. Give the "
                "limit as --time-limit SECONDS: any overrun of that is a timeout, and a longer "
                "one lets a slow program finish."};
}

std::string because(const std::string& cause) { return cause.empty() ? "" : ", since " + cause; }

/// The cause of the invalid cases or of the unjudged ones, whichever are more.
std::string cause_of_unchecked(const Ledger& ledger) {
    const bool mostly_invalid = ledger.count(Standing::invalid) > ledger.count(Standing::unjudged);
    return because(ledger.cause(mostly_invalid ? Standing::invalid : Standing::unjudged));
}

std::string account_of_unchecked(const Submission& submission) {
    const Ledger& ledger = submission.ledger;
    std::vector<std::string> account;
    if (const std::int64_t skipped = ledger.count(Standing::invalid); skipped > 0)
        account.push_back(text::counted(skipped, "case") + " had to be skipped" +
                          because(ledger.cause(Standing::invalid)) + ".");
    if (const std::int64_t unjudged = ledger.count(Standing::unjudged); unjudged > 0)
        account.push_back(
            text::counted(unjudged, "case") +
            " showed no crash and no overrun, but a wrong answer would have gone unseen" +
            because(ledger.cause(Standing::unjudged)) + ".");
    if (!submission.search.problem.reference &&
        text::contains(ledger.cause(Standing::unjudged), "no reference"))
        account.emplace_back("Add --reference with a brute force.");
    return text::join(account, " ");
}

Wording of_nothing_compared(const Submission& submission) {
    const Ledger& ledger = submission.ledger;
    if (ledger.has_only_blank_passes())
        return {"every output was empty",
                "The program printed nothing for any input, and nothing was expected. Is a call of "
                "main missing?"};
    if (ledger.cases() + ledger.count(Standing::invalid) == 0)
        return {"no valid input could be had", ""};
    return {"no answer was compared" + cause_of_unchecked(ledger),
            account_of_unchecked(submission)};
}

Wording wording_of(const Submission& submission, Doubt doubt) {
    const Ledger& ledger = submission.ledger;
    switch (doubt) {
        case Doubt::dispute:
            return {"it differs from the reference, but only where that has undefined behaviour",
                    ""};
        case Doubt::unfinished:
            return of_unfinished(submission, ledger.unfinished().value_or(Failure{}));
        case Doubt::cut_short:
            return {"the search was cut short, perhaps in a case that hangs", ""};
        case Doubt::nothing_compared:
            return of_nothing_compared(submission);
        case Doubt::mostly_unchecked:
            break;
    }
    return {"most cases were not checked" + cause_of_unchecked(ledger),
            account_of_unchecked(submission)};
}

void add_limits_of_agreement(const Submission& submission, Result& result) {
    const Measures& measures = submission.search.problem.measures;
    if (std::string spread = submission.passes.answers.describe(measures); !spread.empty())
        result.evidence.insert(result.evidence.begin(), std::move(spread));
    const std::string largest = measures.where_less(submission.ledger.largest_judged(),
                                                    submission.ledger.largest_unjudged());
    if (!largest.empty() && submission.search.problem.reference) {
        result.reservations.push_back("answers were checked only up to " + largest);
    } else if (result.unjudged > 0) {
        result.reservations.push_back(text::with_commas(result.unjudged) + " more had no answer");
    }
    if (result.unjudged > 0)
        result.evidence.insert(result.evidence.begin(),
                               text::counted(result.unjudged, "further case") +
                                   " had no answer to compare, and ran for crashes and time only.");
    const auto slowest = std::ranges::max_element(result.timings, {}, &Timing::cpu_seconds);
    if (slowest != result.timings.end() && slowest->cpu_seconds > result.allowance.seconds) {
        result.reservations.push_back(fmt::format("it takes {:.1f} s here, of {:g} s allowed",
                                                  slowest->cpu_seconds, result.allowance.seconds));
        result.warnings.push_back(result.program + " is slow on " + slowest->test_case.origin);
    }
    std::vector<std::string> lines;
    for (const int line : submission.evaluator.program().lines_to_remove)
        lines.push_back(std::to_string(line));
    if (!lines.empty())
        result.reservations.push_back(fmt::format("line{} {} must go before you submit it",
                                                  lines.size() > 1 ? "s" : "",
                                                  text::join(lines, ", ")));
}

}  // namespace

void add_conclusion(const Submission& submission, Result& result) {
    const std::vector<Doubt> doubts = submission.ledger.doubts();
    if (doubts.empty()) return add_limits_of_agreement(submission, result);
    if (submission.ledger.has_only_blank_passes()) {
        result.evidence.clear();
    } else if (result.judged() > 0) {
        result.evidence.insert(
            result.evidence.begin(),
            "Its output was accepted on " + text::counted(result.judged(), "case") + ".");
    }
    for (const Doubt doubt : doubts) {
        // An overrun explains by itself why nothing was compared.
        if (doubt == Doubt::nothing_compared && doubts.size() > 1 && result.unjudged == 0) continue;
        const Wording wording = wording_of(submission, doubt);
        result.reservations.push_back(wording.phrase);
        result.detail = text::trim(result.detail + "\n" + wording.detail);
    }
}

}  // namespace bycatch
