#include "checker/shrink/choices/roles.hpp"

namespace bycatch::shrink {
namespace {

/// What one site did in some stretch of a recording.
struct Usage {
    std::int64_t choices = 0;
    std::size_t first_at = 0;
    std::int64_t lowest_low = INT64_MAX;
    std::int64_t highest_high = INT64_MIN;
    std::int64_t highest_value = INT64_MIN;
};

using Usages = std::map<Site, Usage>;

Usages usages_in(const Recording& recording, std::size_t begin, std::size_t end) {
    Usages usages;
    for (std::size_t at = begin; at < end; ++at) {
        const Choice& choice = recording.choices[at];
        Usage& usage = usages[choice.site];
        if (usage.choices++ == 0) usage.first_at = at;
        usage.lowest_low = std::min(usage.lowest_low, choice.low);
        usage.highest_high = std::max(usage.highest_high, choice.high);
        usage.highest_value = std::max(usage.highest_value, choice.value);
    }
    return usages;
}

Usages usages_after(const Recording& recording, std::size_t index) {
    return index < recording.choices.size()
               ? usages_in(recording, index + 1, scope_end(recording, index))
               : Usages();
}

class Probe {
  public:
    Probe(const Recording& recording, std::size_t index, const TextOrder& order,
          const Roles::Replay& replay)
        : recording_(recording),
          index_(index),
          choice_(recording.choices[index]),
          scope_(usages_after(recording, index)),
          order_(order),
          replay_(replay) {}

    Role role(bool is_listed_count) {
        const std::int64_t distance = choice_.distance();
        Role role{.is_size = is_listed_count};
        if (const std::optional<Recording> lower = at_distance(distance - 1)) {
            compare(*lower, role);
        } else if (!recording_.has_structure) {
            guess_governed(role);
        }
        for (const choices::Labelling& known : recording_.labels) {
            if (known.count == choice_.site) role.labels.insert(known.label);
        }
        if (role.labels.empty()) guess_labels(role);
        // Lowering a raw number by one may change nothing, so its simplest value is tried too.
        if (!role.has_items() && distance > 1 && !recording_.has_structure) {
            const std::optional<Recording> simplest = at_distance(0);
            role.is_size = simplest && length_of(*simplest) != length_of(recording_);
        }
        return role;
    }

    /// Whether raising the choice lengthens the input. This tests a site that cannot be lowered.
    bool grows() const {
        const std::optional<Recording> higher = at_distance(1);
        return higher && length_of(*higher) > length_of(recording_);
    }

  private:
    std::int64_t length_of(const Recording& recording) const {
        return order_.length(recording.input);
    }

    std::optional<Recording> at_distance(std::int64_t distance) const {
        if (recording_.has_structure) return std::nullopt;  // A replay would show nothing new.
        ReplayRequest request = request_for(recording_);
        request.forced_choices[index_].set_distance(distance);
        return replay_(request);
    }

    void compare(const Recording& lower, Role& role) const {
        Usages all = usages_in(recording_, 0, recording_.choices.size());
        Usages fewer = usages_in(lower, 0, lower.choices.size());
        Usages lower_scope = usages_after(lower, index_);
        std::size_t opener_at = SIZE_MAX;
        for (const auto& [site, usage] : scope_) {
            const std::int64_t surplus = all[site].choices - fewer[site].choices;
            if (surplus > 0) role.governed.insert(site);
            if (surplus > 0 && usage.first_at < opener_at) {
                opener_at = usage.first_at;
                role.extra_items = extra_items(usage.choices, surplus);
            }
            const Usage& now = lower_scope[site];
            if (now.choices > 0 && now.highest_high < usage.highest_high && usage.lowest_low >= 0)
                role.labels.insert(site);
        }
        // Rows of digits may pass for numbers, and then only the choices show their length. But a
        // site that itself chooses more or less often is in a loop that rejects some values.
        const bool is_rejected = all[choice_.site].choices != fewer[choice_.site].choices;
        role.is_size = role.is_size || length_of(lower) != length_of(recording_) ||
                       (!role.governed.empty() && !is_rejected);
        if (!role.is_size) role.governed.clear();
    }

    std::int64_t extra_items(std::int64_t choices, std::int64_t for_each_item) const {
        if (choices % for_each_item == 0) return choices / for_each_item - choice_.value;
        // A square of side n loses 2n - 1 cells.
        const std::int64_t side = (for_each_item + 1) / 2;
        return side * side == choices ? side - choice_.value : 0;
    }

    /// A validator often refuses a lower count by itself, since the labels no longer fit. Then the
    /// sites that chose once or more for each item are taken to be governed.
    void guess_governed(Role& role) const {
        const std::int64_t items = choice_.value;
        for (const auto& [site, usage] : scope_) {
            if (items > 1 && usage.choices > 1 &&
                (usage.choices % items == 0 || usage.choices == items - 1))
                role.governed.insert(site);
        }
        role.is_size = !role.governed.empty();
    }

    /// Where no range was seen to follow the count, the values that would fit are taken for labels.
    void guess_labels(Role& role) const {
        if (choice_.value < 1 || choice_.value > INT32_MAX) return;
        const std::int64_t items = choice_.value + role.extra_items;
        for (const auto& [site, usage] : scope_) {
            if (usage.choices > 1 && usage.lowest_low >= 0 && usage.highest_high >= items - 2 &&
                usage.highest_value <= items + 1 && 2 * usage.highest_value >= items)
                role.labels.insert(site);
        }
    }

    const Recording& recording_;
    std::size_t index_;
    Choice choice_;
    Usages scope_;
    const TextOrder& order_;
    const Roles::Replay& replay_;
};

}  // namespace

std::size_t scope_end(const Recording& recording, std::size_t index) {
    const std::vector<Choice>& choices = recording.choices;
    std::size_t end = index + 1;
    while (end < choices.size() && choices[end].site != choices[index].site) ++end;
    return end;
}

Recording without_idle_choices(Recording recording, const Roles::Replay& replay) {
    constexpr std::size_t kFinestPart = 32;
    for (const auto& [site, usage] : usages_in(recording, 0, recording.choices.size())) {
        // A round of the site's loop lasts from one of its choices to the next.
        const auto find_rounds = [&recording, opener = site] {
            std::vector<std::size_t> starts;
            for (std::size_t at = 0; at < recording.choices.size(); ++at) {
                if (recording.choices[at].site == opener) starts.push_back(at);
            }
            return starts;
        };
        std::vector<std::size_t> starts = find_rounds();
        for (std::size_t chunk = starts.size() / 2; chunk > starts.size() / kFinestPart;
             chunk /= 2) {
            for (std::size_t first = 0; first + chunk < starts.size();) {
                const std::size_t count = starts[first + chunk] - starts[first];
                std::optional<Recording> again = replay(
                    request_with(recording, without(recording.choices, starts[first], count)));
                if (!again || again->input != recording.input ||
                    again->choices.size() >= recording.choices.size()) {
                    first += chunk;
                    continue;
                }
                recording.choices = std::move(again->choices);
                starts = find_rounds();
            }
        }
    }
    return recording;
}

Roles::Roles(const std::set<Site>& sizes, std::set<Site> labels) : labels_(std::move(labels)) {
    for (const Site site : sizes) roles_[site].is_size = true;
}

void Roles::learn(const Recording& recording, const TextOrder& order, const Replay& replay) {
    const std::vector<Choice>& choices = recording.choices;
    std::set<Site> listed;
    for (const choices::List& list : recording.lists) {
        for (const std::uint32_t count : list.counts) listed.insert(choices[count].site);
    }
    // The largest count has the most items to show what it governs. The last choice of a site in
    // a loop is left out, since all that follows the loop would seem to be in its scope.
    std::map<Site, std::size_t> largest;
    std::map<Site, std::size_t> latest;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const Site site = choices[index].site;
        std::size_t& best = largest.try_emplace(site, index).first->second;
        const std::size_t previous =
            std::exchange(latest.try_emplace(site, index).first->second, index);
        if (choices[previous].distance() > choices[best].distance()) best = previous;
    }
    for (auto [site, index] : largest) {
        if (choices[index].distance() == 0) index = latest[site];
        Probe probe(recording, index, order, replay);
        if (choices[index].distance() > 0) {
            roles_[site] = probe.role(listed.contains(site));
        } else if (!roles_.contains(site)) {
            roles_[site].is_size = listed.contains(site) || probe.grows();
        }
    }
    labels_.clear();
    for (auto& [site, role] : roles_) {
        std::erase_if(role.labels, [&](Site label) { return of(label).is_size; });
        labels_.insert(role.labels.begin(), role.labels.end());
    }
}

const Role& Roles::of(Site site) const {
    static const Role none;
    const auto known = roles_.find(site);
    return known == roles_.end() ? none : known->second;
}

bool Roles::is_plain(const Choice& choice) const {
    return !of(choice.site).has_items() && !labels_.contains(choice.site);
}

}  // namespace bycatch::shrink
