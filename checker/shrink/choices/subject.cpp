#include "checker/shrink/choices/subject.hpp"

namespace bycatch::shrink {
namespace {

std::size_t hash_of(const Proposal& proposal) {
    if (const auto* text = std::get_if<std::string>(&proposal))
        return std::hash<std::string>()(*text);
    const auto& request = std::get<ReplayRequest>(proposal);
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

Subject::Subject(Recording failing, const TextOrder& text_order, Oracle& oracle)
    : ProposalReducer(
          std::move(failing), text_order.ranking(), oracle,
          {[this](Lane lane, Proposal proposal) { return make(lane, std::move(proposal)); },
           hash_of}),
      order(text_order) {}

std::optional<Recording> Subject::make(Lane lane, Proposal proposal) const {
    if (auto* text = std::get_if<std::string>(&proposal)) return Recording(std::move(*text));
    return replay(lane, std::get<ReplayRequest>(proposal));
}

const Cuts& Subject::sound_cuts() {
    if (std::exchange(cuts_found_at_, steps()) != steps()) sound_cuts_ = find_sound_cuts();
    return sound_cuts_;
}

Subject::Proposer Subject::series_of(Draw draw) {
    return [series = ++series_, draw = std::move(draw)](std::size_t index) {
        Random random(series, index);
        return draw(random);
    };
}

void Subject::restate(Trace trace, Roles roles) {
    static_cast<Trace&>(mutable_best()) = std::move(trace);
    roles_ = std::move(roles);
    forget_sound_cuts();
}

}  // namespace bycatch::shrink
