#include "checker/shrink/choices/values.hpp"

namespace bycatch::shrink {
namespace {

using Filter = std::function<bool(const Choice&, std::size_t index)>;

/// The request of `base` with a new distance for each choice of a group.
ReplayRequest with_distances(const Trace& base, const Filter& in_group,
                             const std::function<std::int64_t(std::int64_t)>& change) {
    ReplayRequest request = request_for(base);
    for (std::size_t at = 0; at < request.forced_choices.size(); ++at) {
        Choice& forced = request.forced_choices[at];
        if (in_group(forced, at)) set_distance(forced, change(distance_of(forced)));
    }
    return request;
}

/// In order, each once.
std::vector<std::int64_t> distances_in(const Recording& recording, const Filter& in_group) {
    std::vector<std::int64_t> distances;
    for (std::size_t at = 0; at < recording.choices.size(); ++at) {
        const Choice& choice = recording.choices[at];
        if (in_group(choice, at)) distances.push_back(distance_of(choice));
    }
    std::ranges::sort(distances);
    distances.erase(std::unique(distances.begin(), distances.end()), distances.end());
    return distances;
}

/// Lowers a group by one amount, which keeps its differences. What is simplest already stays.
void shift_down(ChoiceReducer& reducer, const Filter& in_group) {
    std::vector<std::int64_t> distances = distances_in(reducer.best(), in_group);
    std::erase(distances, 0);
    if (distances.empty()) return;
    const std::int64_t least = distances.front();
    const Trace base = reducer.best();
    const auto down_to = [&](std::int64_t lower) {
        return with_distances(base, in_group, [&](std::int64_t distance) {
            return std::max<std::int64_t>(0, distance - (least - lower));
        });
    };
    if (distances.size() == 1) {
        const std::vector<std::int64_t> shorter = with_fewer_digits(least);
        if (reducer.try_first(shorter.size(), [&](std::size_t i) { return down_to(shorter[i]); }))
            return;
    }
    reducer.try_lower(least, 0, down_to);
}

void lower_alone(ChoiceReducer& reducer, std::size_t index) {
    if (distance_of(reducer.best().choices[index]) == 0) return;
    shift_down(reducer, [&](const Choice&, std::size_t at) { return at == index; });
    if (index >= reducer.best().choices.size()) return;
    const Choice& choice = reducer.best().choices[index];
    if (choice.value >= 0 || distance_of(choice) > choice.high) return;
    ReplayRequest positive = request_for(reducer.best());
    positive.forced_choices[index].value = distance_of(choice);
    reducer.try_one(positive);
}

void lower_group(ChoiceReducer& reducer, const Filter& in_group) {
    const auto attempt = [&](const std::function<std::int64_t(std::int64_t)>& change) {
        return reducer
            .try_first(
                1, [&](std::size_t) { return with_distances(reducer.best(), in_group, change); })
            .has_value();
    };
    const std::vector<std::int64_t> distances = distances_in(reducer.best(), in_group);
    if (distances.empty() || distances.back() == 0) return;
    if (attempt([](std::int64_t) { return 0; })) return;
    // Ranks keep order and equality, which is all that many bugs need.
    for (const std::int64_t first : {0, 1}) {
        const auto rank = [&](std::int64_t distance) {
            return first + (std::ranges::lower_bound(distances, distance) - distances.begin());
        };
        if (attempt(rank)) return;
    }
    for (const std::int64_t divisor : {1'000, 10, 2}) {
        while (attempt([&](std::int64_t distance) { return distance / divisor; })) continue;
    }
    shift_down(reducer, in_group);
}

/// Where a site's next value is simpler, the two change places.
void swap_with_next(ChoiceReducer& reducer, std::size_t index) {
    const std::vector<Choice>& choices = reducer.best().choices;
    const std::size_t next = scope_end(reducer.best(), index);
    if (next == choices.size() || distance_of(choices[next]) >= distance_of(choices[index])) return;
    ReplayRequest swapped = request_for(reducer.best());
    std::swap(swapped.forced_choices[index].value, swapped.forced_choices[next].value);
    reducer.try_one(swapped);
}

bool is_in_reach(const ChoiceReducer& reducer, std::size_t index) {
    return index < reducer.best().choices.size() && !reducer.exhausted();
}

}  // namespace

void lower_sizes(ChoiceReducer& reducer, const Roles& roles) {
    for (std::size_t index = 0; is_in_reach(reducer, index); ++index) {
        if (roles.is_size(reducer.best().choices[index])) lower_alone(reducer, index);
    }
}

void lower_in_bulk(ChoiceReducer& reducer, const Roles& roles) {
    std::set<Site> sites;
    for (const Choice& choice : reducer.best().choices) {
        if (!roles.is_size(choice)) sites.insert(choice.site);
    }
    lower_group(reducer, [&](const Choice& choice, std::size_t) { return roles.is_plain(choice); });
    lower_group(reducer, [&](const Choice& choice, std::size_t) { return !roles.is_size(choice); });
    for (const Site site : sites) {
        if (reducer.exhausted()) return;
        lower_group(reducer,
                    [&](const Choice& choice, std::size_t) { return choice.site == site; });
    }
}

void lower_one_by_one(ChoiceReducer& reducer, const Roles& roles) {
    reducer.try_chunks([&] { return reducer.best().choices.size(); },
                       [&](std::size_t first, std::size_t count) {
                           const auto in_chunk = [&](const Choice& choice, std::size_t at) {
                               return at >= first && at < first + count && !roles.is_size(choice);
                           };
                           return with_distances(reducer.best(), in_chunk,
                                                 [](std::int64_t) { return 0; });
                       });
    std::set<std::int64_t> lowered;
    for (std::size_t index = 0; is_in_reach(reducer, index); ++index) {
        const Choice choice = reducer.best().choices[index];
        if (distance_of(choice) == 0 || !lowered.insert(choice.value).second) continue;
        shift_down(reducer, [&](const Choice& other, std::size_t) {
            return other.value == choice.value && !roles.is_size(other);
        });
    }
    for (std::size_t index = 0; is_in_reach(reducer, index); ++index) {
        lower_alone(reducer, index);
        if (is_in_reach(reducer, index)) swap_with_next(reducer, index);
        for (const std::size_t partner : {index + 1, index + 2}) {
            if (!is_in_reach(reducer, partner) || distance_of(reducer.best().choices[index]) == 0)
                break;
            shift_down(reducer, [&](const Choice& choice, std::size_t at) {
                return (at == index || at == partner) && !roles.is_size(choice);
            });
        }
    }
}

}  // namespace bycatch::shrink
