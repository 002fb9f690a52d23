#pragma once

#include <optional>
#include <string>

#include "checker/report/case_folder.hpp"
#include "checker/search/submission.hpp"

namespace bycatch::cli {

/// Keeps one program's failures in its folder, and gives the earlier ones back.
class Keeper {
  public:
    /// `check_words` are the arguments of `bycatch check` that rerun a case, but for its --input.
    Keeper(report::CaseFolder folder, exec::Command check_words);

    /// Those that are still valid inputs, with their answers. What is skipped goes to `result`.
    std::vector<Case> saved_cases(const Problem& problem, Result& result) const;
    /// So that even a killed run leaves its best so far. A failure to save is left to `save`.
    void save_progress(Result& result);
    /// Saves what the result holds, and tells it where. A failure to save is added to `errors`.
    void save(Result& result, std::vector<std::string>& errors);

  private:
    void write(Result& result);

    report::CaseFolder folder_;
    std::string replay_;
};

}  // namespace bycatch::cli
