#include "checker/problem/assemble.hpp"

#include "checker/problem/fingerprints.hpp"
#include "checker/problem/producers/choice_cases.hpp"

namespace bycatch {

ToolOptions as_reference(ToolOptions options, const Problem& problem) {
    options.build.optimises_for_compile_time = false;
    options.build.reads_case_input = true;
    options.build.allowance.seconds = problem.limits.allowance.seconds;
    return options;
}

std::unique_ptr<Problem> assemble_problem(const ProblemSpec& spec, const ToolOptions& options,
                                          bool sanitize) {
    auto assembled = std::make_unique<Problem>();
    Problem& problem = *assembled;
    problem.fingerprints = fingerprints_of(spec);
    exec::Allowance& allowance = problem.limits.allowance;
    allowance = {spec.seconds.value_or(allowance.seconds),
                 spec.megabytes.value_or(allowance.megabytes)};
    problem.limits.are_stated = spec.seconds.has_value();
    problem.limits.has_unofficial_bounds = spec.has_unofficial_bounds;
    if (spec.output_megabytes) problem.limits.output_bytes = *spec.output_megabytes * kMebibyte;

    if (spec.reference() && spec.interactor) add_interactive_reference(problem, spec, options);
    if (spec.reference() && !spec.interactor) add_reference(problem, spec, options, sanitize);
    if (spec.time_limit_rule) add_time_limit_rule(problem, *spec.time_limit_rule, spec, options);
    add_judge(problem, spec, options);
    add_fixed_tests(problem, spec, options);
    const std::size_t needed_builds = problem.builds.size();
    add_generators(problem, spec.generators, options);
    if (spec.invents_seeds) problem.forgive_builds(needed_builds);
    if (!spec.constraints.empty()) add_constraints(problem, spec.constraints, options.seed);
    add_validators(problem, spec, options);
    if (spec.invents_seeds) skip_failing_seeds(problem);
    if (!problem.producers.empty())
        problem.sources.emplace(Stage::shaped, [&problem] { return shaped_cases(problem); });
    problem.shrinker = general_shrinker(problem);
    return assembled;
}

}  // namespace bycatch
