#pragma once

#include <functional>
#include <memory>

#include "checker/problem/problem.hpp"
#include "checker/problem/tool.hpp"
#include "generator/constraints/model/model.hpp"

namespace bycatch {

/// Creates the problem that a spec describes, without building any tool. The parts keep references
/// to the problem, so the problem must not be moved.
std::unique_ptr<Problem> assemble_problem(const ProblemSpec& spec, const ToolOptions& options,
                                          bool sanitize);

// The parts, in the order in which they are added. Each has a file in judging/ or producers/.

/// Makes the spec's right solutions the problem's reference. The first is used until it fails on an
/// input that a later one answers. With `sanitize`, undefined behaviour counts as failing.
void add_reference(Problem& problem, const ProblemSpec& spec, const ToolOptions& options,
                   bool sanitize);

/// The options with which a right solution is built: for speed, and as one under test would be.
ToolOptions as_reference(ToolOptions options, const Problem& problem);

/// Lets the spec's right solutions set the time limit.
void add_time_limit_rule(Problem& problem, const TimeLimitRule& rule, const ProblemSpec& spec,
                         const ToolOptions& options);

/// Gives the problem its judge: an interactor, a checker, or a comparison.
void add_judge(Problem& problem, const ProblemSpec& spec, const ToolOptions& options);

/// The checker is first given rubbish as an output, to see whether it can reject at all and, unless
/// a package states that, how it is called.
std::shared_ptr<Judge> make_output_checker(const ProblemSpec& spec, const ToolOptions& options);

/// `checker`, unless it is null, judges what the interactor writes for it.
std::shared_ptr<Judge> make_interactor(const ProblemSpec& spec, const ToolOptions& options,
                                       std::shared_ptr<Judge> checker);

/// Takes the place of `add_reference` in an interactive problem.
void add_interactive_reference(Problem& problem, const ProblemSpec& spec,
                               const ToolOptions& options);

/// Adds the samples, then the other tests from the smallest, and last those that a program prints.
/// One that is not a valid input is left out, with a warning.
void add_fixed_tests(Problem& problem, const ProblemSpec& spec, const ToolOptions& options);

/// Checks each case that a generator prints, and may rewrite the input. Throws ToolError if the
/// input is invalid.
using Inspection = std::function<void(Lane, Case&)>;

/// Adds each generator as a source of generated cases, and of steered ones. Without `inspect`, the
/// problem's validators inspect them.
void add_generators(Problem& problem, const std::vector<ProgramSpec>& generators,
                    const ToolOptions& options, const Inspection& inspect = {});

/// Throws Error, as `FILE:LINE: cause`.
constraints::Model load_constraints(const std::string& file);

/// Adds all that a constraints file gives: validity, cases for each stage, choices for the
/// shrinker, the limits reached, and an explainer. Throws Error, as `FILE:LINE: cause`.
void add_constraints(Problem& problem, const std::string& file, std::int64_t seed);

/// Adds the spec's validators. Call this after adding the other sources of generated cases.
void add_validators(Problem& problem, const ProblemSpec& spec, const ToolOptions& options);

/// Wraps the generated sources so that a seed which fails, or gives an invalid input, is skipped
/// with a warning. A package's generators had to work only for the seeds of its tests.
void skip_failing_seeds(Problem& problem);

/// Shrinks with the problem's generators, readers and validators. The problem must outlive it.
Shrinker general_shrinker(const Problem& problem);

}  // namespace bycatch
