#pragma once

#include <deque>
#include <optional>

#include "checker/search/search.hpp"

namespace bycatch {

/// Short generated cases with their answers, on which a guess at a failure's cause can be tried.
/// They are made when first asked for.
class Examples {
  public:
    explicit Examples(const Search& search) : search_(search) {}

    /// Null if the problem has no source of cases, or the time for making them is up.
    const Case* at(std::size_t index);
    /// The same, but the reference is not asked.
    const Case* unanswered_at(std::size_t index);

  private:
    static constexpr double kSecondsToMake = 2;

    void make_one_more();

    const Search& search_;
    std::optional<std::vector<CaseSource>> sources_;
    std::deque<Case> cases_;
    std::int64_t tried_ = 0;
    double seconds_ = 0;
};

}  // namespace bycatch
