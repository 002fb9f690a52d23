#include "checker/search/confirm.hpp"

#include <fmt/format.h>

#include "checker/toolchain/sanitizers.hpp"

namespace bycatch {
namespace {

/// A program that could not be given the case is not wrong about it.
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

bool rests_on_the_answer(const Failure& failure) {
    return failure.trial.verdict == Verdict::wrong_answer ||
           (failure.contradiction && failure.contradiction->verdict == Verdict::wrong_answer);
}

}  // namespace

std::optional<Failure> confirm(Submission& submission, Solution& solution, const Failure& suspect) {
    // A hang and a flaky pair come from fresh processes, and would be slow or unlikely to repeat.
    const bool is_proved = suspect.contradiction || suspect.trial.verdict == Verdict::timeout;
    Failure failure = is_proved ? suspect : solution.reproduce(suspect.posed, suspect.trial);
    if (!failure.trial.failed() || (!is_proved && failure.verdict() == Verdict::timeout))
        return std::nullopt;
    refuse_if_input_was_ignored(solution.program(), failure.trial.outcome);
    if (!failure.posed.within_statement) return failure;

    const Problem& problem = submission.search.problem;
    // A case with an answer file was vouched for when it was read.
    if (failure.posed.answer != Case::Answer::stated) {
        for (const auto& validator : problem.validators) validator->confirm(failure.posed);
    }
    if (problem.reference && rests_on_the_answer(failure))
        problem.reference->confirm(failure.posed);
    return failure;
}

std::string locate_fault(Submission& submission, const Case& posed) {
    const auto sanitized = submission.sanitized_solution(/*with_source_lines=*/true);
    if (!sanitized) return "";
    return toolchain::summarise_finding(sanitized->try_fresh(Lane::main, posed).outcome,
                                        sanitized->program());
}

}  // namespace bycatch
