#pragma once

#include <array>
#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "checker/search/failure.hpp"

namespace bycatch {

/// What became of one case.
enum class Standing : std::uint8_t {
    passed,
    failed,
    unfinished,  ///< The program overran, but that is no proof of a fault.
    unjudged,    ///< No answer could be had, or none that can be trusted.
    invalid,     ///< No valid input was made, so nothing ran.
};

struct Entry {
    Standing standing = Standing::passed;
    /// The run behind a failed or unfinished case. An unjudged case has evidence only in a dispute:
    /// the outputs differ, but the reference has undefined behaviour.
    std::optional<Failure> evidence;
    std::string cause;      ///< Why it is unjudged or invalid, or a failure's verdict.
    bool is_blank = false;  ///< The case passed with an empty output, and has no answer file.

    /// The entry for a trial that did not fail: passed, or else unjudged.
    static Entry of(const Case& test_case, const Trial& trial);
    bool is_dispute() const { return standing == Standing::unjudged && evidence; }
};

/// The reasons for an inconclusive verdict, the most serious first.
enum class Doubt : std::uint8_t {
    dispute,
    unfinished,
    cut_short,  ///< The search did not reach its end, or a case that started was never entered.
    nothing_compared,
    mostly_unchecked,
};

/// The record of one program's cases, from which alone the verdict is computed.
class Ledger {
  public:
    /// Counts a started case, which prevents a pass until `enter`. Only this is thread-safe.
    void open_entry() { ++open_entries_; }
    void enter(Stage stage, const Case& test_case, Entry entry);
    /// For a case that never started.
    void enter_skipped(Stage stage, Entry entry);
    /// Records a confirmed failure, which is never withdrawn.
    void enter_failure(Verdict verdict) { failure_ = verdict; }
    /// A ledger is closed once every stage has run. An open one cannot give a pass.
    void set_closed(bool is_closed) { is_closed_ = is_closed; }
    /// Resets the totals before a restart. Failures, overruns and disputes are kept.
    void forget_passes() { totals_ = {}; }

    Verdict verdict() const;
    std::vector<Doubt> doubts() const;

    bool has_failure() const { return failure_.has_value(); }
    /// Counts only given, fixed and generated cases, as the report does.
    std::int64_t count(Standing standing) const { return totals_.counts.at(index_of(standing)); }
    /// The number of counted cases that were run.
    std::int64_t cases() const;
    /// The cause of the first counted case with this standing.
    const std::string& cause(Standing standing) const {
        return totals_.causes.at(index_of(standing));
    }
    bool has_only_blank_passes() const { return totals_.has_passes && !totals_.has_compared; }

    // Each of these keeps the shortest input of its kind.
    const std::optional<Failure>& unfinished() const { return unfinished_; }
    const std::optional<Failure>& dispute() const { return dispute_; }

    const InputSize& largest_judged() const { return totals_.largest_judged; }
    const InputSize& largest_unjudged() const { return totals_.largest_unjudged; }

  private:
    static constexpr std::size_t kStandings = 5;
    static std::size_t index_of(Standing standing) { return static_cast<std::size_t>(standing); }

    struct Totals {
        std::array<std::int64_t, kStandings> counts{};
        std::array<std::string, kStandings> causes;
        bool has_passes = false;
        bool has_compared = false;  ///< Some pass was not blank.
        InputSize largest_judged;
        InputSize largest_unjudged;
    };

    std::atomic<std::int64_t> open_entries_ = 0;
    bool is_closed_ = false;
    Totals totals_;
    std::optional<Verdict> failure_;
    std::optional<Failure> unfinished_;
    std::optional<Failure> dispute_;
};

/// Whether a stage's cases are included in the counts that the report shows.
bool is_counted(Stage stage);

}  // namespace bycatch
