#pragma once

#include <vector>

#include "checker/search/find/scan.hpp"

namespace bycatch {

/// What suspicious runs are handed to.
struct FollowUps {
    FollowUp usual;
    FollowUp of_given;
};

/// Runs each stage's cases, within that stage's budget, on the submissions that have not failed.
/// What passes is added to the evidence.
void run_stages(const Search& search, const std::vector<Stage>& stages,
                const std::vector<Submission*>& submissions, const FollowUps& follow_ups);

}  // namespace bycatch
