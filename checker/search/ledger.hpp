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
    /// The run behind a failed or unfinished case. An unjudged case has one if it is a dispute: the
    /// outputs differ, but the reference has undefined behaviour.
    std::optional<Failure> evidence;
    std::string cause;      ///< Why it is unjudged or invalid.
    bool is_blank = false;  ///< It passed by printing nothing, as the reference did.

    /// For a run that has ended well.
    static Entry of(const Case& test_case, const Trial& trial);
    bool is_dispute() const { return standing == Standing::unjudged && evidence; }
};

/// What keeps a program from a pass, the weightiest first.
enum class Doubt : std::uint8_t {
    dispute,
    unfinished,
    cut_short,  ///< The search did not reach its end, or a case that started was never entered.
    nothing_compared,
    mostly_unchecked,
};

/// The record of one program's cases. Its verdict follows from this alone.
class Ledger {
  public:
    /// A case has started, and must be entered. This alone is safe on any lane.
    void open_entry() { ++open_entries_; }
    void enter(Stage stage, const Case& test_case, Entry entry);
    /// For a case that never started.
    void enter_skipped(Stage stage, Entry entry);
    /// A confirmed failure, which is never withdrawn.
    void enter_failure(Verdict verdict) { failure_ = verdict; }
    /// It is closed once every stage has been gone through.
    void set_closed(bool is_closed) { is_closed_ = is_closed; }
    /// Before the search starts again. What speaks against the program is kept.
    void forget_passes() { totals_ = {}; }

    Verdict verdict() const;
    std::vector<Doubt> doubts() const;

    bool has_failure() const { return failure_.has_value(); }
    /// Among the given, fixed and generated cases, which are those that users count.
    std::int64_t count(Standing standing) const { return totals_.counts.at(index_of(standing)); }
    /// Those of them that were run.
    std::int64_t cases() const;
    /// The first one given for a case of this standing.
    const std::string& cause(Standing standing) const {
        return totals_.causes.at(index_of(standing));
    }
    bool has_only_blank_passes() const { return totals_.has_passes && !totals_.has_compared; }

    // Of each kind, the shortest input is kept.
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

/// Whether the cases of this stage are among those that users count.
bool is_counted(Stage stage);

}  // namespace bycatch
