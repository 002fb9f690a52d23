#include "checker/problem/producers/studied_producer.hpp"

#include <future>

#include "base/system/interrupt.hpp"
#include "base/system/stopwatch.hpp"
#include "checker/shrink/choices/subject.hpp"
#include "generator/choices/narrowing.hpp"

namespace bycatch {

StudiedProducer::StudiedProducer(const std::shared_ptr<choices::Producer>& studied,
                                 std::int64_t run_seed, bool has_raw_choices)
    : producer(studied), seed(run_seed) {
    // Enough to meet the branches that most generators have.
    constexpr int kCasesWatched = 8;
    constexpr double kSecondsForEachPart = 2;
    Stopwatch stopwatch;
    const auto has_time = [&] {
        throw_if_cancelled();
        return stopwatch.seconds() < kSecondsForEachPart;
    };
    std::optional<choices::Recording> longest;
    Random random(seed, 0);
    for (int watched = 0; watched < kCasesWatched && has_time(); ++watched) {
        std::optional<choices::Recording> made =
            replay(Lane::main, {.seed = random.below(kLargestSeed)});
        if (!made) continue;
        steering.watch(*made);
        if (!longest || made->choices.size() > longest->choices.size()) longest = std::move(made);
    }
    if (!longest) return;
    if (has_raw_choices) {
        const auto narrowed = std::make_shared<choices::Narrowed>(studied);
        // Ranges that depend on a size are widest in the longest case.
        narrowed->learn(Lane::main, std::move(*longest), has_time);
        producer = narrowed;
    }

    stopwatch = Stopwatch();
    const auto replay_in_time = [&](const choices::ReplayRequest& request) {
        return has_time() ? replay(Lane::main, request) : std::nullopt;
    };
    for (const std::int64_t spread : {1, 3, 6, 6, 9}) {
        if (auto made = replay_in_time({.seed = random.below(kLargestSeed),
                                        .otherwise = {choices::Bias::Kind::simplest, spread},
                                        .most_choices = 3 * shrink::kManyValues}))
            examples.push_back(std::move(*made));
    }
    std::ranges::stable_sort(examples, {}, [](const auto& made) { return made.choices.size(); });
    for (const choices::Recording& example : examples)
        roles.learn(example, shrink::TextOrder(example.input), replay_in_time);
}

ProducerOpener studied_when_needed(std::shared_ptr<choices::Producer> producer, std::int64_t seed,
                                   bool has_raw_choices, std::function<bool()> is_usable) {
    const auto study = [=, producer = std::move(producer),
                        is_usable =
                            std::move(is_usable)]() -> std::shared_ptr<const StudiedProducer> {
        if (!is_usable()) return nullptr;
        auto studied = std::make_shared<const StudiedProducer>(producer, seed, has_raw_choices);
        return studied->steering.has_sites() ? studied : nullptr;
    };
    return [studied = std::async(std::launch::deferred, study).share()] { return studied.get(); };
}

}  // namespace bycatch
