#include "checker/shrink/deletions.hpp"

#include <algorithm>
#include <memory>
#include <set>
#include <span>

#include "checker/shrink/renumbering.hpp"

namespace bycatch::shrink {
namespace {

void drop(Edit& edit, const Bounds& list, std::size_t item) {
    if (item >= items_in(list)) return;
    if (edit.dropped.size() < list[item + 1]) edit.dropped.resize(list.back());
    std::fill(edit.dropped.begin() + list[item], edit.dropped.begin() + list[item + 1], true);
}

void lower_count(Edit& edit, const Axis& axis, std::size_t by) {
    if (axis.count && by > 0) edit.changes.push_back({*axis.count, -static_cast<std::int32_t>(by)});
}

/// A list that is shorter than the others loses as many items, at the nearest place.
Edit without_items(const Axis& axis, std::size_t first, std::size_t count) {
    Edit edit;
    lower_count(edit, axis, count);
    for (const Bounds& list : axis.lists) {
        const std::size_t start = std::min(first, items_in(list) - std::min(count, items_in(list)));
        for (std::size_t item = start; item < start + count; ++item) drop(edit, list, item);
    }
    return edit;
}

/// Drops an item from every list of the axis if `goes` holds for the item in any one list.
template <class Test>
void drop_if(Edit& edit, const Axis& axis, const Test& goes) {
    std::size_t gone = 0;
    for (std::size_t item = 0; item < axis.size; ++item) {
        const auto holds = [&](const Bounds& list) {
            return item < items_in(list) && goes(list, item);
        };
        if (std::ranges::none_of(axis.lists, holds)) continue;
        ++gone;
        for (const Bounds& list : axis.lists) drop(edit, list, item);
    }
    lower_count(edit, axis, gone);
}

/// Builds the deletions that require labels to be renumbered.
class Relabeller {
  public:
    explicit Relabeller(Structure structure)
        : axis_(std::move(structure.axis)),
          labels_(std::move(structure.labels)),
          holders_(std::move(structure.holders)),
          things_(labels_.empty() ? 0 : axis_.size) {
        for (const Label label : labels_) things_ = std::max<std::size_t>(things_, label.thing + 1);
        // Renumbering takes memory for every possible label, so it is skipped for very sparse ones.
        constexpr std::size_t kSlack = 100;
        if (axis_.lists.empty() && things_ > kSlack + 2 * labels_.size()) things_ = 0;
    }

    const Axis& axis() const { return axis_; }
    const std::vector<Axis>& holders() const { return holders_; }
    std::size_t things() const { return things_; }

    std::span<const Label> labels_in(const Bounds& list, std::size_t item) const {
        if (item >= items_in(list)) return {};
        return {std::ranges::lower_bound(labels_, list[item], {}, &Label::at),
                std::ranges::lower_bound(labels_, list[item + 1], {}, &Label::at)};
    }

    /// Whether the list is a parent array: item i names the parent of vertex i + 1, in 0..i.
    bool is_parent_list(const Bounds& list) const {
        for (std::size_t item = 0; item < items_in(list); ++item) {
            const std::span<const Label> named = labels_in(list, item);
            if (named.size() != 1 || named[0].thing > item) return false;
        }
        return true;
    }

    /// A label of a deleted item moves to a neighbour, or with `drops_mentions` its holder goes.
    Edit squeeze(std::size_t first, std::size_t count, bool forwards, bool drops_mentions) const {
        Renumbering renumbering(things_);
        renumbering.squeeze(first, count, forwards);
        renumbering.finish();
        Edit edit = without_items(axis_, first, count);
        const auto names_one_gone = [&](const Bounds& list, std::size_t item) {
            return std::ranges::any_of(labels_in(list, item), [&](Label label) {
                return renumbering.is_gone(label.thing);
            });
        };
        for (std::size_t holder = 0; drops_mentions && holder < holders_.size(); ++holder)
            drop_if(edit, holders_[holder], names_one_gone);
        return relabelled(std::move(edit), renumbering);
    }

    /// Deletes items of a permutation, and renumbers the remaining values to leave no gap.
    Edit close_up(const Bounds& list, std::size_t first, std::size_t count) const {
        Renumbering renumbering(things_);
        const std::span<const Label> kept = labels_in(list, first > 0 ? 0 : items_in(list) - 1);
        for (std::size_t item = first; item < first + count && !kept.empty(); ++item) {
            for (const Label label : labels_in(list, item))
                renumbering.merge(label.thing, kept[0].thing);
        }
        renumbering.finish();
        return relabelled(without_items(axis_, first, count), renumbering);
    }

    /// Merges the ends of some edges, and drops the loops and the repeated edges that this leaves.
    Edit contract(const Axis& owner, const Bounds& edges, std::size_t first, std::size_t count,
                  bool lower_wins) const {
        const bool is_tree = &owner == &axis_;
        Renumbering renumbering(std::max(things_, is_tree ? items_in(edges) + 1 : 0));
        const auto ends_of = [&](std::size_t edge) {
            const std::span<const Label> ends = labels_in(edges, edge);
            const std::size_t child = std::min(edge + 1, renumbering.size() - 1);
            return std::pair<std::size_t, std::size_t>(ends.empty() ? child : ends[0].thing,
                                                       ends.size() < 2 ? child : ends[1].thing);
        };
        for (std::size_t edge = first; edge < first + count; ++edge) {
            const auto [one, other] = ends_of(edge);
            renumbering.contract(one, other, lower_wins);
        }
        renumbering.finish();

        std::vector<bool> goes(std::max(items_in(edges), owner.size));
        std::set<std::pair<std::int64_t, std::int64_t>> joined;
        for (std::size_t edge = 0; edge < items_in(edges); ++edge) {
            const auto [one, other] = ends_of(edge);
            const std::int64_t from = renumbering[one];
            const std::int64_t to = renumbering[other];
            goes[edge] = from == to || (!is_tree && !joined.insert(std::minmax(from, to)).second);
        }
        Edit edit;
        if (!is_tree)
            drop_if(edit, owner, [&](const Bounds&, std::size_t edge) { return bool(goes[edge]); });
        lower_count(edit, axis_, renumbering.size() - renumbering.survivors());
        for (const Bounds& list : axis_.lists) {
            const bool follows_edges = is_tree && items_in(list) == items_in(edges);
            for (std::size_t item = 0; item < std::min(items_in(list), renumbering.size());
                 ++item) {
                if (follows_edges ? goes[item] : renumbering.is_gone(item)) drop(edit, list, item);
            }
        }
        return relabelled(std::move(edit), renumbering);
    }

  private:
    Edit relabelled(Edit edit, const Renumbering& renumbering) const {
        for (const Label label : labels_) {
            const auto by = static_cast<std::int32_t>(renumbering[label.thing] - label.thing);
            if (by != 0 && !edit.drops(label.at)) edit.changes.push_back({label.at, by});
        }
        std::ranges::sort(edit.changes, {}, &Edit::Change::at);
        return edit;
    }

    Axis axis_;
    std::vector<Label> labels_;
    std::vector<Axis> holders_;
    std::size_t things_;
};

using Shared = std::shared_ptr<const Relabeller>;

void add_contractions(const Shared& shared, const Axis& owner, const Bounds& edges,
                      std::vector<Cut<Edit>>& cuts) {
    // Which end survives matters only if vertices have values.
    const bool has_values = shared->axis().lists.size() > (&owner == &shared->axis() ? 1 : 0);
    for (const bool lower_wins : {true, false}) {
        if (!lower_wins && !has_values) break;
        cuts.push_back({items_in(edges), [=, &owner, &edges](std::size_t first, std::size_t count) {
                            return shared->contract(owner, edges, first, count, lower_wins);
                        }});
    }
}

void add_relabellings(const Shared& shared, std::vector<Cut<Edit>>& cuts) {
    for (const Bounds& list : shared->axis().lists) {
        const std::size_t labels = shared->labels_in(list, 0).size();
        if (labels > 1 ? items_in(list) < shared->things()
                       : labels == 1 && shared->is_parent_list(list)) {
            add_contractions(shared, shared->axis(), list, cuts);
        } else if (labels == 1) {
            cuts.push_back({items_in(list), [shared, &list](std::size_t first, std::size_t count) {
                                return shared->close_up(list, first, count);
                            }});
        }
    }
    const auto add_squeeze = [&](bool forwards, bool drops_mentions) {
        cuts.push_back({shared->things(), [=](std::size_t first, std::size_t count) {
                            return shared->squeeze(first, count, forwards, drops_mentions);
                        }});
    };
    add_squeeze(false, false);
    if (shared->holders().empty()) return;
    add_squeeze(false, true);
    add_squeeze(true, false);
    for (const Axis& holder : shared->holders()) {
        if (!holder.lists.empty() && shared->labels_in(holder.lists[0], 0).size() > 1)
            add_contractions(shared, holder, holder.lists[0], cuts);
    }
}

}  // namespace

std::vector<Cut<Edit>> deletions_of(Structure structure) {
    const auto shared = std::make_shared<const Relabeller>(std::move(structure));
    std::vector<Cut<Edit>> cuts;
    if (shared->things() > 0) add_relabellings(shared, cuts);
    if (!shared->axis().lists.empty() && shared->axis().size > 0) {
        cuts.push_back({shared->axis().size, [shared](std::size_t first, std::size_t count) {
                            return without_items(shared->axis(), first, count);
                        }});
    }
    return cuts;
}

}  // namespace bycatch::shrink
