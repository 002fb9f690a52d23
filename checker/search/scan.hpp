#pragma once

#include <functional>
#include <vector>

#include "checker/search/submission.hpp"

namespace bycatch {

/// What became of one case.
enum class Finding : std::uint8_t {
    passed,
    failed,
    unfinished,  ///< The program is only slow.
    unproven,    ///< It showed nothing: a warm start or a sanitizer was at fault.
};

/// Takes a suspicious run to its end.
using FollowUp = std::function<Finding(Submission&, Solution&, const Failure& suspect)>;

/// A submission in a scan, and how its cases there have gone.
struct Tally {
    Submission* submission;
    Solution* solution;         ///< The build that runs.
    std::int64_t passed = 0;    ///< With its output judged.
    std::int64_t unjudged = 0;  ///< It ended well, but the reference could not do the case.
    std::int64_t unproven = 0;  ///< Unfinished, or otherwise of no use.
    bool has_left = false;      ///< It gets no more cases.
};

/// Runs one source's cases on all lanes, each case on every submission that is still in.
///
/// Cases are handed out in order and always finished, and are settled in order, so the lowest
/// failing case wins on any number of lanes.
class Scan {
  public:
    Scan(const Search& search, Stage stage, CaseSource source, std::vector<Tally> tallies,
         FollowUp follow_up);

    /// Goes on for so many more cases, or until it has spent `seconds` in all.
    void advance(std::int64_t cases, double seconds);

    bool is_complete() const { return next_ > source_.size; }
    bool anybody_is_left() const;
    std::int64_t cases_tried() const { return next_ - 1; }
    double seconds_spent() const { return seconds_; }
    const CaseSource& source() const { return source_; }
    const std::vector<Tally>& tallies() const { return tallies_; }

  private:
    /// One case that has been run, with a trial for each tally.
    struct Run {
        std::optional<Case> posed;
        std::vector<std::optional<Trial>> trials;
        std::exception_ptr thrown;

        bool is_suspicious() const;
    };

    bool is_in(const Tally& tally) const;
    bool is_worth_a_head_start(double seconds_left) const;
    void run_until_suspicious(std::int64_t last, double most_seconds);
    Run run_case(Lane lane, std::int64_t number, double seconds_left);
    /// Nothing if the case was dropped for want of time.
    std::optional<Trial> run_one(Lane lane, const Tally& tally, const Case& posed,
                                 std::int64_t number, double seconds_left) const;
    void note_time(Run& run);
    void settle(const Run& run);
    void count(Tally& tally, const Case& posed, const Trial& trial, Finding finding) const;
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
