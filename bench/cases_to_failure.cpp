// How many cases a mistake survives: the figure that the profiles are tuned by.

#include <algorithm>

#include <fmt/format.h>

#include "tests/fishing/support/searching.hpp"

namespace bycatch {
namespace {

constexpr int kSeeds = 30;
constexpr int kCases = 3'000;
constexpr int kMissed = kCases + 1;

struct NamedBug {
    std::string name;
    Solution solution;
};

std::string shown(int cases) { return cases == kMissed ? "missed" : std::to_string(cases); }

void print_summary(std::string_view title, const std::vector<NamedBug>& bugs, const char* profile) {
    std::vector<std::pair<int, std::string_view>> runs;
    for (int seed = 0; seed < kSeeds; ++seed) {
        const Generator generator(seed, profile_named(profile));
        for (const NamedBug& bug : bugs)
            runs.emplace_back(first_failure(bug.solution, generator, kCases).value_or(kMissed),
                              bug.name);
    }
    std::sort(runs.begin(), runs.end());
    const auto percentile = [&](std::size_t share) {
        return runs[runs.size() * share / 100].first;
    };
    const auto misses = std::count_if(runs.begin(), runs.end(),
                                      [](const auto& run) { return run.first == kMissed; });
    fmt::print("| {}, `{}` | {} | {} | {} (`{}`) | {} of {} |\n", title, profile,
               shown(percentile(50)), shown(percentile(99)), shown(runs.back().first),
               runs.back().second, misses, runs.size());
}

void print_table() {
    std::vector<NamedBug> catalogued;
    for (const fishing::Mistake& mistake : fishing::catalogue()) {
        for (const fishing::Form& form : mistake.forms)
            catalogued.push_back({mistake.name, following(form)});
    }
    std::vector<NamedBug> at_edges;
    for (const EdgeBug& bug : edge_bugs()) at_edges.push_back({bug.name, bug.solution});

    fmt::print(
        "| Cases to the first failure, on {} seeds | Median | 99th percentile | Worst | Missed in "
        "{} cases |\n|---|---|---|---|---|\n",
        kSeeds, kCases);
    const std::string mistakes =
        fmt::format("{} mistakes in {} forms", fishing::catalogue().size(), catalogued.size());
    const std::string edges = fmt::format("{} bugs at the limits", at_edges.size());
    for (const char* profile : {"mixed", "small"}) {
        print_summary(mistakes, catalogued, profile);
        print_summary(edges, at_edges, profile);
    }
}

}  // namespace
}  // namespace bycatch

int main() { bycatch::print_table(); }
