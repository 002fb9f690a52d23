#include "checker/search/shrink/descent.hpp"

#include <map>
#include <mutex>
#include <utility>

#include "base/strings.hpp"
#include "checker/search/explain/describe.hpp"
#include "checker/shrink/oracle.hpp"

namespace bycatch {

Descent::Summary Descent::run(const Search& search, const Evaluator& evaluator,
                              const Case& start) const {
    using Answer = shrink::Oracle::Answer;
    const Problem& problem = search.problem;
    Summary summary;
    std::mutex mutex;
    std::map<std::size_t, Failure> kept;  // Keyed by input hash, until the next step.
    std::optional<shrink::Oracle> oracle;
    const Stopwatch stopwatch(search.clock);
    Scale scale = problem.limits.scale_of(start.input);
    const auto note_trouble = [&](const Error& error) {
        const std::lock_guard lock(mutex);
        if (summary.trouble.empty()) summary.trouble = error.what();
    };

    const auto try_candidate = [&](Lane lane, const choices::Recording& tried) {
        const std::string& input = tried.input;
        if (lane == Lane::main) {
            search.show_status(progress("shrinking at " + text::counted(scale.count, scale.noun),
                                        oracle->runs(), stopwatch.seconds(), seconds));
            if (now_and_then) now_and_then();
        }
        Case candidate{.input = input,
                       .origin = "a smaller input",
                       .may_exceed_the_judges = start.may_exceed_the_judges,
                       .may_outgrow_reference = start.may_outgrow_reference};
        try {
            if (!problem.accepts(lane, candidate)) return Answer::invalid;
            problem.add_answer(lane, candidate);
            std::optional<Failure> failure = test(lane, candidate);
            if (!failure) return Answer::passes;
            const std::lock_guard lock(mutex);
            kept.insert_or_assign(std::hash<std::string>()(input), std::move(*failure));
            return Answer::fails;
        } catch (const ToolError& error) {
            note_trouble(error);
            return Answer::invalid;
        }
    };
    const auto take_step = [&](const choices::Recording& best) {
        const std::string& input = best.input;
        Failure step = std::move(kept.at(std::hash<std::string>()(input)));
        kept.clear();
        step.test_case.trace = best;
        step.shrink_runs = oracle->runs();
        scale = problem.limits.scale_of(input);
        if (!on_step(std::move(step))) oracle->give_up();
    };

    search.show_status("shrinking");
    const std::int64_t runs = evaluator.affordable_runs();
    const double overtime = search.settings.seconds ? 0 : budgets::kShrinkOvertime * seconds;
    const shrink::Budget budget{runs, seconds, runs * budgets::kAttemptsARun, overtime};
    oracle.emplace(search.pool, try_candidate, budget, take_step, search.clock);
    try {
        // Without a reference, only a checker that needs no answer can judge a smaller input.
        if (!needs_answers || problem.reference || start.answer == Case::Answer::unknown ||
            (!problem.judge->needs_answers() && text::trim(start.expected).empty()))
            summary.established = problem.shrinker(start, *oracle);
    } catch (const Error& error) {
        note_trouble(error);
    }
    summary.runs = oracle->runs();
    summary.out_of_time = oracle->out_of_time();
    return summary;
}

}  // namespace bycatch
