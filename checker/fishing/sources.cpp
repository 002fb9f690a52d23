#include "checker/fishing/sources.hpp"

#include <fmt/format.h>

#include "checker/fishing/boundaries.hpp"
#include "checker/fishing/shrinking/boxes.hpp"

namespace bycatch::fishing {
namespace {

using Sources = std::vector<CaseSource>;

Sources small_boxes() {
    Sources boxes;
    for (const InputBox& box : standard_boxes()) {
        const auto make = [&box](Lane, std::int64_t number) {
            return Case{.input = to_text(box.at(number - 1)),
                        .origin = "a case of the exhaustive search"};
        };
        boxes.push_back({box.description(), box.size(), make, box.sharks()});
    }
    return boxes;
}

Sources boundary_cases() {
    std::vector<Case> cases;
    for (const Instance& instance : boundary_instances())
        cases.push_back({.input = to_text(instance), .origin = "a case at the statement's limits"});
    return {CaseSource::of("", std::move(cases))};
}

/// These cases ignore the seed, so that one version of a program can be compared with the next.
Sources heaviest_cases() {
    const auto heavy = [](const std::string& name, const char* profile) {
        return Case{.input = to_text(Generator(1, profile_named(profile))(1)),
                    .origin = "the " + name + " input",
                    .name = name};
    };
    return {CaseSource::of("", {heavy("largest", "full"), heavy("slowest", "slowest")})};
}

}  // namespace

void add_sources(Problem& problem, std::int64_t seed, const Taste& taste) {
    const Profile& profile = profile_named(taste.profile);
    const auto make = [seed, generator = Generator(seed, profile, taste.ranges)](
                          Lane, std::int64_t number) {
        return Case{.input = to_text(generator(number)),
                    .origin = fmt::format("case {} (seed {})", number, seed),
                    .number = number};
    };
    problem.sources.emplace(Stage::generated, [make] { return Sources{{.make = make}}; });
    if (taste.ranges.any()) return;
    problem.sources.emplace(Stage::exhaustive, small_boxes);
    if (!profile.reaches_limits) return;
    problem.sources.emplace(Stage::boundary, boundary_cases);
    problem.sources.emplace(Stage::heaviest, heaviest_cases);
}

}  // namespace bycatch::fishing
