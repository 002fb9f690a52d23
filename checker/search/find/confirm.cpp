#include "checker/search/find/confirm.hpp"

#include <fmt/format.h>

#include "checker/toolchain/cxx/sanitizers.hpp"

namespace bycatch {
namespace {

constexpr const char* kDisputeCause = "the reference has undefined behaviour on them";

/// Throws if the program uses a file that bycatch cannot redirect, since that is no wrong answer.
void refuse_if_input_was_ignored(const exec::Program& program, const exec::Outcome& fresh) {
    for (const exec::LocalFile& file : program.local_files) {
        if (file.can_be_given() || file.optional) continue;
        if (file.written ? !fresh.out.empty() : fresh.read_input) continue;
        const std::string which = file.name.empty()
                                      ? "a file whose name is computed"
                                      : "'" + file.name + "', outside the program's folder";
        throw Error(
            fmt::format("{}:{}: this line {} {}, so bycatch cannot stand in for that file. Remove "
                        "the line, or use a plain file name",
                        program.name, file.line, file.written ? "writes" : "reads", which));
    }
}

}  // namespace

Entry confirm(Submission& submission, Evaluator& evaluator, const Failure& suspect) {
    // A timeout or a flaky pair was already seen in fresh processes, and is slow or hard to repeat.
    const bool is_proved = (suspect.contradiction && !suspect.trial.outcome.warm &&
                            !suspect.contradiction->outcome.warm) ||
                           suspect.trial.verdict == Verdict::timeout;
    Failure failure = is_proved ? suspect : evaluator.reproduce(suspect.test_case, suspect.trial);
    if (failure.trial.failed())
        refuse_if_input_was_ignored(evaluator.program(), failure.trial.outcome);
    const bool disputed = is_disputed(submission, evaluator, failure);
    if (!failure.trial.failed()) return Entry::of(failure.test_case, failure.trial);
    if (failure.verdict() == Verdict::inconclusive) return {Standing::unjudged};
    if (!is_proved && failure.verdict() == Verdict::timeout) return {Standing::unfinished, failure};
    if (!failure.test_case.within_statement) return {Standing::failed, failure};

    const Problem& problem = submission.search.problem;
    // A case with an answer file was vouched for when it was read.
    if (failure.test_case.answer != Case::Answer::stated && !failure.test_case.is_vouched_for) {
        for (const auto& validator : problem.validators) validator->confirm(failure.test_case);
    }
    if (disputed) return {Standing::unjudged, failure, kDisputeCause};
    if (problem.reference && failure.rests_on_the_answer())
        problem.reference->confirm(failure.test_case);
    return {Standing::failed, failure};
}

bool is_disputed(Submission& submission, Evaluator& evaluator, Failure& failure, Lane lane) {
    const std::shared_ptr<Reference>& reference = submission.search.problem.reference;
    if (!reference || !failure.rests_on_the_answer()) return false;
    const std::size_t answered_by = failure.test_case.answered_by;
    if (reference->is_in_doubt(lane, failure.test_case)) return true;
    if (failure.test_case.answered_by != answered_by)
        failure = evaluator.repeat(lane, Case(failure.test_case), budgets::kRepeats);
    return false;
}

std::optional<Entry> as_further_dispute(Submission& submission, const Failure& seen) {
    const std::optional<Failure>& known = submission.ledger.dispute();
    if (!known || seen.test_case.input.size() < known->test_case.input.size()) return std::nullopt;
    Failure failure = seen;
    if (!is_disputed(submission, submission.evaluator, failure)) return std::nullopt;
    return Entry{Standing::unjudged, failure, kDisputeCause};
}

std::string locate_fault(Submission& submission, const Case& test_case) {
    const auto sanitized = submission.sanitized_evaluator(/*with_source_lines=*/true);
    if (!sanitized) return "";
    return toolchain::summarise_finding(sanitized->run_fresh(Lane::main, test_case).outcome,
                                        sanitized->program());
}

}  // namespace bycatch
