#include "checker/shrink/choices/choice_cuts.hpp"

#include <memory>

#include "checker/shrink/choices/axes.hpp"
#include "checker/shrink/deletions.hpp"

namespace bycatch::shrink {
namespace {

/// Nothing if a count would fall below its range.
std::optional<ReplayRequest> edited(const Recording& recording, const Roles& roles,
                                    const Edit& edit) {
    std::vector<Choice> forced_choices;
    forced_choices.reserve(recording.choices.size() -
                           std::count(edit.dropped.begin(), edit.dropped.end(), true));
    auto change = edit.changes.begin();
    for (std::size_t at = 0; at < recording.choices.size(); ++at) {
        Choice forced = recording.choices[at];
        for (; change != edit.changes.end() && change->at == at; ++change)
            forced.value += change->by;
        if (edit.drops(at)) continue;
        if (forced.value < forced.low && roles.of(forced.site).has_items()) return std::nullopt;
        forced_choices.push_back(forced);
    }
    return request_with(recording, std::move(forced_choices));
}

void add_deletions(const Recording& recording, const Roles& roles, Axis axis, ChoiceCuts& cuts) {
    for (const Cut<Edit>& cut : deletions_of(structure_of(recording, roles, std::move(axis)))) {
        cuts.push_back(cut.then<ReplayRequest>(
            [&](const Edit& edit) { return edited(recording, roles, edit); }));
    }
}

/// The recording with the plain values of some items added to those of the same sites in the item
/// before them, or else after.
Recording with_sums(const Recording& recording, const Roles& roles, const Axis& axis,
                    std::size_t first, std::size_t count) {
    Recording summed("", recording);
    std::vector<Choice>& choices = summed.choices;
    const std::size_t heir = first > 0 ? first - 1 : count;
    for (const Bounds& list : axis.lists) {
        if (std::max(heir + 1, first + count) > items_in(list)) continue;
        std::map<Site, std::size_t> heirs;
        for (std::size_t at = list[heir]; at < list[heir + 1]; ++at) {
            if (roles.is_plain(choices[at])) heirs[choices[at].site] = at;
        }
        for (std::size_t at = list[first]; at < list[first + count]; ++at) {
            const auto known = heirs.find(choices[at].site);
            if (known != heirs.end()) add_to(choices[known->second], choices[at].value);
        }
    }
    return summed;
}

}  // namespace

ChoiceCuts deletions_at(const Recording& recording, const Roles& roles, std::size_t index) {
    ChoiceCuts cuts;
    if (index >= recording.choices.size() || distance_of(recording.choices[index]) == 0 ||
        !roles.of(recording.choices[index].site).has_items())
        return cuts;
    for (Axis& axis : axes_of(recording, roles, index))
        add_deletions(recording, roles, std::move(axis), cuts);
    return cuts;
}

ChoiceCuts trades_at(const Recording& recording, const Roles& roles, std::size_t index) {
    const ChoiceCuts deletions = deletions_at(recording, roles, index);
    if (deletions.empty() || !roles.is_size(recording.choices[index])) return {};
    ChoiceCuts trades;
    for (const auto end : {&Choice::high, &Choice::low}) {
        const auto push = [&roles, end](ReplayRequest request) {
            return at_an_end(std::move(request), roles, end);
        };
        trades.push_back(deletions.front().then<ReplayRequest>(push));
        if (deletions.size() > 1) trades.push_back(deletions.back().then<ReplayRequest>(push));
    }
    const auto axis =
        std::make_shared<const Axis>(std::move(axes_of(recording, roles, index).front()));
    for (const Cut<Edit>& plain : deletions_of({*axis})) {
        trades.push_back(
            {plain.items, [=, &recording, &roles](std::size_t first, std::size_t count) {
                 return edited(with_sums(recording, roles, *axis, first, count), roles,
                               *plain.apply(first, count));
             }});
    }
    return trades;
}

ChoiceCuts free_deletions(const Recording& recording, const Roles& roles) {
    ChoiceCuts cuts;
    for (Axis& axis : free_axes(recording, roles))
        add_deletions(recording, roles, std::move(axis), cuts);
    return cuts;
}

ReplayRequest at_an_end(ReplayRequest request, const Roles& roles, std::int64_t Choice::*end) {
    for (Choice& forced : request.forced_choices) {
        if (roles.is_plain(forced)) forced.value = forced.*end;
    }
    return request;
}

}  // namespace bycatch::shrink
