#include <algorithm>

#include <fmt/format.h>

#include "checker/fishing/shrinking/afresh.hpp"
#include "checker/fishing/shrinking/boxes.hpp"
#include "fishing/limits.hpp"

namespace bycatch::fishing {
namespace {

class ExhaustiveSearch {
  public:
    explicit ExhaustiveSearch(Reducer& reducer) : reducer_(reducer), start_(reducer.best()) {}

    /// The boxes with the most to gain get the most runs, but the cheap ones go first.
    std::vector<std::string> run(std::int64_t runs_for_fewer_sharks) {
        try_lower_speeds(runs_left() / 3);
        try_fewer_cells(runs_left() / (start_.count() > 1 ? 3 : 1));
        for (int sharks = 0; sharks < start_.count(); ++sharks)
            try_fewer_sharks(sharks, std::min(runs_for_fewer_sharks, runs_left()));
        std::ranges::reverse(established_);
        return established_;
    }

  private:
    std::int64_t runs_left() const { return reducer_.oracle().runs_left(); }

    /// True if none of the `wanted` inputs fails, and all were tried.
    template <class Filter>
    bool all_pass(const InputBox& box, Filter wanted) {
        if (reducer_.best() != start_) return false;
        const auto failing = reducer_.try_first(box.size(), [&](std::size_t index) {
            Instance instance = box.at(static_cast<std::int64_t>(index));
            return wanted(instance) ? std::optional(std::move(instance)) : std::nullopt;
        });
        return !failing && !reducer_.exhausted();
    }

    void try_box(const InputBox& box) {
        // That an empty sea passes is worth the runs, but tells the reader nothing.
        if (all_pass(box, [](const Instance&) { return true; }) && box.sharks() > 0)
            established_.push_back("No input with " + box.description() + " fails this way.");
    }

    void try_fewer_sharks(int sharks, std::int64_t runs) {
        const auto& boxes = standard_boxes();
        const auto largest = std::find_if(boxes.rbegin(), boxes.rend(), [&](const InputBox& box) {
            return box.sharks() == sharks && box.size() < runs;
        });
        if (largest == boxes.rend()) return;
        // A lone shark's swim shows only along a row, and most mistakes need four columns.
        const Grid strip_grid{2, 4};
        const InputBox strip(1, grids_up_to(strip_grid), strip_grid.period_along(Direction::right),
                             "on grids up to 2x4");
        try_box(sharks == 1 && largest->size() <= strip.size() && strip.size() < runs ? strip
                                                                                      : *largest);
    }

    void try_fewer_cells(std::int64_t runs) {
        const int cells = start_.grid.cells();
        std::vector<Grid> grids = grids_up_to({kStatement.side, kStatement.side});
        std::erase_if(grids, [&](Grid grid) {
            return grid.cells() >= cells || grid.cells() < start_.count();
        });
        for (const int top_speed : {12, 6, 4, 2, 1}) {
            const InputBox box(start_.count(), grids, top_speed,
                               fmt::format("on fewer than {} cells", cells));
            if (!grids.empty() && box.size() < runs) return try_box(box);
        }
    }

    void try_lower_speeds(std::int64_t runs) {
        const int sum = sum_of_speeds(start_);
        if (sum == 0) return;
        // The ways to share a sum below `sum` among the sharks are C(sum - 1 + sharks, sharks).
        auto inputs = static_cast<double>(Enumeration{start_.grid, start_.count(), 0}.size());
        for (int shark = 1; shark <= start_.count(); ++shark) inputs *= (sum - 1.0 + shark) / shark;
        if (inputs >= static_cast<double>(runs)) return;
        const InputBox box(start_.count(), {start_.grid}, sum - 1, "on this grid");
        if (all_pass(box,
                     [&](const Instance& instance) { return sum_of_speeds(instance) < sum; })) {
            established_.push_back(
                "No input with " + box.description() +
                (start_.count() > 1 && sum > 1 ? " and a lower sum of speeds" : "") +
                " fails this way.");
        }
    }

    Reducer& reducer_;
    Instance start_;
    std::vector<std::string> established_;
};

}  // namespace

std::vector<std::string> search_exhaustively(Reducer& reducer, std::int64_t runs_for_fewer_sharks) {
    return ExhaustiveSearch(reducer).run(runs_for_fewer_sharks);
}

}  // namespace bycatch::fishing
