#include "checker/shrink/choices/choice_subject.hpp"

#include "checker/shrink/choices/axes.hpp"
#include "checker/shrink/deletions.hpp"
#include "generator/choices/narrowing.hpp"
#include "generator/choices/steering.hpp"

namespace bycatch::shrink {
namespace {

/// Above this many bytes, small steered cases are tried before the input is recorded.
constexpr std::size_t kLongInput = 10'000;
/// Above this many bytes, the choices of an input and of its candidates could take a gigabyte.
constexpr std::size_t kLongestToRecord = 16 << 20;
/// The part of the budget for finding a small start, and again for learning raw ranges.
constexpr double kStartShare = 0.25;

/// Looks for a small steered case that fails. That costs a few short replays, where recording a
/// long input may take seconds and tens of times its memory.
std::optional<Recording> small_start(const std::string& failing,
                                     const std::shared_ptr<choices::Producer>& producer,
                                     const TextOrder& order, Oracle& oracle) {
    constexpr std::size_t kCases = 100;
    constexpr std::int64_t kMostChoices = 3 * kManyValues;
    if (oracle.exhausted()) return std::nullopt;
    oracle.charge_attempts(1);
    const std::optional<Recording> example = producer->replay(
        Lane::main,
        {.otherwise = {choices::Bias::Kind::simplest, 9}, .most_choices = kMostChoices});
    if (!example) return std::nullopt;
    choices::Steering steering;
    steering.watch(*example);
    ChoiceSubject subject(Recording(failing, {producer}), order, oracle);
    const auto found = subject.try_first(kCases, [&](std::size_t index) {
        ReplayRequest request = steering.request(0, static_cast<std::int64_t>(index));
        request.most_choices = kMostChoices;
        return request;
    });
    return found ? std::optional(std::move(subject).best()) : std::nullopt;
}

/// Applies an edit to the choices. Returns nothing if a count would fall below its range.
std::optional<Proposal> edited(const Trace& trace, const Roles& roles, const Edit& edit) {
    std::vector<Choice> kept;
    kept.reserve(trace.choices.size() - std::ranges::count(edit.dropped, true));
    auto change = edit.changes.begin();
    for (std::size_t at = 0; at < trace.choices.size(); ++at) {
        Choice choice = trace.choices[at];
        for (; change != edit.changes.end() && change->at == at; ++change)
            choice.value += change->by;
        if (edit.drops(at)) continue;
        if (choice.value < choice.low && roles.of(choice.site).has_items()) return std::nullopt;
        kept.push_back(choice);
    }
    return request_with(trace, std::move(kept));
}

bool is_lowerable_count(const Recording& recording, const Roles& roles, std::size_t index) {
    return index < recording.choices.size() && recording.choices[index].distance() > 0 &&
           roles.of(recording.choices[index].site).has_items();
}

}  // namespace

Cuts cuts_along(const Recording& recording, const Roles& roles, std::vector<Axis> axes) {
    Cuts cuts;
    for (Axis& axis : axes) {
        for (const Cut<Edit>& cut : deletions_of(structure_of(recording, roles, std::move(axis)))) {
            cuts.push_back(cut.then<Proposal>(
                [&](const Edit& edit) { return edited(recording, roles, edit); }));
        }
    }
    return cuts;
}

std::optional<Recording> start_for(const Recording& failing,
                                   const std::shared_ptr<choices::Producer>& producer,
                                   const TextOrder& order, Oracle& oracle) {
    std::optional<Recording> start;
    const auto start_small = [&] { start = small_start(failing.input, producer, order, oracle); };
    const bool is_long = failing.input.size() > kLongInput;
    if (is_long) oracle.with_share(kStartShare, start_small);
    if (!start && failing.input.size() <= kLongestToRecord && !oracle.exhausted())
        start = choices::recording_by(producer, failing.input, failing);
    if (!start && !is_long) oracle.with_share(kStartShare, start_small);
    if (!start || start->has_structure) return start;

    const auto narrowed = std::make_shared<choices::Narrowed>(start->producer);
    oracle.with_share(kStartShare, [&] {
        start = narrowed->learn(Lane::main, std::move(*start), [&] {
            oracle.charge_attempts(1);
            return !oracle.exhausted();
        });
    });
    start->producer = narrowed;
    return start;
}

void delete_chosen_items(ProposalReducer& reducer, const Roles& roles, std::size_t parts) {
    const Recording& best = reducer.best();
    const auto try_along = [&](const auto& find_axes) {
        try_cuts(
            reducer, [&] { return cuts_along(best, roles, find_axes()); }, parts);
    };
    // Outer counts come first, so whole tests go before the items of any.
    for (std::size_t index = 0; index < best.choices.size(); ++index) {
        if (!is_lowerable_count(best, roles, index)) continue;
        if (reducer.exhausted()) return;
        try_along([&] {
            return is_lowerable_count(best, roles, index) ? axes_of(best, roles, index)
                                                          : std::vector<Axis>();
        });
    }
    try_along([&] { return free_axes(best, roles); });
}

void ChoiceSubject::study() {
    if (std::exchange(studied_at_, steps()) == steps()) return;
    const Roles::Replay probe = [&](const ReplayRequest& request) -> std::optional<Recording> {
        if (exhausted()) return std::nullopt;
        oracle().charge_attempts(1);
        return replay(Lane::main, request);
    };
    // Surplus choices may be draws that a loop rejected. Removing them is costly, so it is only
    // repeated once the surplus has grown, or the input has become much cheaper to replay.
    const auto unprinted = [&] { return std::ssize(choices()) - length(); };
    if (!best().has_structure && bulk() <= kManyValues && unprinted() > 0 &&
        (unprinted() > unprinted_ || choices().size() <= choices_when_tidied_ / 4)) {
        restate(without_idle_choices(best(), probe), roles());
        choices_when_tidied_ = choices().size();
    }
    unprinted_ = unprinted();
    Roles learned = roles();
    learned.learn(best(), order, probe);
    restate(best(), std::move(learned));
}

Proposal ChoiceSubject::revalued(Proposal cut, const Revalue& change, Random* /*random*/) const {
    change(std::get<ReplayRequest>(cut), best(), roles());
    return cut;
}

Cuts ChoiceSubject::find_sound_cuts() {
    constexpr std::size_t kMostCuts = 64;
    Cuts cuts = cuts_along(best(), roles(), free_axes(best(), roles()));
    for (std::size_t index = 0; index < choices().size() && cuts.size() < kMostCuts; ++index) {
        if (is_lowerable_count(best(), roles(), index) && roles().is_size(choices()[index]))
            std::ranges::move(cuts_along(best(), roles(), axes_of(best(), roles(), index)),
                              std::back_inserter(cuts));
    }
    return cuts;
}

}  // namespace bycatch::shrink
