#include "checker/cli/problems.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/cli/folder_problem.hpp"
#include "checker/cli/recognition.hpp"
#include "checker/problem/assemble.hpp"
#include "checker/problem/folders/names.hpp"

namespace bycatch::cli {
namespace {

bool is_named_as_reference(const std::string& file) {
    return folders::name_of(Path(file).replace_extension(".py")).role == folders::Role::reference;
}

std::vector<ProgramSpec> generators_in(const Options& options, std::vector<ProgramSpec> found) {
    if (!options.generators.empty()) found.clear();
    for (const std::string& file : options.generators) found.push_back({file});
    const std::vector<exec::Command>& arguments = options.generator_arguments;
    if (arguments.empty()) return found;
    if (found.empty()) throw Error("--generator-args needs --generator");
    if (found.size() == 1) found.resize(arguments.size(), found.front());
    if (arguments.size() != 1 && arguments.size() != found.size())
        throw Error("--generator-args is needed once for all generators, or once for each");
    for (std::size_t index = 0; index < found.size(); ++index)
        found[index].arguments = arguments[index % arguments.size()];
    return found;
}

void override_judging(ProblemSpec& spec, const Options& options, Report& report) {
    if (options.says_how_to_compare() && !options.output_checker.empty())
        throw Error(
            "--tolerance, --ignore-case and --exact have no effect beside --output-checker");
    if (options.says_how_to_compare() || !options.output_checker.empty()) {
        spec.checker = {options.output_checker};
        spec.further_checkers.clear();
        for (FixedTest& test : spec.tests) test.judging.reset();
        spec.convention = CheckerConvention::unknown;
    }
    if (!options.interactor.empty()) {
        spec.interactor = {options.interactor};
        spec.convention = CheckerConvention::unknown;
    }
    if (spec.interactor && options.says_how_to_compare())
        throw Error("--tolerance, --ignore-case and --exact have no effect beside an interactor");
    Comparison& comparison = spec.comparison;
    if (options.tolerance)
        comparison.absolute_error = comparison.relative_error = options.tolerance;
    if (options.exact) comparison.spacing = Spacing::exact;
    if (options.exact || options.ignore_case) comparison.ignores_case = options.ignore_case;
    if (options.tolerance >= 1) {
        report.warnings.push_back(fmt::format(
            "a tolerance of {:g} lets almost any number agree, since it is a relative error too; "
            "judges allow 1e-6 or so",
            *options.tolerance));
    }
}

/// Each option overrides the corresponding part of a folder's spec.
ProblemSpec with_options(ProblemSpec spec, const Options& options, Report& report) {
    if (!options.reference.empty()) spec.references = {{options.reference}};
    if (!options.constraints.empty()) spec.constraints = options.constraints;
    if (!options.generators.empty()) spec.invents_seeds = false;
    spec.generators = generators_in(options, spec.generators);
    if (!options.validator.empty()) {
        std::error_code ignored;
        spec.validators = {{options.validator}};
        spec.validates_by_solving =
            is_named_as_reference(options.validator) ||
            std::filesystem::equivalent(options.validator, spec.reference().file, ignored);
    }
    if (options.validator_arguments && spec.validators.empty())
        throw Error("--validator-args needs --validator");
    for (ProgramSpec& validator : spec.validators)
        validator.arguments = options.validator_arguments.value_or(validator.arguments);
    override_judging(spec, options, report);
    return spec;
}

/// Testing brute.py against itself tries out the tools, but mine.cpp against itself is a mistake.
void refuse_own_reference(const Options& options) {
    const auto is_a_slip = [&](const std::string& file) {
        return options.is_its_own_reference(file) && !is_named_as_reference(file);
    };
    if (std::ranges::any_of(options.files, is_a_slip))
        throw Error(options.reference +
                    " is given as its own reference, so it could only agree. Name a brute force, "
                    "or leave out --reference to look for crashes and overruns");
}

std::unique_ptr<Problem> load_built_in(const Options& options, Purpose purpose,
                                       const ToolOptions& tools) {
    if (options.validator_arguments) throw Error("--validator-args needs --validator");
    if (options.says_how_to_compare()) {
        throw Error(
            "--tolerance, --ignore-case and --exact are for another problem than the built-in one; "
            "add --reference");
    }
    const bool explains = purpose == Purpose::explain;
    return options.built_in->load({.tools = tools,
                                   .generators = generators_in(options, {}),
                                   .compares_solvers = !options.has_programs() && !explains,
                                   .draws_in_full = explains});
}

void add_judging_words(const ProblemSpec& spec, exec::Command& words) {
    if (spec.interactor) words.insert(words.end(), {"--interactor", spec.interactor.file});
    if (spec.checker) {
        words.insert(words.end(), {"--output-checker", spec.checker.file});
        return;
    }
    if (const auto tolerance = spec.comparison.absolute_error)
        words.insert(words.end(), {"--tolerance", fmt::format("{:g}", *tolerance)});
    if (spec.comparison.ignores_case) words.emplace_back("--ignore-case");
}

void load_own(LoadedProblem& loaded, const Options& options, Purpose purpose, ToolOptions tools,
              std::optional<folders::ProblemFolder> folder, Report& report) {
    if (!options.has_programs() && (!folder || purpose != Purpose::stress))
        throw Error("with another problem than the built-in one, a PROGRAM is needed");
    ProblemSpec spec =
        with_options(folder ? spec_of(*folder, options) : ProblemSpec(), options, report);
    if (folder) {
        settle_folder(*folder, spec, options, purpose, report);
        loaded.solutions = folder->solutions;
        loaded.answer_extension = folder->answer_extension;
        if (!options.problem_folder.empty())
            loaded.new_tests = loaded.out / "new-tests" /
                               std::filesystem::canonical(options.problem_folder).filename();
    }
    if (folder && options.problem_folder.empty()) {
        // A replay with --reference takes nothing from the folder, so it must name the judge too.
        const bool is_judge_unnamed = options.output_checker.empty() &&
                                      options.interactor.empty() && !options.says_how_to_compare();
        if (!options.reference.empty() && is_judge_unnamed)
            add_judging_words(spec, loaded.for_replay);
        if (!options.has_own_problem() && options.files.size() > 1) {
            loaded.tools_beside = spec.generators;
            loaded.tools_beside.push_back(spec.reference());
        }
    }

    loaded.build.environment = tools.build.environment = spec.environment;
    loaded.problem = assemble_problem(spec, tools, !options.no_sanitize);
    if (purpose == Purpose::stress && loaded.problem->sources.empty())
        throw Error(
            "another problem needs a source of inputs too: --constraints, --generator, or a "
            "--validator for testlib");
}

/// Says why the built-in problem is not meant, unless the files beside the program show it.
void note_other_problem(LoadedProblem& loaded, const std::vector<ProgramSpec>& generators,
                        const std::optional<folders::ProblemFolder>& folder, Report& report) {
    if (generators.empty()) {
        if (!folder || folder->is_bare())
            report.notes.emplace_back(
                "these are not inputs of the built-in problem, so their answer files decide");
        return;
    }
    const ProgramSpec& first = generators.front();
    loaded.for_replay = {"--generator", first.file};
    if (!first.arguments.empty())
        loaded.for_replay.insert(loaded.for_replay.end(),
                                 {"--generator-args", text::join(first.arguments, " ")});
    report.notes.push_back(first.file + " prints no inputs of the built-in problem");
}

}  // namespace

LoadedProblem load_problem(const Options& options, Purpose purpose, ToolOptions tools,
                           Report& report) {
    constexpr double kToolTimesTheLimit = 5;
    refuse_own_reference(options);
    tools.cold = options.cold;
    tools.time_limit = options.settings.time_limit;
    tools.build.flags = options.tool_flags;
    tools.users_build = options.build;
    tools.seconds =
        std::max(tools.seconds, kToolTimesTheLimit * options.settings.time_limit.value_or(0));
    if (!options.built_in_option.empty() &&
        (options.has_own_problem() || !options.generators.empty()))
        throw Error(
            options.built_in_option +
            " steers the built-in generator, and cannot go with --generator or another problem");

    std::optional<folders::ProblemFolder> folder = find_folder(options, purpose);
    LoadedProblem loaded{.build = options.build, .out = out_folder(options)};
    const std::vector<ProgramSpec> generators =
        options.has_own_problem() ? std::vector<ProgramSpec>() : generators_in(options, {});
    Recognition recognition(options, purpose, folder ? &*folder : nullptr, tools);
    const bool is_built_in = recognition.means_built_in(generators);
    loaded.first_build_error = recognition.build_error();
    if (is_built_in) {
        loaded.problem = load_built_in(options, purpose, tools);
    } else {
        if (!options.has_own_problem()) note_other_problem(loaded, generators, folder, report);
        load_own(loaded, options, purpose, tools, std::move(folder), report);
    }
    loaded.build.allowance = loaded.problem->limits.allowance;
    return loaded;
}

}  // namespace bycatch::cli
