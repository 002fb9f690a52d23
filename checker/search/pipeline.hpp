#pragma once

#include <vector>

#include "checker/search/submission.hpp"

namespace bycatch {

/// Looks for a failure of each submission, stage by stage, and leaves what it finds in their
/// results. Submissions that are tested together share each case and its answer.
/// Throws Error if a tool fails before a failure is confirmed.
void test_submissions(const Search& search, const std::vector<Stage>& stages,
                      const std::vector<Submission*>& submissions);

}  // namespace bycatch
