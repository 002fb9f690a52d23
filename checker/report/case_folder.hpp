#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/system/files.hpp"
#include "checker/search/result.hpp"

namespace bycatch::report {

/// One program's folder under --out (docs/commands.md). It is made when there is something to
/// put in it, and what an earlier run left is moved to earlier/, never replaced.
class CaseFolder {
  public:
    /// `source` is the program's file, if it has one. The fingerprints are the problem's.
    CaseFolder(Path path, const Path& source, Fingerprints fingerprints);

    /// Whether the folder belongs to a different source file with the same name.
    bool is_anothers() const;

    const Path& path() const { return path_; }
    Path counterexample() const { return path_ / "counterexample.in"; }

    struct SavedInput {
        Path file;
        std::string prefix;  ///< Starts the case's file names: empty, or "earlier/3-".
        std::vector<std::string> fingerprints;
    };

    /// Returns the saved inputs that belong to this problem, the newest first.
    std::vector<SavedInput> saved_inputs() const;
    /// Adds the current fingerprints to a saved input, so that it survives a further tool change.
    void claim(const SavedInput& saved) const;

    /// Stores a counterexample, in place of the last that this object stored.
    void save(const Result& result, const Counterexample& found);
    /// Stores an input under a name of its own, and returns its path.
    std::string save_input(const std::string& name, const std::string& input) const;

  private:
    void note_source() const;
    bool holds_already(const Counterexample& found) const;
    void archive_current() const;
    /// Returns the number and prefix ("earlier/3-") of each case in earlier/, the newest first.
    std::vector<std::pair<int, std::string>> earlier_cases() const;
    std::vector<std::string> saved_fingerprints(const std::string& prefix) const;
    bool is_of_this_problem(const std::string& prefix) const;

    Path path_;
    Path source_;  ///< Relative to the folder that holds --out.
    Fingerprints fingerprints_;
    std::optional<std::string> stored_;
};

}  // namespace bycatch::report
