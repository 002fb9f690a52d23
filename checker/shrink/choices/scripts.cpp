#include "checker/shrink/choices/scripts.hpp"

#include "base/random.hpp"

namespace bycatch::shrink {
namespace {

std::size_t hash_of(const Script& script) {
    std::uint64_t hash = script.seed;
    const auto add = [&](std::uint64_t one, std::uint64_t other) {
        hash = Random(hash + one, other).next();
    };
    for (const Choice& wish : script.wishes) add(wish.site, wish.value);
    for (const auto& [site, bias] : script.biases) {
        add(site, 0);
        add(static_cast<std::uint64_t>(bias.kind), bias.spread);
    }
    add(static_cast<std::uint64_t>(script.otherwise.kind), script.otherwise.spread);
    return hash;
}

}  // namespace

ChoiceReducer reducer_of(Recording failing, choices::Producer& producer, const TextOrder& order,
                         Oracle& oracle) {
    const auto replay = [&producer](Lane lane, const Script& script) {
        std::optional<Recording> recording = producer.replay(lane, script);
        if (recording) recording->seed = script.seed;
        return recording;
    };
    return {std::move(failing),
            {.text = [](const Recording& recording) { return recording.input; },
             .rank = [&order](const Recording& recording) { return order(recording.input); }},
            oracle,
            {replay, hash_of}};
}

std::int64_t distance_of(const Choice& choice) {
    return choice.value == INT64_MIN ? INT64_MAX : std::abs(choice.value - choice.simplest());
}

void set_distance(Choice& choice, std::int64_t distance) {
    const bool is_below = choice.value < choice.simplest() || choice.simplest() == choice.high;
    choice.value = choice.simplest();
    add_to(choice, is_below ? -distance : distance);
}

void add_to(Choice& choice, std::int64_t amount) {
    std::int64_t sum = 0;
    if (__builtin_add_overflow(choice.value, amount, &sum))
        sum = amount < 0 ? INT64_MIN : INT64_MAX;
    choice.value = std::clamp(sum, choice.low, choice.high);
}

Script script_with(const Recording& recording, std::vector<Choice> wishes) {
    // Biases hold for a third of the choices allowed. A loop that rejects them spins until then.
    constexpr std::int64_t kSpareChoices = 40;
    return {.seed = recording.seed,
            .wishes = std::move(wishes),
            .otherwise = {choices::Bias::Kind::simplest},
            .most_choices = 3 * (std::ssize(recording.choices) + kSpareChoices)};
}

}  // namespace bycatch::shrink
