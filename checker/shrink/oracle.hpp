#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/system/stopwatch.hpp"
#include "base/system/worker_pool.hpp"

namespace bycatch::shrink {

/// Counted in work, so that a result repeats. The seconds only bound a slow program.
struct Budget {
    std::int64_t runs = 0;  ///< Of the program.
    double seconds = 0;
    /// Work that runs no program: a replay of a generator, or a candidate that proves invalid.
    std::int64_t attempts = INT64_MAX;
};

/// Answers "does it still fail?" for a reduction, within a budget.
class Oracle {
  public:
    /// Some candidates prove invalid only when a validator is run. Each costs an attempt.
    enum class Answer : std::uint8_t { passes, fails, invalid };
    using Test = std::function<Answer(Lane, const std::string& input)>;
    using Listener = std::function<void(const std::string& input)>;

    Oracle(WorkerPool& pool, Test test, Budget budget, Listener on_progress = {},
           const Clock& clock = Clock::real());

    /// Tells the listener that this failing input is the new best.
    void announce(const std::string& input) const {
        if (on_progress_) on_progress_(input);
    }

    /// The index of the first input that fails, or their number. Runs past that one are
    /// speculation: they are neither counted nor remembered, so the lanes change nothing.
    std::size_t first_failing(const std::vector<std::string>& inputs);

    /// Whether it has been tried, and did not fail.
    bool is_ruled_out(const std::string& input) const;
    bool exhausted() const;
    bool out_of_time() const { return stopwatch_.seconds() > budget_.seconds; }
    /// Ends the reduction early. Safe on any lane.
    void give_up() { given_up_ = true; }

    void charge_attempts(std::int64_t attempts) { attempts_ += attempts; }

    std::int64_t runs() const { return runs_; }
    std::int64_t runs_left() const { return budget_.runs - runs_; }
    std::size_t lanes() const { return pool_.lanes(); }

  private:
    WorkerPool& pool_;
    Test test_;
    Budget budget_;
    Listener on_progress_;
    Stopwatch stopwatch_;
    std::int64_t runs_ = 0;
    std::int64_t attempts_ = 0;
    std::atomic<bool> given_up_ = false;
    std::unordered_set<std::size_t> ruled_out_;
};

}  // namespace bycatch::shrink
