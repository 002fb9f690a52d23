#include "checker/fishing/solvers.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace bycatch::fishing {
namespace {

constexpr std::string_view kPrefix = "bycatch-solver-";
/// The allowance is generous, since an added solver may walk every step, as `naive` does.
constexpr exec::Allowance kSolverAllowance{.seconds = 5, .megabytes = 1024};
constexpr exec::Limits kAnswerLimits{.seconds = 120, .megabytes = 2048};

}  // namespace

std::vector<exec::Program> solvers_in(const Path& folder) {
    std::vector<exec::Program> solvers;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string file = entry.path().filename();
        if (!file.starts_with(kPrefix) || !is_executable(entry)) continue;
        solvers.push_back({.name = file.substr(kPrefix.size()),
                           .cold = {entry.path()},
                           .warm = {entry.path(), "--batch"},
                           .batch = true,
                           .allowance = kSolverAllowance,
                           .audit_gap = 4096});
    }
    std::ranges::sort(solvers, [](const auto& a, const auto& b) { return a.name < b.name; });
    return solvers;
}

Solvers::Solvers(std::size_t lanes) {
    for (const exec::Program& solver : solvers_in())
        runners_.try_emplace(solver.name, solver, kAnswerLimits, lanes);
}

std::string Solvers::answer(const std::string& name, Lane lane, const std::string& input) {
    if (!has(name)) {
        throw Error(fmt::format("{}{} is missing from {}", kPrefix, name,
                                own_executable().parent_path().string()));
    }
    const exec::Outcome outcome = runners_.at(name).run(lane, {input});
    if (outcome.succeeded()) return std::string(text::trim(outcome.out));
    throw Error(fmt::format("the reference solver {} {} on this input:\n{}", name,
                            exec::describe_ending(outcome, kAnswerLimits),
                            text::excerpt(input, 400)));
}

}  // namespace bycatch::fishing
