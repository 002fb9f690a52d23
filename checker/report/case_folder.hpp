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
    /// `problem` is the identity of the problem that the cases belong to.
    CaseFolder(Path path, std::string problem)
        : path_(std::move(path)), problem_(std::move(problem)) {}

    const Path& path() const { return path_; }
    Path counterexample() const { return path_ / "counterexample.in"; }

    /// The saved inputs of this problem, the newest first.
    std::vector<Path> saved_inputs() const;

    /// Stores a counterexample, in place of the last that this object stored.
    void save(const Result& result, const Counterexample& found);
    /// Removes what this object stored, which has proved to be no counterexample.
    void withdraw();
    /// Stores an input under a name of its own, and returns its path.
    std::string save_input(const std::string& name, const std::string& input) const;

  private:
    void remove_current() const;
    void archive_current() const;
    /// The prefix of each case in earlier/, such as "earlier/3-", with its number; the newest
    /// first.
    std::vector<std::pair<int, std::string>> earlier_cases() const;
    bool is_of_this_problem(const std::string& prefix) const;

    Path path_;
    std::string problem_;
    std::optional<std::string> stored_;
};

}  // namespace bycatch::report
