#include "checker/shrink/choices/axes.hpp"

namespace bycatch::shrink {
namespace {

/// A value that far exceeds the input's length is no label. Renumbering up to it would cost memory.
constexpr std::size_t kMostLabels = 1'000;

/// Finds the loops among the governed choices of a scope. A round lasts from one choice of the
/// loop's first site to the next.
std::vector<Bounds> loops_in(const Recording& recording, std::size_t index, const Role& role,
                             std::size_t items) {
    const std::vector<Choice>& choices = recording.choices;
    const std::size_t end = scope_end(recording, index);
    std::map<Site, std::size_t> left;
    for (std::size_t at = index + 1; at < end; ++at) ++left[choices[at].site];

    std::vector<Bounds> loops;
    for (std::size_t at = index + 1; at < end;) {
        const Site opener = choices[at].site;
        if (!role.governed.contains(opener)) {
            --left[choices[at++].site];
            continue;
        }
        Bounds& rounds = loops.emplace_back();
        std::set<Site> seen;
        for (; left[opener] > 0; --left[choices[at++].site]) {
            if (choices[at].site == opener) rounds.push_back(at);
            seen.insert(choices[at].site);
        }
        // The last round ends at a new site, unless that is too rare to be a loop of its own.
        const auto belongs = [&](Site site) {
            return seen.contains(site) || (role.governed.contains(site) && left[site] + 1 < items);
        };
        while (at < end && belongs(choices[at].site)) --left[choices[at++].site];
        rounds.push_back(at);
    }
    return loops;
}

/// Splits a flat list of cells into `rows` items.
Bounds as_rows(const Bounds& cells, std::size_t rows) {
    Bounds bounds;
    for (std::size_t cell = 0; cell < cells.size(); cell += items_in(cells) / rows)
        bounds.push_back(cells[cell]);
    return bounds;
}

/// Splits a flat list of cells into a list for each row.
void add_columns(const Bounds& cells, std::size_t columns, std::vector<Bounds>& lists) {
    for (auto first = cells.begin(); first + 1 < cells.end(); first += std::ptrdiff_t(columns)) {
        Bounds& row = lists.emplace_back(first, first + std::ptrdiff_t(columns) + 1);
        // What comes between two rows is no part of a cell.
        if (columns > 1) row.back() = std::min(row.back(), row[columns - 1] + row[1] - row[0]);
    }
}

/// Whether the list could be a flattened grid with `size` rows of several cells each.
bool has_rows(const Bounds& list, std::size_t size) {
    return size > 1 && items_in(list) > size && items_in(list) % size == 0;
}

/// Which side of a flat grid a count gives.
enum class Fold : std::uint8_t { rows, columns, both };

Axis folded(std::size_t index, std::size_t size, const std::vector<Bounds>& lists, Fold fold) {
    Axis axis{index, size};
    for (const Bounds& list : lists) {
        if (!has_rows(list, size)) {
            axis.lists.push_back(list);
            continue;
        }
        if (fold != Fold::columns) axis.lists.push_back(as_rows(list, size));
        if (fold != Fold::rows) add_columns(list, size, axis.lists);
    }
    return axis;
}

std::vector<Label> labels_of(const Recording& recording, const Role& role, std::size_t index) {
    std::vector<Label> labels;
    std::int64_t lowest = 1;
    for (std::size_t at = index + 1, end = scope_end(recording, index); at < end; ++at) {
        const Choice& choice = recording.choices[at];
        // A site may name places in one kind of line and give values in another.
        if (!role.labels.contains(choice.site) || choice.value < 0 ||
            std::cmp_greater(choice.value, kMostLabels + 2 * recording.choices.size()))
            continue;
        labels.push_back({static_cast<Position>(at), static_cast<std::uint32_t>(choice.value)});
        if (choice.low < 1) lowest = 0;
    }
    for (Label& label : labels) label.thing -= lowest;
    return labels;
}

}  // namespace

std::vector<Axis> axes_of(const Recording& recording, const Roles& roles, std::size_t index) {
    const Choice& count = recording.choices[index];
    const Role& role = roles.of(count.site);
    // A huge count stays huge, so that nothing tries to wear it down one item at a time.
    const std::int64_t said = std::min<std::int64_t>(count.value, INT32_MAX) +
                              (count.value >= 0 && !recording.has_structure ? role.extra_items : 0);
    const std::size_t size = std::max<std::int64_t>(0, said);

    std::vector<Bounds> lists;
    if (!recording.has_structure) lists = loops_in(recording, index, role, size);
    for (const choices::List& list : recording.lists) {
        if (std::ranges::count(list.counts, index) > 0) lists.push_back(list.bounds);
    }
    const auto is_flat = [&](const Bounds& list) { return has_rows(list, size); };
    if (std::ranges::any_of(lists, is_flat)) {
        std::vector<Axis> axes{folded(index, size, lists, Fold::rows),
                               folded(index, size, lists, Fold::columns)};
        const auto is_square = [&](const Bounds& list) { return items_in(list) == size * size; };
        if (std::ranges::any_of(lists, is_square))
            axes.insert(axes.begin(), folded(index, size, lists, Fold::both));
        return axes;
    }
    std::size_t longest = 0;
    for (const Bounds& list : lists) longest = std::max(longest, items_in(list));
    const bool agrees = lists.empty() || longest + 1 == size;
    std::vector<Axis> only(1);
    only[0] = {index, agrees ? size : longest, std::move(lists)};
    return only;
}

std::vector<Axis> free_axes(const Recording& recording, const Roles& roles) {
    std::vector<Axis> axes;
    for (const choices::List& list : recording.lists) {
        if (list.counts.empty())
            axes.push_back({std::nullopt, items_in(list.bounds), {list.bounds}});
    }
    if (recording.has_structure) return axes;
    // A loop that stops by chance, or tosses a coin for each line, chooses a size in every round.
    std::map<Site, Bounds> rounds;
    for (std::size_t at = 0; at < recording.choices.size(); ++at) {
        if (roles.is_size(recording.choices[at])) rounds[recording.choices[at].site].push_back(at);
    }
    for (auto& [site, bounds] : rounds) {
        if (items_in(bounds) > 0)
            axes.push_back({std::nullopt, items_in(bounds), {std::move(bounds)}});
    }
    return axes;
}

Structure structure_of(const Recording& recording, const Roles& roles, Axis axis) {
    // The count of the edges may stand just before that of the vertices.
    constexpr std::size_t kLookBack = 3;
    constexpr std::size_t kMostHolders = 16;
    Structure structure{std::move(axis)};
    if (!structure.axis.count) return structure;
    const std::size_t index = *structure.axis.count;
    structure.labels = labels_of(recording, roles.of(recording.choices[index].site), index);
    if (structure.labels.empty()) return structure;

    const auto holds_labels = [&](const Bounds& list) {
        if (list.empty() || list.front() <= index) return false;
        const auto label = std::ranges::lower_bound(structure.labels, list.front(), {}, &Label::at);
        return label != structure.labels.end() && label->at < list.back();
    };
    std::vector<Axis>& holders = structure.holders;
    if (recording.has_structure) holders = free_axes(recording, roles);
    for (std::size_t at = index - std::min(index, kLookBack);
         at < structure.labels.back().at && holders.size() < kMostHolders; ++at) {
        if (at != index && roles.is_size(recording.choices[at]))
            holders.push_back(std::move(axes_of(recording, roles, at).front()));
    }
    std::erase_if(holders, [&](const Axis& other) {
        return std::ranges::none_of(other.lists, holds_labels);
    });
    return structure;
}

}  // namespace bycatch::shrink
