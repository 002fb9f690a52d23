#include "checker/cli/folder_problem.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace bycatch::cli {

ProblemSpec spec_of(const folders::ProblemFolder& folder, const Options& options) {
    ProblemSpec spec = folder.spec;
    for (const folders::KnownSolution& solution : folder.solutions) {
        if (solution.is_right) spec.references.push_back(solution.program);
    }
    // A program is not its own reference, unless several are tested and no other reference is left.
    const auto is_tested = [&](const ProgramSpec& reference) {
        return options.tests_the_file(reference.file);
    };
    if (options.files.size() + options.commands.size() == 1 ||
        !std::ranges::all_of(spec.references, is_tested))
        std::erase_if(spec.references, is_tested);
    return spec;
}

void settle_folder(folders::ProblemFolder& folder, ProblemSpec& spec, const Options& options,
                   Purpose purpose, Report& report) {
    const auto lacks = [&](const std::string& what, const std::string& mend) {
        const std::string unused =
            folder.unused.empty() ? "" : ". Not used: " + text::join(folder.unused, ", ");
        return Error(options.problem_folder + " has no " + what + ". Add " + mend + unused);
    };
    if (folder.has_several_answers && !spec.checker && !options.says_how_to_compare())
        throw lacks("output checker that can be run, though more than one output may be right",
                    "one, or give --output-checker or --tolerance");

    if (!spec.reference() && !spec.checker && options.has_programs() &&
        !(spec.has_answers() && spec.generators.empty()))
        report.warnings.push_back(options.problem_folder +
                                  " has no reference for this program. Add " +
                                  folder.place_of_reference + ", or give --reference");
    if (purpose == Purpose::stress && spec.tests.empty() && spec.generators.empty() &&
        spec.validators.empty() && spec.constraints.empty())
        throw lacks("inputs", folder.place_of_inputs + ", or give --generator or --constraints");
    if (!options.has_programs() && folder.solutions.empty())
        throw lacks("solutions to test", folder.place_of_reference + ", or name a PROGRAM");

    ProblemSpec shown = spec;
    if (options.settings.time_limit) shown.seconds = options.settings.time_limit;
    if (options.settings.megabytes) shown.megabytes = options.settings.megabytes;
    for (std::string& line : folders::summarise(folder, shown, options.problem_folder))
        report.notes.push_back(std::move(line));
}

Path out_beside(const Path& folder, const Path& out) {
    namespace fs = std::filesystem;
    const Path real = fs::canonical(folder);
    const bool is_inside = *fs::current_path().lexically_relative(real).begin() != "..";
    return is_inside ? (real.parent_path() / out).lexically_relative(fs::current_path()) : out;
}

}  // namespace bycatch::cli
