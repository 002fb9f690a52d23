// The moves that bring values nearer to the simplest. None of them drops a choice.

#include "checker/shrink/moves/moves.hpp"

namespace bycatch::shrink {
namespace {

using Group = std::function<bool(const Choice&, std::size_t index)>;
using NewDistance = std::function<std::int64_t(std::int64_t)>;

ReplayRequest with_distances(ReplayRequest request, const Group& group, const NewDistance& change) {
    for (std::size_t at = 0; at < request.forced_choices.size(); ++at) {
        Choice& forced = request.forced_choices[at];
        if (group(forced, at)) forced.set_distance(change(forced.distance()));
    }
    return request;
}

bool try_distances(Subject& subject, const Group& group, const NewDistance& change) {
    const auto propose = [&](std::size_t) {
        return with_distances(request_for(subject.best()), group, change);
    };
    return subject.try_first(1, propose).has_value();
}

/// Returns the group's distinct distances in ascending order.
std::vector<std::int64_t> distances_in(const Subject& subject, const Group& group) {
    std::vector<std::int64_t> distances;
    for (std::size_t at = 0; at < subject.choices().size(); ++at) {
        if (group(subject.choices()[at], at)) distances.push_back(subject.choices()[at].distance());
    }
    std::ranges::sort(distances);
    distances.erase(std::unique(distances.begin(), distances.end()), distances.end());
    return distances;
}

/// Lowers a group by a common amount, which keeps its differences. Values at their simplest stay.
void shift_down(Subject& subject, const Group& group) {
    std::vector<std::int64_t> distances = distances_in(subject, group);
    std::erase(distances, 0);
    if (distances.empty()) return;
    const std::int64_t least = distances.front();
    const ReplayRequest start = request_for(subject.best());
    subject.try_lower(least, 0, [&](std::int64_t lower) {
        return with_distances(start, group, [&](std::int64_t distance) {
            return std::max<std::int64_t>(0, distance - (least - lower));
        });
    });
}

/// Visits these groups: the plain values, then everything but the sizes, then each site's values.
void for_each_group(Subject& subject, const std::function<void(const Group&)>& visit) {
    const Roles& roles = subject.roles();
    std::set<Site> sites;
    for (const Choice& choice : subject.choices()) {
        if (!roles.is_size(choice) && choice.distance() > 0) sites.insert(choice.site);
    }
    if (sites.empty()) return;
    visit([&](const Choice& choice, std::size_t) { return roles.is_plain(choice); });
    visit([&](const Choice& choice, std::size_t) { return !roles.is_size(choice); });
    for (const Site site : sites) {
        if (subject.exhausted()) return;
        visit([&](const Choice& choice, std::size_t) { return choice.site == site; });
    }
}

/// Visits each choice that can be lowered. It passes a copy, since a success replaces the choices.
void for_each_value(Subject& subject, const std::function<void(Choice, std::size_t)>& visit) {
    for (std::size_t at = 0; at < subject.choices().size() && !subject.exhausted(); ++at) {
        if (subject.choices()[at].distance() > 0) visit(subject.choices()[at], at);
    }
}

Group only(std::size_t index) {
    return [index](const Choice&, std::size_t at) { return at == index; };
}

Group equal_to(const Subject& subject, std::int64_t value) {
    return [&subject, value](const Choice& other, std::size_t) {
        return other.value == value && !subject.roles().is_size(other);
    };
}

}  // namespace

void all_to_simplest(Subject& subject) {
    for_each_group(subject, [&](const Group& group) {
        try_distances(subject, group, [](std::int64_t) { return 0; });
    });
}

/// Ranks keep order and equality, which is all that many bugs need.
void values_to_ranks(Subject& subject) {
    for_each_group(subject, [&](const Group& group) {
        const std::vector<std::int64_t> distances = distances_in(subject, group);
        for (const std::int64_t first : {0, 1}) {
            const auto rank = [&](std::int64_t distance) {
                return first + (std::ranges::lower_bound(distances, distance) - distances.begin());
            };
            if (try_distances(subject, group, rank)) return;
        }
    });
}

void divide_values(Subject& subject) {
    for_each_group(subject, [&](const Group& group) {
        for (const std::int64_t divisor : {1'000, 10, 2}) {
            const auto divided = [&](std::int64_t distance) { return distance / divisor; };
            while (try_distances(subject, group, divided)) continue;
        }
    });
}

void shift_values(Subject& subject) {
    for_each_group(subject, [&](const Group& group) { shift_down(subject, group); });
}

void chunks_to_simplest(Subject& subject) {
    const auto simplified = [&](std::size_t first, std::size_t count) {
        const auto in_chunk = [&](const Choice& choice, std::size_t at) {
            return at >= first && at < first + count && !subject.roles().is_size(choice);
        };
        return with_distances(request_for(subject.best()), in_chunk,
                              [](std::int64_t) { return 0; });
    };
    subject.try_chunks([&] { return subject.choices().size(); }, simplified);
}

/// Keeps only the first or the last digits of a long number, where a bug may depend on digits.
void shorten_numbers(Subject& subject) {
    for_each_value(subject, [&](Choice choice, std::size_t index) {
        const std::int64_t number = choice.distance();
        std::set<std::int64_t> shorter;
        for (std::int64_t power = 1; number >= 100 && power <= number / 10; power *= 10)
            shorter.insert({number % (10 * power), number / (10 * power)});
        for (const Group& group : {equal_to(subject, choice.value), only(index)}) {
            for (const std::int64_t lower : shorter) {
                if (try_distances(subject, group, [&](std::int64_t) { return lower; })) return;
            }
        }
    });
}

void lower_equal_values(Subject& subject) {
    std::set<std::int64_t> lowered;
    for_each_value(subject, [&](Choice choice, std::size_t) {
        if (lowered.insert(choice.value).second)
            shift_down(subject, equal_to(subject, choice.value));
    });
}

void lower_each_value(Subject& subject) {
    for_each_value(subject, [&](Choice, std::size_t index) { shift_down(subject, only(index)); });
}

void drop_signs(Subject& subject) {
    for_each_value(subject, [&](Choice choice, std::size_t index) {
        if (choice.value >= 0 || choice.distance() > choice.high) return;
        ReplayRequest positive = request_for(subject.best());
        positive.forced_choices[index].value = choice.distance();
        subject.try_one(positive);
    });
}

/// Where a site's next value is simpler, the two change places.
void swap_neighbours(Subject& subject) {
    for_each_value(subject, [&](Choice choice, std::size_t index) {
        const std::size_t next = scope_end(subject.best(), index);
        if (next == subject.choices().size() ||
            subject.choices()[next].distance() >= choice.distance())
            return;
        ReplayRequest swapped = request_for(subject.best());
        std::swap(swapped.forced_choices[index].value, swapped.forced_choices[next].value);
        subject.try_one(swapped);
    });
}

/// Lowers a value together with one of the next two, for a bug that needs their difference.
void lower_pairs(Subject& subject) {
    for_each_value(subject, [&](Choice, std::size_t index) {
        for (const std::size_t partner : {index + 1, index + 2}) {
            shift_down(subject, [&](const Choice& choice, std::size_t at) {
                return (at == index || at == partner) && !subject.roles().is_size(choice);
            });
        }
    });
}

}  // namespace bycatch::shrink
