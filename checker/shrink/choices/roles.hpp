#pragma once

// What each site of a producer does. Unless the producer says so, it is guessed from how a replay
// changes when one choice is lowered. A wrong guess wastes candidates, but makes no invalid input.

#include <functional>
#include <map>
#include <set>

#include "checker/shrink/text_order.hpp"

namespace bycatch::shrink {

using choices::Choice;
using choices::ReplayRequest;
using choices::Site;
using choices::Trace;
using choices::Wide;

struct Role {
    /// Whether the site's value decides how long the input is.
    bool is_size = false;
    /// The sites that make fewer choices when this value is lowered. Unused if lists are given.
    std::set<Site> governed;
    /// The number of items minus the site's value: 10 for `n = 10 + rand() % 10`.
    std::int64_t extra_items = 0;
    /// The sites whose values name the counted items: vertices, or places in an array.
    std::set<Site> labels;

    bool has_items() const { return is_size || !labels.empty(); }
};

class Roles {
  public:
    using Replay = std::function<std::optional<Recording>(const ReplayRequest&)>;

    Roles() = default;
    /// For a text, whose roles are guessed from its layout.
    Roles(const std::set<Site>& sizes, std::set<Site> labels);

    /// Costs up to two replays a site. A site that cannot be lowered keeps its earlier role.
    void learn(const Recording& recording, const TextOrder& order, const Replay& replay);

    const Role& of(Site site) const;
    bool is_size(const Choice& choice) const { return of(choice.site).is_size; }
    /// Whether the choice is neither a size nor a label.
    bool is_plain(const Choice& choice) const;

  private:
    std::map<Site, Role> roles_;
    std::set<Site> labels_;
};

/// Returns the same input without the choices that a loop drew and rejected, which would hide the
/// bounds of the loop's items. Costs up to a few dozen replays a site.
Recording without_idle_choices(Recording recording, const Roles::Replay& replay);

/// Returns where a choice's scope ends: at the same site's next choice, or else after the last one.
std::size_t scope_end(const Recording& recording, std::size_t index);

}  // namespace bycatch::shrink
