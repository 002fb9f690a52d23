#pragma once

#include <vector>

#include "checker/search/find/scan.hpp"

namespace bycatch {

/// Runs one stage's cases, within that stage's budget, on the submissions that have not failed.
/// Suspicious runs go to `follow_up`, and what passes is added to the evidence.
void run_stage(const Search& search, Stage stage, const std::vector<Submission*>& submissions,
               const FollowUp& follow_up);

}  // namespace bycatch
