#pragma once

#include <functional>
#include <memory>
#include <set>
#include <vector>

#include "checker/cli/entrant.hpp"
#include "checker/report/status_line.hpp"

namespace bycatch::cli {

/// What the subcommands share: the lanes, the problem, and the way from names to results.
class Session {
  public:
    struct Habits {
        bool shrinks = true;
        bool saves = true;
        bool compares_solvers = true;  ///< When there is no PROGRAM.
        bool runs_the_truth =
            false;  ///< Among the solvers, even the one that is the truth is tried.
    };
    using Group = std::vector<Entrant*>;

    Session(const Options& options, Report& report, Habits habits);

    const Context& context() const { return context_; }
    std::int64_t seed() const { return seed_; }

    /// Calls `work` on the solvers all together, or on each of the user's programs alone, so that
    /// a slow one does not starve the rest. One that cannot be built or run stops no other.
    void for_each_group(const std::function<void(const Group&)>& work);
    /// Runs every program on the user's own cases, plainly and then under the sanitizers.
    void try_on(const std::vector<Case>& cases);

  private:
    void run_solvers(const std::function<void(const Group&)>& work);
    void run_program(const std::string& name, bool is_command,
                     const std::function<void(const Group&)>& work);
    void run_group(std::vector<Entrant::Setup> setups,
                   const std::function<void(const Group&)>& work);
    std::optional<Path> folder_for(const std::string& name);

    const Options& options_;
    Report& report_;
    Habits habits_;
    std::int64_t seed_;
    report::StatusLine status_;
    WorkerPool pool_;
    std::unique_ptr<Problem> problem_;
    Context context_;
    std::set<std::string> folder_names_;
};

}  // namespace bycatch::cli
