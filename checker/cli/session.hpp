#pragma once

#include <list>
#include <set>
#include <vector>

#include "checker/cli/contestant.hpp"
#include "checker/cli/keeper.hpp"
#include "checker/cli/problems.hpp"
#include "checker/exec/work_clock.hpp"
#include "checker/report/status_line.hpp"

namespace bycatch::cli {

/// What the subcommands share: the worker pool, the problem, and the testing of programs.
class Session {
  public:
    /// Loads the problem, and builds its tools in parallel with the first program. Throws Error.
    Session(const Options& options, Purpose purpose, Report& report);

    const Problem& problem() const { return *loaded_.problem; }
    std::int64_t seed() const { return seed_; }

    /// Tests the built-in solvers together, or each of the user's programs alone, so that a slow
    /// one does not starve the rest. A program that fails to build or run does not stop the others.
    void test_programs(const std::vector<Stage>& stages);
    /// Tests every program on the user's own cases, plainly and then under the sanitizers.
    void test_programs_on(std::vector<Case> cases);

  private:
    /// A program that is ready, with the folder in which its failures are kept.
    struct Participant {
        Participant(const Search& search, const exec::Program& program,
                    Submission::RunnerMaker maker)
            : submission(search, program, std::move(maker)) {}

        Submission submission;
        std::optional<Keeper> keeper;
    };

    void build_tools();
    void test_solvers(const std::vector<Stage>& stages);
    void test_alone(Contestant& contestant, const std::vector<Stage>& stages);
    void set_time_limit_for(const Contestant& contestant);
    std::vector<Verdict> verdicts_of(const std::string& program, const std::vector<Case>& cases);
    Participant& participant_for(std::list<Participant>& participants, Contestant& contestant);
    void enter(std::list<Participant>& participants, Contestant& contestant);
    void test_together(std::list<Participant>& participants, const std::vector<Stage>& stages);
    report::CaseFolder folder_for(const Contestant& contestant);
    void conclude();

    const Options& options_;
    Purpose purpose_;
    Report& report_;
    std::int64_t seed_;
    report::StatusLine status_;
    WorkerPool pool_;
    LoadedProblem loaded_;
    exec::WorkClock work_clock_;
    Search search_;
    std::vector<Contestant> contestants_;
    std::set<Path> folders_taken_;
};

}  // namespace bycatch::cli
