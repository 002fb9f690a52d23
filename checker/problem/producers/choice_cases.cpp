#include "checker/problem/producers/choice_cases.hpp"

#include <unordered_set>

#include <fmt/format.h>

#include "base/system/interrupt.hpp"
#include "base/system/stopwatch.hpp"
#include "checker/shrink/text_order.hpp"
#include "generator/choices/enumeration.hpp"
#include "generator/choices/narrowing.hpp"
#include "generator/choices/steering.hpp"

namespace bycatch {
namespace {

/// Sampling and enumerating a producer happen outside the stage's budget, so they have their own.
constexpr double kPreparationSeconds = 2;

/// What has been learned from a producer's own cases.
struct Steerable {
    std::shared_ptr<choices::Narrowed> narrowed;
    choices::Steering steering;
};

std::shared_ptr<Steerable> study(const std::shared_ptr<choices::Producer>& producer,
                                 std::int64_t seed) {
    // Enough to meet the branches that most generators have.
    constexpr int kCasesWatched = 8;
    auto studied = std::make_shared<Steerable>();
    studied->narrowed = std::make_shared<choices::Narrowed>(producer);
    const Stopwatch stopwatch;
    const auto has_time = [&] {
        throw_if_cancelled();
        return stopwatch.seconds() < kPreparationSeconds;
    };
    std::optional<choices::Recording> longest;
    Random random(seed, 0);
    for (int watched = 0; watched < kCasesWatched && has_time(); ++watched) {
        std::optional<choices::Recording> made =
            choices::replay(producer, Lane::main, {.seed = random.below(kLargestSeed)});
        if (!made) continue;
        studied->steering.watch(*made);
        if (!longest || made->choices.size() > longest->choices.size()) longest = std::move(made);
    }
    // Ranges that depend on a size are widest in the longest case.
    if (longest) studied->narrowed->learn(Lane::main, std::move(*longest), has_time);
    return studied;
}

/// The distinct inputs of a box, or nothing if the enumeration runs out of steps or time.
std::optional<std::vector<Case>> cases_of(const std::shared_ptr<choices::Producer>& producer,
                                          choices::Box box, const Stopwatch& stopwatch) {
    const std::size_t most_steps = box.most_steps;
    choices::Enumeration walk(producer, std::move(box));
    std::unordered_set<std::string> seen;
    std::vector<Case> cases;
    for (std::size_t step = 0, known = 0; step < (known = walk.steps_after(Lane::main, step));
         ++step) {
        throw_if_cancelled();
        if (known >= most_steps || stopwatch.seconds() > kPreparationSeconds) return std::nullopt;
        std::optional<choices::Recording> made = walk.at(Lane::main, step);
        if (!made || !seen.insert(made->input).second) continue;
        cases.push_back(Case::of(std::move(*made), "one of the smallest inputs"));
    }
    return walk.is_complete() ? std::optional(std::move(cases)) : std::nullopt;
}

std::int64_t length_of(const choices::Recording& made) {
    return shrink::TextOrder("").length(made.input);
}

/// Finds the longest box that can be enumerated in full. The size is 0 if there is none.
CaseSource largest_box(const Problem& problem, const std::shared_ptr<choices::Producer>& producer,
                       std::size_t values, const Stopwatch& stopwatch) {
    // Three boxes of this size fit the runs of the stage.
    constexpr std::size_t kMostSteps = 1'500;
    constexpr std::int64_t kLongest = 40;
    CaseSource largest{.size = 0, .family = static_cast<int>(values)};
    for (std::int64_t longest = 1; longest <= kLongest; ++longest) {
        const auto fits = [&](const choices::Recording& made) {
            return length_of(made) <= longest;
        };
        std::optional<std::vector<Case>> cases =
            cases_of(producer, {values, fits, kMostSteps}, stopwatch);
        if (!cases) break;
        if (std::ssize(*cases) == largest.size) continue;
        largest.title = fmt::format("up to {} values, each among its {} simplest", longest, values);
        largest.size = std::ssize(*cases);
        largest.make = [&problem, all = std::make_shared<std::vector<Case>>(std::move(*cases))](
                           Lane lane, std::int64_t number) -> std::optional<Case> {
            const Case& made = all->at(number - 1);
            return problem.accepts(lane, made) ? std::optional(made) : std::nullopt;
        };
    }
    return largest;
}

}  // namespace

std::vector<CaseSource> steered_cases(const Problem& problem,
                                      const std::shared_ptr<choices::Producer>& producer,
                                      std::int64_t seed) {
    const std::shared_ptr<Steerable> studied = study(producer, seed);
    if (!studied->steering.has_sites()) return {};
    const auto make = [&problem, studied, seed](Lane lane, std::int64_t number) {
        const choices::ReplayRequest request = studied->steering.request(seed, number - 1);
        return problem.valid_case(lane, choices::replay(studied->narrowed, lane, request),
                                  fmt::format("steered case {} of {} (seed {})", number,
                                              studied->narrowed->title(), seed));
    };
    return {{.title = "steered case", .make = make}};
}

std::vector<CaseSource> small_boxes(const Problem& problem,
                                    const std::shared_ptr<choices::Producer>& producer) {
    const Stopwatch stopwatch;
    std::vector<CaseSource> boxes;
    for (const std::size_t values : {2, 3, 5}) {
        CaseSource box = largest_box(problem, producer, values, stopwatch);
        if (box.size > 0) boxes.push_back(std::move(box));
    }
    return boxes;
}

}  // namespace bycatch
