#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "checker/search/solution.hpp"

namespace bycatch {

/// A slow program's runs on the heaviest cases, made on one lane while the others go on with
/// generated cases. They are judged only when their stage comes, so no failure is found sooner or
/// later for it. One lane at a time may use this.
class HeadStart {
  public:
    /// False once every heaviest case has been run, or one has overrun.
    bool has_more() const { return !is_over_ && !has_overrun(); }
    bool has_overrun() const { return !outcomes_.empty() && outcomes_.back().timed_out(); }

    /// If `stop` ends it first, the case is left for another time.
    void run_next(const Search& search, Solution& solution, Lane lane, std::stop_token stop);

    const std::vector<Case>& cases() const { return cases_; }
    std::optional<exec::Outcome> outcome_on(const Case& posed) const;

  private:
    std::vector<Case> cases_;
    std::vector<exec::Outcome> outcomes_;  ///< One for each case.
    bool is_over_ = false;
};

}  // namespace bycatch
