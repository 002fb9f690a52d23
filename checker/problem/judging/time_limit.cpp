#include <deque>

#include "checker/problem/assemble.hpp"

namespace bycatch {

void add_time_limit_rule(Problem& problem, const TimeLimitRule& rule, const ProblemSpec& spec,
                         ToolOptions options) {
    options = as_reference(std::move(options), problem);
    const auto solutions = std::make_shared<std::deque<Tool>>();
    for (const ProgramSpec& program : spec.references)
        solutions->emplace_back("right solution", program, options);
    if (spec.tested_right_solution)
        solutions->emplace_back("right solution", spec.tested_right_solution, options);

    problem.limits.derived_from = [&problem, rule, solutions](const Case& test_case) {
        double slowest = 0;
        for (Tool& solution : *solutions) {
            if (!solution.builds()) continue;
            exec::Runner& runner = solution.runner();
            const exec::Outcome outcome = problem.judge->execute(
                Lane::main, test_case,
                [&](const exec::Job& job) { return runner.run_fresh(Lane::main, job); });
            // A slower language has its own allowance here, which must not count twice.
            const double leeway =
                runner.program().allowance.seconds / problem.limits.allowance.seconds;
            if (outcome.succeeded()) slowest = std::max(slowest, outcome.cpu_seconds / leeway);
        }
        return rule.limit_for(slowest);
    };
}

}  // namespace bycatch
