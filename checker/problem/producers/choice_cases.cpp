#include "checker/problem/producers/choice_cases.hpp"

#include <unordered_set>

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/system/interrupt.hpp"
#include "base/system/stopwatch.hpp"
#include "checker/problem/producers/blueprint.hpp"
#include "checker/shrink/text_order.hpp"
#include "generator/choices/enumeration.hpp"

namespace bycatch {
namespace {

/// Enumerating a producer happens outside the stage's budget, so it has its own.
constexpr double kPreparationSeconds = 2;

struct Enumerated {
    std::vector<std::string> inputs;
    bool has_all_values = false;
};

/// The distinct inputs of a box, or nothing if the enumeration runs out of steps or time.
std::optional<Enumerated> enumerate(const std::shared_ptr<choices::Producer>& producer,
                                    choices::Box box, const Stopwatch& stopwatch) {
    const std::size_t most_steps = box.most_steps;
    choices::Enumeration walk(producer, std::move(box));
    std::unordered_set<std::string> seen;
    Enumerated found;
    for (std::size_t step = 0, known = 0; step < (known = walk.steps_after(Lane::main, step));
         ++step) {
        throw_if_cancelled();
        if (known >= most_steps || stopwatch.seconds() > kPreparationSeconds) return std::nullopt;
        std::optional<choices::Recording> made = walk.at(Lane::main, step);
        if (made && seen.insert(made->input).second) found.inputs.push_back(std::move(made->input));
    }
    found.has_all_values = !walk.left_out_values();
    return walk.is_complete() ? std::optional(std::move(found)) : std::nullopt;
}

CaseSource source_of(const Problem& problem, std::string title, std::vector<std::string> inputs) {
    const auto all = std::make_shared<const std::vector<std::string>>(std::move(inputs));
    return {std::move(title), std::ssize(*all), [&problem, all](Lane lane, std::int64_t number) {
                Case made =
                    Case::of(choices::Recording(all->at(number - 1)), "one of the smallest inputs");
                return problem.accepts(lane, made) ? std::optional(std::move(made)) : std::nullopt;
            }};
}

/// Only a producer that names its lists is known to have no input beyond those of a walk.
std::optional<CaseSource> every_input(const Problem& problem,
                                      const std::shared_ptr<choices::Producer>& producer) {
    constexpr std::size_t kMostSteps = 21'000;
    // The ranges of the largest input overestimate the number of inputs, but seldom by this much.
    constexpr double kMostCombinations = 20 * kMostSteps;
    constexpr std::int64_t kMostChoices = 60;
    const std::optional<choices::Recording> largest = producer->replay(
        Lane::main,
        {.otherwise = {choices::Bias::Kind::simplest, kMostChoices}, .most_choices = kMostChoices});
    if (!largest || !largest->has_structure) return std::nullopt;
    double combinations = 1;
    for (const choices::Choice& choice : largest->choices)
        combinations *= static_cast<double>(choices::Wide{choice.high} - choice.low + 1);
    if (combinations > kMostCombinations) return std::nullopt;
    std::optional<Enumerated> all =
        enumerate(producer, {.values = kMostSteps, .most_steps = kMostSteps}, Stopwatch());
    if (!all || !all->has_all_values) return std::nullopt;
    CaseSource source = source_of(problem, "every valid input", std::move(all->inputs));
    source.is_everything = true;
    return source;
}

struct LargestBox {
    std::int64_t length = 0;
    Enumerated enumerated;
};

/// Finds the longest box that can be enumerated in full. It has no inputs if there is none.
LargestBox largest_box(const std::shared_ptr<choices::Producer>& producer, std::size_t values,
                       const Stopwatch& stopwatch) {
    constexpr std::size_t kLeastSteps = 1'500;
    constexpr std::int64_t kLongest = 40;
    LargestBox largest;
    for (std::int64_t length = 1; length <= kLongest; ++length) {
        const auto fits = [&](const choices::Recording& made) {
            return shrink::TextOrder("").length(made.input) <= length;
        };
        std::optional<Enumerated> box =
            enumerate(producer, {values, fits, kLeastSteps + values}, stopwatch);
        if (!box) break;
        if (box->inputs.size() > largest.enumerated.inputs.size())
            largest = {length, std::move(*box)};
    }
    return largest;
}

}  // namespace

std::vector<CaseSource> steered_cases(const Problem& problem, const ProducerOpener& producer) {
    const std::shared_ptr<const StudiedProducer> studied = producer();
    if (!studied) return {};
    const auto make = [&problem, studied](Lane lane, std::int64_t number) {
        const choices::ReplayRequest request = studied->steering.request(studied->seed, number - 1);
        return problem.valid_case(lane, studied->replay(lane, request),
                                  fmt::format("steered case {} of {} (seed {})", number,
                                              studied->producer->title(), studied->seed));
    };
    return {{.title = "steered case", .make = make}};
}

std::vector<CaseSource> shaped_cases(const Problem& problem) {
    // Powers of two suit the recursive shapes, and the last is twice what breaks a 64-bit hash.
    static constexpr std::array<std::int64_t, 4> kSizes{16, 64, 256, 2'048};
    constexpr std::int64_t kChoicesAnItem = 4;
    const auto builders = std::make_shared<std::vector<Builder>>();
    for (const auto& studied : problem.producers_with_examples()) builders->emplace_back(studied);
    if (builders->empty()) return {};
    const auto make = [&problem, builders](Lane lane, std::int64_t number) {
        const std::span<const choices::Shape> shapes = choices::shapes();
        const std::size_t pass = (number - 1) / shapes.size();
        const std::size_t round = pass / kSizes.size();
        const std::int64_t size = kSizes.at(pass % kSizes.size());
        const Builder& builder = builders->at(round % builders->size());
        const std::int64_t seed = builder.studied().seed;
        Random random(seed, ~number);
        // The seed's last bit says whether the lists are alike, so both ways come soon.
        Blueprint blueprint = builder.plain(&shapes[(number - 1) % shapes.size()],
                                            2 * random.below(kLargestSeed / 2) + (round + 1) % 2);
        if (round >= 2 * builders->size()) blueprint = builder.varied(std::move(blueprint), random);
        std::optional<Case> made = problem.valid_case(
            lane, builder.build(lane, blueprint, kChoicesAnItem * size, size),
            fmt::format("shaped case {}: {} (seed {})", number, builder.name_of(blueprint), seed));
        return made && problem.is_answerable(*made, /*at_speed=*/true) ? made : std::nullopt;
    };
    return {{.title = "shaped case", .make = make}};
}

std::vector<CaseSource> small_boxes(const Problem& problem,
                                    const std::shared_ptr<choices::Producer>& producer) {
    if (std::optional<CaseSource> all = every_input(problem, producer)) return {std::move(*all)};
    const Stopwatch stopwatch;
    std::vector<CaseSource> boxes;
    for (const std::size_t values : {2, 3, 5, 10, 36, 5'000}) {
        LargestBox box = largest_box(producer, values, stopwatch);
        if (box.enumerated.inputs.empty()) break;
        boxes.push_back(
            source_of(problem,
                      fmt::format("up to {}, each among its {} simplest",
                                  text::counted(box.length, "value"), text::with_commas(values)),
                      std::move(box.enumerated.inputs)));
        boxes.back().family = -static_cast<int>(box.length);  // The longest is reported first.
        if (box.enumerated.has_all_values) break;
    }
    return boxes;
}

}  // namespace bycatch
