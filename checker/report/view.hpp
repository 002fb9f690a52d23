#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "checker/report/canvas.hpp"

namespace bycatch::report {

/// A problem's own picture of a case, finished in each form that a report takes.
class View {
  public:
    virtual ~View() = default;

    virtual std::string draw(const Canvas& canvas) const = 0;
    /// Whether the drawing helps with the failure. `explain` shows it in any case.
    virtual bool shows_the_failure() const = 0;
    /// What follows the drawing when no program has failed.
    virtual std::string conclusion() const = 0;

    /// Names the view's field in the JSON and in the page's data. The page also embeds the resource
    /// folder NAME_page: view.html, styles, and scripts, which must define `startView(report)`.
    virtual std::string name() const = 0;
    virtual nlohmann::ordered_json data() const = 0;
};

}  // namespace bycatch::report
