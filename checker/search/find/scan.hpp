#pragma once

#include <functional>
#include <vector>

#include "checker/search/submission.hpp"

namespace bycatch {

/// Confirms or clears a suspicious run, and returns its ledger entry.
using FollowUp = std::function<Entry(Submission&, Evaluator&, const Failure& suspect)>;

/// One submission's counts within a scan.
struct Tally {
    Submission* submission;
    Evaluator* evaluator;  ///< The build that runs.
    std::int64_t started = 0;
    std::int64_t passed = 0;  ///< Cases whose output was judged and accepted.
    std::int64_t ended_well = 0;
};

/// Runs one source's cases on all lanes, each case on every submission still being tested.
///
/// Cases are handed out in order and always finished, and are entered in order, so the lowest
/// failing case wins on any number of lanes.
class Scan {
  public:
    Scan(const Search& search, Stage stage, CaseSource source, std::vector<Tally> tallies,
         FollowUp follow_up);

    /// Starts up to `cases` more cases, while the scan's total time is below `seconds`.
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

    /// One case and its trials. `started` has an element for each tally.
    struct Run {
        std::optional<Case> test_case;
        std::vector<std::optional<Started>> started;
        std::optional<ReferenceCrash> crash;
        std::exception_ptr thrown;

        bool is_suspicious() const;
    };

    bool is_in(const Tally& tally) const;
    void prepare();
    void run_until_suspicious(std::int64_t last, double most_seconds);
    std::optional<Case> make_case(Lane lane, std::int64_t number) const;
    Run run_case(Lane lane, std::int64_t number) const;
    /// Returns nothing if the submission is out of the scan, or is predicted to overrun.
    std::optional<Started> start(Lane lane, const Tally& tally, const Case& test_case,
                                 std::int64_t number) const;
    void take_notes(Run& run) const;
    void settle(const Run& run);
    void settle_skipped(const Run& run, Submission& submission) const;
    void enter(Tally& tally, const Case& test_case, const Trial& trial, Entry entry) const;
    void show_progress(double seconds, double most_seconds) const;

    const Search& search_;
    Stage stage_;
    CaseSource source_;
    std::vector<Tally> tallies_;
    FollowUp follow_up_;
    /// Offsets the case numbers, so that the frequent early audits do not recur in every scan.
    std::int64_t cases_before_;

    std::int64_t next_ = 1;
    double seconds_ = 0;
    std::map<std::int64_t, Run> unsettled_;
};

}  // namespace bycatch
