#include "checker/cli/folder_problem.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/cli/drafts.hpp"
#include "checker/cli/inputs.hpp"
#include "checker/cli/recognition.hpp"
#include "checker/problem/recording/instruments.hpp"
#include "checker/statement/draft.hpp"

namespace bycatch::cli {
namespace {

using folders::Part;
using folders::ProblemFolder;

bool names_inputs(const Options& options) {
    return !options.generators.empty() || !options.constraints.empty();
}

bool is_settled_by_an_option(Part part, const Options& options, Purpose purpose) {
    switch (part) {
        case Part::reference:
            return !options.reference.empty();
        case Part::inputs:
            return names_inputs(options);
        case Part::validator:
            return !options.validator.empty();
        case Part::judge:
            return !options.output_checker.empty() || !options.interactor.empty() ||
                   options.says_how_to_compare();
        case Part::samples:
            break;
    }
    return purpose != Purpose::stress && !options.inputs.empty();
}

void refuse_doubts(const ProblemFolder& folder, const Options& options, Purpose purpose) {
    std::vector<std::string> files;
    for (const auto& [part, file] : folder.doubts) {
        if (!is_settled_by_an_option(part, options, purpose)) files.push_back(file.filename());
    }
    if (files.empty()) return;
    const Path program = options.files.front();
    const std::string rivals = text::first_few({folder.rivals.begin(), folder.rivals.end()});
    throw Error(fmt::format(
        "cannot tell which of these belong to {}: {}{}.\nName its files after it, as in "
        "{}_brute.py, or give them with options. --problem {} takes them as they are",
        program.string(), text::first_few(files),
        rivals.empty() ? "" : ". The folder also holds " + rivals, program.stem().string(),
        folder_of(program).string()));
}

bool makes_inputs(const ProblemSpec& spec) {
    return !spec.generators.empty() || !spec.constraints.empty() ||
           std::ranges::any_of(spec.validators, [](const ProgramSpec& validator) {
               return recording::is_reversible(validator.file, validator.language);
           });
}

/// The statement gives the constraints if nothing else makes inputs, and says how to compare.
void apply_statement(ProblemFolder& folder, ProblemSpec& spec, const Options& options,
                     Purpose purpose) {
    const bool is_the_source = !makes_inputs(spec);
    if (is_the_source && purpose != Purpose::check)
        spec.constraints = saved_draft(folder.statement, spec.tests, out_folder(options));
    const statement::Judging judging =
        statement::judging_in(read_file(folder.statement, statement::kMostStatementBytes));
    if (is_the_source) {
        folder.has_several_answers |= judging.has_several_answers && !judging.tolerance;
        folder.is_interactive |= judging.is_interactive;
    }
    if (options.says_how_to_compare()) return;
    spec.comparison.absolute_error = spec.comparison.relative_error = judging.tolerance;
    spec.comparison.ignores_case = judging.ignores_case;
}

void refuse_if_incomplete(const ProblemFolder& folder, const ProblemSpec& spec,
                          const Options& options, Purpose purpose) {
    const bool is_named = !options.problem_folder.empty();
    const auto lacks = [&](const std::string& what, const std::string& mend) {
        const std::string unused =
            folder.unused.empty() ? "" : ". Not used: " + text::join(folder.unused, ", ");
        return Error((is_named ? options.problem_folder : "the problem of " + options.files[0]) +
                     " has no " + what + ". Add " + mend + unused);
    };
    if (folder.is_interactive && !spec.interactor)
        throw lacks("interactor that can be run, though it is interactive",
                    "one, or give --interactor");
    if (folder.has_several_answers && !spec.checker && !spec.interactor &&
        !options.says_how_to_compare())
        throw lacks("output checker that can be run, though more than one output may be right",
                    "one, or give --output-checker or --tolerance");
    if (purpose == Purpose::stress && spec.tests.empty() && spec.generators.empty() &&
        spec.validators.empty() && spec.constraints.empty()) {
        if (!is_named && !spec.interactor)
            throw Error("another problem needs a source of inputs too.\n" +
                        advice_on_files(options.files[0], !spec.reference() && !spec.checker,
                                        /*needs_inputs=*/true));
        throw lacks("inputs", folder.place_of_inputs + ", or give --generator or --constraints");
    }
    if (!options.has_programs() && folder.solutions.empty())
        throw lacks("solutions to test", folder.place_of_reference + ", or name a PROGRAM");
}

}  // namespace

Path folder_of(const Path& program) {
    return program.has_parent_path() ? program.parent_path() : ".";
}

std::optional<ProblemFolder> find_folder(const Options& options, Purpose purpose) {
    const std::vector<Path> programs(options.files.begin(), options.files.end());
    if (!options.problem_folder.empty())
        return folders::load_folder(options.problem_folder, {programs, /*is_named=*/true});

    const bool names_answers = !options.reference.empty() || !options.output_checker.empty() ||
                               !options.interactor.empty();
    const bool is_all_named =
        names_answers && (names_inputs(options) || !options.validator.empty() ||
                          (purpose == Purpose::check && !options.inputs.empty()));
    if (programs.empty() || is_all_named || purpose == Purpose::explain) return std::nullopt;
    const Path home = folder_of(programs.front());
    const bool lie_together = std::ranges::all_of(programs, [&](const Path& program) {
        std::error_code ignored;
        return std::filesystem::equivalent(folder_of(program), home, ignored);
    });
    if (!lie_together) return std::nullopt;
    std::vector<Path> tools{options.reference, options.validator, options.output_checker,
                            options.interactor};
    tools.insert(tools.end(), options.generators.begin(), options.generators.end());
    ProblemFolder folder = folders::load_folder(home, {programs, /*is_named=*/false, tools});
    // An option that names inputs replaces those of the folder, which may be for another problem.
    if (names_inputs(options)) {
        folder.spec.generators.clear();
        if (folder.doubts.contains(Part::inputs)) folder.spec.constraints.clear();
    }
    // A sample or a statement shows the dialogue, and not the interactor's hidden input.
    if (folder.spec.interactor || !options.interactor.empty()) {
        std::erase_if(folder.spec.tests, [](const FixedTest& test) { return test.is_sample; });
        folder.statement.clear();
    }
    if (options.inputs.empty() && folder.doubts.empty()) return folder;
    if (!options.inputs.empty()) {
        folder.spec.tests.clear();
        folder.doubts.erase(Part::samples);
    }
    // Tests with answers need only a judge, and the other tools may be left from another problem.
    if (purpose == Purpose::check &&
        std::ranges::all_of(options.inputs.empty() ? folder.spec.tests : given_tests(options),
                            &FixedTest::has_answer)) {
        folder.solutions.clear();
        folder.spec.generators.clear();
        folder.spec.validators.clear();
        folder.spec.constraints.clear();
        for (const Part part : {Part::reference, Part::inputs, Part::validator})
            folder.doubts.erase(part);
    }
    return folder;
}

ProblemSpec spec_of(const ProblemFolder& folder, const Options& options) {
    ProblemSpec spec = folder.spec;
    for (const folders::KnownSolution& solution : folder.solutions) {
        if (solution.is_right && solution.program.file != folder.spec.reference().file)
            spec.references.push_back(solution.program);
    }
    // A program is not its own reference, unless several are tested and no other reference is left.
    const auto is_tested = [&](const ProgramSpec& reference) {
        return options.tests_the_file(reference.file);
    };
    if (const auto tested = std::ranges::find_if(spec.references, is_tested);
        tested != spec.references.end() && options.reference.empty())
        spec.tested_right_solution = *tested;
    if (options.files.size() + options.commands.size() == 1 ||
        !std::ranges::all_of(spec.references, is_tested))
        std::erase_if(spec.references, is_tested);
    return spec;
}

void settle_folder(ProblemFolder& folder, ProblemSpec& spec, const Options& options,
                   Purpose purpose, Report& report) {
    refuse_doubts(folder, options, purpose);
    if (!folder.statement.empty()) apply_statement(folder, spec, options, purpose);
    refuse_if_incomplete(folder, spec, options, purpose);

    ProblemSpec shown = spec;
    if (options.settings.time_limit) shown.seconds = options.settings.time_limit;
    if (options.settings.megabytes) shown.megabytes = options.settings.megabytes;
    const folders::Summary summary = folders::summarise(folder, shown);
    if (options.problem_folder.empty()) {
        if (const std::string line = summary.as_one_line(); !folder.is_bare() && !line.empty())
            report.heading = "Taken: " + line;
        if (!report.heading.empty() &&
            folders::is_a_copy_of(spec.reference().file, options.files.front()))
            report.heading += ". The reference is a copy of " + options.files.front();
    } else {
        report.notes.push_back(options.problem_folder + " is " + folder.kind + ": " +
                               summary.parts);
        report.notes.push_back(summary.rules);
        if (!spec.reference() && !spec.checker && !spec.interactor && options.has_programs() &&
            !(spec.has_answers() && spec.generators.empty()))
            report.warnings.push_back(options.problem_folder +
                                      " has no reference for this program. Add " +
                                      folder.place_of_reference + ", or give --reference");
    }
    report.warnings.insert(report.warnings.end(), folder.warnings.begin(), folder.warnings.end());
    if (!folder.unused.empty())
        report.notes.push_back("not used: " + text::first_few(folder.unused));
}

Path out_folder(const Options& options) {
    namespace fs = std::filesystem;
    Path usual = "bycatch-out";
    if (!options.out.empty()) return options.out;
    if (options.problem_folder.empty()) return usual;
    const Path real = fs::canonical(options.problem_folder);
    const bool is_inside = *fs::current_path().lexically_relative(real).begin() != "..";
    return is_inside ? (real.parent_path() / usual).lexically_relative(fs::current_path()) : usual;
}

}  // namespace bycatch::cli
