#include "checker/search/explain/uninitialised.hpp"

#include "base/strings.hpp"

namespace bycatch {
namespace {

/// The experiment costs a build, so it needs a number that is far too large.
bool looks_like_garbage(const Failure& failure) {
    constexpr double kLeast = 10'000;
    constexpr double kTimesTheAnswer = 100;
    return text::largest_number_in(failure.trial.outcome.out) >
           std::max(kLeast, kTimesTheAnswer * text::largest_number_in(failure.test_case.expected));
}

}  // namespace

std::string try_with_zeroed_locals(Submission& submission, const Failure& failure) {
    // A program that passes now and then may pass the experiment by chance.
    const bool is_always_wrong = failure.trial.verdict == Verdict::wrong_answer &&
                                 (!failure.contradiction || failure.contradiction->failed());
    if (!is_always_wrong) return "";
    const auto build = looks_like_garbage(failure)
                           ? submission.start_build(Instrumentation::zeroed_locals)
                           : nullptr;
    if (!build) return "";
    try {
        Evaluator zeroed(submission.search, submission.ledger,
                         submission.runner_like_plain(build->wait(), Instrumentation::none));
        const Trial trial = zeroed.repeat(Lane::main, failure.test_case, budgets::kRepeats).trial;
        if (trial.failed() || !trial.is_judged) return "";
        return "It passes when its local variables start at zero: look for an uninitialised one.";
    } catch (const toolchain::BuildError&) {
        return "";  // An older compiler lacks the flag.
    }
}

}  // namespace bycatch
