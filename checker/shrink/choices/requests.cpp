#include "checker/shrink/choices/requests.hpp"

#include "base/random.hpp"

namespace bycatch::shrink {
namespace {

std::size_t hash_of(const ReplayRequest& request) {
    std::uint64_t hash = request.seed;
    const auto add = [&](std::uint64_t one, std::uint64_t other) {
        hash = Random(hash + one, other).next();
    };
    for (const Choice& forced : request.forced_choices) add(forced.site, forced.value);
    for (const auto& [site, bias] : request.biases) {
        add(site, 0);
        add(static_cast<std::uint64_t>(bias.kind), bias.spread);
    }
    add(static_cast<std::uint64_t>(request.otherwise.kind), request.otherwise.spread);
    return hash;
}

}  // namespace

ChoiceReducer reducer_of(Recording failing, const TextOrder& order, Oracle& oracle) {
    const auto replay = [producer = failing.producer](Lane lane, const ReplayRequest& request) {
        return choices::replay(producer, lane, request);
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

ReplayRequest request_with(const Trace& trace, std::vector<Choice> forced_choices) {
    // Biases hold for a third of the choices allowed. A loop that rejects them spins until then.
    constexpr std::int64_t kSpareChoices = 40;
    return {.seed = trace.seed,
            .forced_choices = std::move(forced_choices),
            .otherwise = {choices::Bias::Kind::simplest},
            .most_choices = 3 * (std::ssize(trace.choices) + kSpareChoices)};
}

}  // namespace bycatch::shrink
