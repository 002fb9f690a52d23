#include "generator/choices/choices.hpp"

namespace bycatch::choices {

ReplayRequest request_with(const Trace& trace, std::vector<Choice> forced_choices) {
    // Biases lapse after a third of `most_choices`, so a loop that rejects simple values soon ends.
    constexpr std::int64_t kSpareChoices = 40;
    return {.seed = trace.seed,
            .forced_choices = std::move(forced_choices),
            .otherwise = {Bias::Kind::simplest},
            .most_choices = 3 * (std::ssize(trace.choices) + kSpareChoices)};
}

std::optional<Recording> replay(const std::shared_ptr<Producer>& producer, Lane lane,
                                const ReplayRequest& request) {
    std::optional<Recording> made = producer->replay(lane, request);
    if (!made) return made;
    made->producer = producer;
    made->seed = request.seed;
    return made;
}

std::optional<Recording> recording_by(const std::shared_ptr<Producer>& producer,
                                      const std::string& input, const Trace& trace) {
    // Titles are compared because narrowing wraps a producer and keeps its title.
    const bool is_own = trace.producer && trace.producer->title() == producer->title();
    if (is_own && !trace.choices.empty()) return Recording(input, trace);
    std::optional<Recording> made = producer->read(Lane::main, input);
    if (made) made->producer = producer;
    if (made || !is_own) return made;
    made = replay(trace.producer, Lane::main, {.seed = trace.seed});
    return made && made->input == input ? std::move(made) : std::nullopt;
}

}  // namespace bycatch::choices
