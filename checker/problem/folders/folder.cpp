#include "checker/problem/folders/folder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/problem/folders/kinds.hpp"

namespace bycatch::folders {
namespace {

/// "generators a.cpp, b.py", or nothing.
std::string role_of(const std::string& role, const std::vector<ProgramSpec>& programs) {
    std::vector<std::string> names;
    for (const ProgramSpec& program : programs) {
        const std::string name = Path(program.file).filename();
        if (program && std::ranges::count(names, name) == 0) names.push_back(name);
    }
    return names.empty() ? "" : role + (names.size() == 1 ? " " : "s ") + text::first_few(names);
}

std::string way_of_judging(const ProblemSpec& spec) {
    if (spec.interactor)
        return "judged in dialogue with " + Path(spec.interactor.file).filename().string();
    if (spec.checker) return "judged by " + Path(spec.checker.file).filename().string();
    const Comparison& how = spec.comparison;
    std::string way = how.spacing == Spacing::nothing  ? "compared by tokens"
                      : how.spacing == Spacing::amount ? "compared by tokens and spacing"
                                                       : "compared exactly";
    if (how.ignores_case) way += " in any letter case";
    if (how.has_tolerance())
        way += fmt::format(" within {:g}",
                           how.absolute_error.value_or(how.relative_error.value_or(0)));
    return way;
}

}  // namespace

ProblemFolder load_folder(const Path& path, const Request& request) {
    Contents contents(path,
                      request.is_named ? Contents::Links::confined : Contents::Links::followed);
    ProblemFolder folder = is_polygon_package(contents) ? load_polygon_package(contents)
                           : is_library_checker_problem(contents)
                               ? load_library_checker_problem(contents)
                           : is_icpc_package(contents) ? load_icpc_package(contents)
                                                       : load_plain_folder(contents, request);
    if (request.is_named || !folder.is_bare())
        std::ranges::move(contents.include_folders(),
                          std::back_inserter(folder.spec.environment.include_folders));
    folder.paths_read = contents.paths_read();
    return folder;
}

bool is_a_copy_of(const Path& one, const Path& other) {
    return is_file(one) && is_file(other) && read_file(one) == read_file(other);
}

Summary summarise(const ProblemFolder& folder, const ProblemSpec& used) {
    const Path constraints = used.constraints;
    const bool is_drafted = constraints.parent_path().filename().string().starts_with("draft-");
    std::vector<std::string> found{
        role_of("reference", {used.reference()}), role_of("generator", used.generators),
        role_of("validator", used.validators),
        is_drafted && !folder.statement.empty()
            ? folder.statement.filename().string() + ", drafted as " + used.constraints
            : constraints.filename().string(),
        used.tests.empty() ? "" : text::counted(std::ssize(used.tests), "fixed test")};
    std::erase(found, "");
    Summary summary{text::join(found, "; "), "outputs are " + way_of_judging(used)};
    if (used.seconds) summary.rules += fmt::format("; the time limit is {:g} s", *used.seconds);
    if (used.megabytes)
        summary.rules += fmt::format("; the memory limit is {} MB", *used.megabytes);
    summary.has_usual_rules = summary.rules == "outputs are " + way_of_judging({});
    return summary;
}

}  // namespace bycatch::folders
