#include "checker/search/head_start.hpp"

#include <utility>

#include "base/system/interrupt.hpp"

namespace bycatch {

void HeadStart::run_next(const Search& search, Solution& solution, Lane lane,
                         std::stop_token stop) {
    const CancelledBy cancellation(std::move(stop));
    try {
        const std::vector<CaseSource> sources = search.problem.open(Stage::heaviest);
        const std::int64_t number = std::ssize(cases_) + 1;
        const bool is_left = !sources.empty() && number <= sources.front().size;
        std::optional<Case> posed = is_left ? sources.front().make(lane, number) : std::nullopt;
        is_over_ = !posed;
        if (!posed) return;
        outcomes_.push_back(
            solution.runner().run_fresh(lane, {posed->input}, solution.measuring_seconds()));
        cases_.push_back(std::move(*posed));
    } catch (const Error&) {
        is_over_ = true;  // It comes again in its own stage.
    } catch (const Interrupted&) {
        if (interrupted()) throw;
    }
}

std::optional<exec::Outcome> HeadStart::outcome_on(const Case& posed) const {
    for (std::size_t index = 0; index < cases_.size(); ++index) {
        if (cases_[index].input == posed.input) return outcomes_[index];
    }
    return std::nullopt;
}

}  // namespace bycatch
