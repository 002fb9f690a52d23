#pragma once

// What each site of a producer does, learned from how a replay changes when one choice falls.
// All of it is a guess: a wrong one wastes candidates, but can make no invalid input.

#include <functional>
#include <map>
#include <set>

#include "checker/shrink/text_order.hpp"

namespace bycatch::shrink {

using choices::Choice;
using choices::ReplayRequest;
using choices::Site;
using choices::Trace;

struct Role {
    /// Its value decides how long the input is.
    bool is_size = false;
    /// The sites that choose less often when it falls, for a producer that gives no lists.
    std::set<Site> governed;
    /// How many more items it governs than its value says, as in `n = 10 + rand() % 10`.
    std::int64_t extra_items = 0;
    /// The sites whose values name its items: vertices, or places in an array.
    std::set<Site> labels;

    bool has_items() const { return is_size || !labels.empty(); }
};

class Roles {
  public:
    using Replay = std::function<std::optional<Recording>(const ReplayRequest&)>;

    Roles() = default;
    /// For a caller that has its own idea of them.
    Roles(const std::set<Site>& sizes, std::set<Site> labels);

    /// Costs up to two replays a site. A site that cannot fall any more keeps the role it had.
    void learn(const Recording& recording, const TextOrder& order, const Replay& replay);

    const Role& of(Site site) const;
    bool is_size(const Choice& choice) const { return of(choice.site).is_size; }
    /// Neither a size nor a label.
    bool is_plain(const Choice& choice) const;

  private:
    std::map<Site, Role> roles_;
    std::set<Site> labels_;
};

/// The same input, made without the choices that a loop drew and rejected. They blur its items, and
/// pile up. Costs up to a few dozen replays a site.
Recording without_idle_choices(Recording recording, const Roles::Replay& replay);

/// Where the choices end that the one at `index` can govern: at the next choice of its own site.
std::size_t scope_end(const Recording& recording, std::size_t index);

}  // namespace bycatch::shrink
