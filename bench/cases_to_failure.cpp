// How many cases each mistake survives, over 100 seeds: the figure that the profiles are tuned by.

#include <algorithm>

#include <fmt/format.h>

#include "tests/fishing/support/searching.hpp"

namespace bycatch {
namespace {

constexpr int kSeeds = 100;
constexpr int kCases = 3'000;

/// "median / worst", where a miss counts as more than any number.
std::string survival(const std::vector<Solution>& forms, const char* profile) {
    std::vector<int> cases;
    for (const Solution& form : forms) {
        for (int seed = 0; seed < kSeeds; ++seed) {
            cases.push_back(first_failure(form, Generator(seed, profile_named(profile)), kCases)
                                .value_or(kCases + 1));
        }
    }
    std::sort(cases.begin(), cases.end());
    const auto shown = [](int count) { return count > kCases ? "missed" : std::to_string(count); };
    return shown(cases[cases.size() / 2]) + " / " + shown(cases.back());
}

void print_row(std::string_view name, const std::vector<Solution>& forms) {
    fmt::print("| {} | {} | {} | {} |\n", name, forms.size(), survival(forms, "mixed"),
               survival(forms, "small"));
}

}  // namespace
}  // namespace bycatch

int main() {
    using namespace bycatch;
    fmt::print(
        "| Cases to the first failure, median / worst | Forms | `mixed` | `small` "
        "|\n|---|---|---|---|\n");
    for (const fishing::Mistake& mistake : fishing::catalogue()) {
        std::vector<Solution> forms;
        for (const fishing::Form& form : mistake.forms) forms.push_back(following(form));
        print_row("`" + mistake.name + "`", forms);
    }
    for (const EdgeBug& bug : edge_bugs()) print_row(bug.name, {bug.solution});
}
