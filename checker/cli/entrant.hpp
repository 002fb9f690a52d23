#pragma once

#include <memory>
#include <optional>
#include <string>

#include "checker/cli/options.hpp"
#include "checker/report/case_folder.hpp"
#include "checker/search/inquiry.hpp"

namespace bycatch::cli {

/// A program under test, with the folder in which its failures are kept.
class Entrant {
  public:
    struct Setup {
        exec::Program program;
        std::unique_ptr<toolchain::SanitizedBuild> sanitized_build;
        exec::Command replay_words;  ///< What names it on a command line.
        std::optional<Path> folder;  ///< Without one, nothing is saved.
    };

    Entrant(const Context& context, const Options& options, Setup setup);

    Inquiry& inquiry() { return inquiry_; }
    /// Those that can still be read, and are within the statement.
    std::vector<Case> saved_cases();
    /// The result as it stands, saved. A failure to save is added to `errors`.
    Result conclude(Sentences& errors);

  private:
    void save_progress(const Result& result);
    void save(Result& result);

    std::optional<report::CaseFolder> folder_;
    std::string replay_;
    Inquiry inquiry_;
    std::optional<Stopwatch> since_saved_;
};

}  // namespace bycatch::cli
