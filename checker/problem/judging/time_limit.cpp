#include <deque>

#include "base/system/stopwatch.hpp"
#include "checker/problem/assemble.hpp"

namespace bycatch {
namespace {

/// Times a package's right solutions. Only the main lane may use it.
class Timekeeper {
  public:
    Timekeeper(const Problem& problem, const ProblemSpec& spec, const ToolOptions& options)
        : problem_(problem) {
        for (const ProgramSpec& program : spec.references)
            solutions_.emplace_back("right solution", program, options);
        if (spec.tested_right_solution)
            solutions_.emplace_back("right solution", spec.tested_right_solution, options);
    }

    /// The longest time of any of them, on this case or on a fixed test.
    double slowest_seconds(const Case& test_case) {
        if (!on_fixed_tests_) on_fixed_tests_ = slowest_on_fixed_tests();
        return std::max(*on_fixed_tests_, slowest_on(test_case));
    }

  private:
    double slowest_on(const Case& test_case) {
        double slowest = 0;
        for (Tool& solution : solutions_) {
            if (!solution.builds()) continue;
            exec::Runner& runner = solution.runner();
            const exec::Outcome outcome = problem_.judge->execute(
                Lane::main, test_case,
                [&](const exec::Job& job) { return runner.run_fresh(Lane::main, job); });
            // A slower language has its own allowance here, which must not count twice.
            const double leeway =
                runner.program().allowance.seconds / problem_.limits.allowance.seconds;
            if (outcome.succeeded()) slowest = std::max(slowest, outcome.cpu_seconds / leeway);
        }
        return slowest;
    }

    /// All tests may take minutes, so this starts with the largest, and may stop early.
    double slowest_on_fixed_tests() {
        constexpr double kSeconds = 15;
        for (Tool& solution : solutions_) solution.builds();
        const Stopwatch stopwatch;
        double slowest = 0;
        for (const CaseSource& tests : problem_.open(Stage::fixed)) {
            for (std::int64_t number = tests.size; number > 0 && stopwatch.seconds() < kSeconds;
                 --number) {
                if (const std::optional<Case> test = tests.make(Lane::main, number))
                    slowest = std::max(slowest, slowest_on(*test));
            }
        }
        return slowest;
    }

    const Problem& problem_;
    std::deque<Tool> solutions_;
    std::optional<double> on_fixed_tests_;
};

}  // namespace

void add_time_limit_rule(Problem& problem, const TimeLimitRule& rule, const ProblemSpec& spec,
                         const ToolOptions& options) {
    const auto timekeeper =
        std::make_shared<Timekeeper>(problem, spec, as_reference(options, problem));
    problem.limits.derived_from = [rule, timekeeper](const Case& test_case) {
        return rule.limit_for(timekeeper->slowest_seconds(test_case));
    };
}

}  // namespace bycatch
