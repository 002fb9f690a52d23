#include "checker/problem/folders/folder.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "checker/problem/folders/kinds.hpp"

namespace bycatch::folders {
namespace {

struct Kind {
    bool (*recognises)(const Contents&);
    ProblemFolder (*load)(const Contents&);
};

constexpr std::array<Kind, 3> kKinds{{
    {is_polygon_package, load_polygon_package},
    {is_icpc_package, load_icpc_package},
    {[](const Contents&) { return true; }, load_plain_folder},
}};

std::string first_few(std::vector<std::string> items) {
    constexpr std::size_t kMostNamed = 4;
    if (items.size() > kMostNamed + 1) {
        const std::string rest = fmt::format("and {} more", items.size() - kMostNamed);
        items.resize(kMostNamed);
        items.push_back(rest);
    }
    return text::join(items, ", ");
}

/// "generators a.cpp, b.py", or nothing.
std::string role_of(const std::string& role, const std::vector<ProgramSpec>& programs) {
    std::vector<std::string> names;
    for (const ProgramSpec& program : programs) {
        const std::string name = Path(program.file).filename();
        if (program && std::ranges::count(names, name) == 0) names.push_back(name);
    }
    return names.empty() ? "" : role + (names.size() == 1 ? " " : "s ") + first_few(names);
}

std::string way_of_judging(const ProblemSpec& spec) {
    if (spec.checker) return "judged by " + Path(spec.checker.file).filename().string();
    const Comparison& how = spec.comparison;
    std::string way = how.exact ? "compared exactly" : "compared by tokens";
    if (how.ignores_case) way += " in any letter case";
    if (how.has_tolerance())
        way += fmt::format(" within {:g}",
                           how.absolute_error.value_or(how.relative_error.value_or(0)));
    return way;
}

}  // namespace

ProblemFolder load_folder(const Path& path) {
    const Contents contents(path);
    const auto recognises = [&](const Kind& kind) { return kind.recognises(contents); };
    ProblemFolder folder = std::ranges::find_if(kKinds, recognises)->load(contents);
    folder.spec.include_folders = contents.include_folders();
    return folder;
}

std::vector<std::string> summarise(const ProblemFolder& folder, const ProblemSpec& used,
                                   const Path& path) {
    std::vector<std::string> found{
        role_of("reference", {used.reference()}), role_of("generator", used.generators),
        role_of("validator", used.validators),
        used.constraints.empty() ? "" : Path(used.constraints).filename().string(),
        used.tests.empty() ? "" : text::counted(std::ssize(used.tests), "fixed test")};
    std::erase(found, "");
    std::string rules = "outputs are " + way_of_judging(used);
    if (used.seconds) rules += fmt::format("; the time limit is {:g} s", *used.seconds);
    if (used.megabytes) rules += fmt::format("; the memory limit is {} MB", *used.megabytes);
    std::vector<std::string> lines{
        fmt::format("{} is {}: {}", path.string(), folder.kind, text::join(found, "; ")), rules};
    if (!folder.unused.empty()) lines.push_back("not used: " + first_few(folder.unused));
    return lines;
}

}  // namespace bycatch::folders
