#include "checker/search/shrink/single_test.hpp"

#include "checker/search/find/confirm.hpp"
#include "checker/search/splitting.hpp"

namespace bycatch {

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
