#pragma once

#include <string>

#include "checker/report/case_folder.hpp"
#include "checker/search/submission.hpp"

namespace bycatch::cli {

/// Saves one program's failures in its folder, and loads those of earlier runs.
class Keeper {
  public:
    /// `check_words` are the arguments of `bycatch check` that rerun a case, without --input.
    Keeper(report::CaseFolder folder, exec::Command check_words);

    /// Loads the saved cases that are still valid, with answers. Skips are noted in `result`.
    std::vector<Case> saved_cases(const Problem& problem, Result& result) const;
    /// Saves a checkpoint, so that a killed run leaves its best input. Errors are ignored.
    void save_progress(Result& result);
    /// Writes the result's files and stores their paths in it. Write errors go to `errors`.
    void save(Result& result, std::vector<std::string>& errors);

  private:
    void write(Result& result);

    report::CaseFolder folder_;
    std::string replay_;
};

}  // namespace bycatch::cli
