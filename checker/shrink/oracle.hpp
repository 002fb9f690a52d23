#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>

#include "base/system/stopwatch.hpp"
#include "base/system/worker_pool.hpp"
#include "generator/choices/choices.hpp"

namespace bycatch::shrink {

using choices::Recording;

/// The budget is counted in work, so that results are reproducible. Time only bounds slow programs.
struct Budget {
    std::int64_t runs = 0;  ///< Runs of the program under test.
    double seconds = 0;
    /// Attempts are work that runs no program: a replay of a generator, or an invalid candidate.
    std::int64_t attempts = INT64_MAX;
    /// The clock restarts whenever the input halves, but the deadline moves by at most this much.
    double overtime = 0;
};

/// Answers "does it still fail?" for a reduction, within a budget.
class Oracle {
  public:
    /// Some candidates prove invalid only when a validator is run. Each costs an attempt.
    enum class Answer : std::uint8_t { passes, fails, invalid };
    using Test = std::function<Answer(Lane, const Recording& candidate)>;
    using Listener = std::function<void(const Recording& best)>;

    /// Inputs that are made on the lane that tries them.
    struct Batch {
        std::size_t count = 0;
        /// Returns null to skip an index. The recording must live until the lane's next call.
        std::function<const Recording*(Lane, std::size_t index)> make;
        bool is_replayed = false;  ///< If set, each call of `make` costs an attempt.
    };

    Oracle(WorkerPool& pool, Test test, Budget budget, Listener on_progress = {},
           const Clock& clock = Clock::real());

    /// Tells the listener that this failing input is the new best.
    void announce(const Recording& best);

    /// Returns the index of the first failing input, or `count` if none fails. Inputs that were
    /// already ruled out are skipped. Runs past the failure are speculative: they are neither
    /// counted nor remembered, so the number of lanes changes nothing.
    std::size_t first_failing(const Batch& batch);
    /// Tries a single input as `first_failing` would.
    bool fails(const Recording& candidate);

    /// Runs `work` with only this fraction of the remaining budget.
    void with_share(double share, const std::function<void()>& work);

    /// Whether the input has been tried, and was valid but did not fail.
    bool has_passed(const std::string& input) const;
    /// Throws Interrupted after Ctrl-C, so that every loop that checks the budget can be cancelled.
    bool exhausted() const;
    bool out_of_time() const { return stopwatch_.seconds() > budget_.seconds + extra_seconds_; }
    /// Ends the reduction early. Safe on any lane.
    void give_up() { given_up_ = true; }

    void charge_attempts(std::int64_t attempts) { attempts_ += attempts; }

    std::int64_t runs() const { return runs_; }
    std::int64_t attempts() const { return attempts_; }
    std::int64_t runs_left() const { return budget_.runs - runs_; }
    /// How many more candidates are sure to fit the budget.
    std::size_t affordable() const;
    std::size_t lanes() const { return pool_.lanes(); }

  private:
    WorkerPool& pool_;
    Test test_;
    Budget budget_;
    Listener on_progress_;
    Stopwatch stopwatch_;
    std::int64_t runs_ = 0;
    std::int64_t attempts_ = 0;
    std::size_t size_at_restart_ = SIZE_MAX;
    double extra_seconds_ = 0;
    std::atomic<bool> given_up_ = false;
    std::unordered_map<std::size_t, Answer> ruled_out_;
};

}  // namespace bycatch::shrink
