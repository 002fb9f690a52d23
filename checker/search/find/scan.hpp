#pragma once

#include <functional>
#include <vector>

#include "checker/search/submission.hpp"

namespace bycatch {

/// Takes a suspicious run to its end.
using FollowUp = std::function<Entry(Submission&, Evaluator&, const Failure& suspect)>;

/// A submission in a scan, and how its cases there have gone.
struct Tally {
    Submission* submission;
    Evaluator* evaluator;      ///< The build that runs.
    std::int64_t started = 0;  ///< Cases.
    std::int64_t passed = 0;   ///< With its output judged.
    std::int64_t ended_well = 0;
};

/// Runs one source's cases on all lanes, each case on every submission that is still in.
///
/// Cases are handed out in order and always finished, and are entered in order, so the lowest
/// failing case wins on any number of lanes.
class Scan {
  public:
    Scan(const Search& search, Stage stage, CaseSource source, std::vector<Tally> tallies,
         FollowUp follow_up);

    /// Starts up to so many more cases, until it has spent `seconds` in all.
    void advance(std::int64_t cases, double seconds);

    bool is_complete() const { return next_ > source_.size; }
    bool anybody_is_left() const;
    std::int64_t cases_tried() const { return next_ - 1; }
    double seconds_spent() const { return seconds_; }
    const CaseSource& source() const { return source_; }
    const std::vector<Tally>& tallies() const { return tallies_; }

  private:
    struct Started {
        Trial trial;
        std::optional<Entry> entry;  ///< Nothing while the trial is suspicious.
    };

    /// One case that has been run, for each tally that started it.
    struct Run {
        std::optional<Case> test_case;
        std::vector<std::optional<Started>> started;
        std::optional<ReferenceCrash> crash;
        std::exception_ptr thrown;

        bool is_suspicious() const;
    };

    bool is_in(const Tally& tally) const;
    void run_until_suspicious(std::int64_t last, double most_seconds);
    std::optional<Case> make_case(Lane lane, std::int64_t number) const;
    Run run_case(Lane lane, std::int64_t number) const;
    /// Nothing if the case is not to start.
    std::optional<Started> start(Lane lane, const Tally& tally, const Case& test_case,
                                 std::int64_t number) const;
    void note_time(Run& run) const;
    void settle(const Run& run);
    void settle_skipped(const Run& run, Submission& submission) const;
    void enter(Tally& tally, const Case& test_case, const Trial& trial, Entry entry) const;
    void show_progress(double seconds, double most_seconds) const;

    const Search& search_;
    Stage stage_;
    CaseSource source_;
    std::vector<Tally> tallies_;
    FollowUp follow_up_;
    /// Audits are frequent only at the start of a search, and not again in each of its scans.
    std::int64_t cases_before_;

    std::int64_t next_ = 1;
    double seconds_ = 0;
    std::map<std::int64_t, Run> unsettled_;
};

}  // namespace bycatch
