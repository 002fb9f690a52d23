#include "checker/shrink/oracle.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "base/system/interrupt.hpp"

namespace bycatch::shrink {
namespace {

/// Keeps an input that a batch holds twice from being run twice.
class Claims {
  public:
    /// False if an earlier candidate has the same input.
    bool claim(std::size_t hash, std::size_t index) {
        const std::lock_guard lock(mutex_);
        return first_index_.try_emplace(hash, index).first->second >= index;
    }

  private:
    std::mutex mutex_;
    std::unordered_map<std::size_t, std::size_t> first_index_;
};

struct Tried {
    std::size_t hash;
    Oracle::Answer answer;
};

std::int64_t part_way(std::int64_t used, std::int64_t limit, double share) {
    if (limit == INT64_MAX || used >= limit) return limit;
    return used + static_cast<std::int64_t>(share * static_cast<double>(limit - used));
}

}  // namespace

Oracle::Oracle(WorkerPool& pool, Test test, Budget budget, Listener on_progress, const Clock& clock)
    : pool_(pool),
      test_(std::move(test)),
      budget_(budget),
      on_progress_(std::move(on_progress)),
      stopwatch_(clock) {}

void Oracle::announce(const Recording& best) {
    if (best.input.size() <= size_at_restart_ / 2) {
        size_at_restart_ = best.input.size();
        extra_seconds_ = std::min(stopwatch_.seconds(), budget_.overtime);
    }
    if (on_progress_) on_progress_(best);
}

std::size_t Oracle::first_failing(const Batch& batch) {
    std::vector<std::optional<Tried>> tried(std::min(batch.count, affordable()));
    Claims claims;
    const std::size_t stop = pool_.find_first(tried.size(), [&](Lane lane, std::size_t index) {
        if (exhausted()) return true;
        const Recording* candidate = batch.make(lane, index);
        if (candidate == nullptr) return false;
        const std::size_t hash = std::hash<std::string>()(candidate->input);
        if (ruled_out_.contains(hash) || !claims.claim(hash, index)) return false;
        tried[index] = {hash, test_(lane, *candidate)};
        return tried[index]->answer == Answer::fails;
    });
    for (std::size_t index = 0; index < stop; ++index) {
        const bool is_new =
            tried[index] && ruled_out_.emplace(tried[index]->hash, tried[index]->answer).second;
        const bool is_invalid = is_new && tried[index]->answer == Answer::invalid;
        runs_ += is_new && !is_invalid ? 1 : 0;
        attempts_ += batch.is_replayed || is_invalid ? 1 : 0;
    }
    if (stop == tried.size() || !tried[stop]) return batch.count;
    ++runs_;
    attempts_ += batch.is_replayed ? 1 : 0;
    return stop;
}

bool Oracle::fails(const Recording& candidate) {
    return first_failing({1, [&](Lane, std::size_t) { return &candidate; }}) == 0;
}

void Oracle::with_share(double share, const std::function<void()>& work) {
    const Budget whole = budget_;
    const double seconds_left = whole.seconds + extra_seconds_ - stopwatch_.seconds();
    budget_.runs = part_way(runs_, whole.runs, share);
    budget_.attempts = part_way(attempts_, whole.attempts, share);
    budget_.seconds -= (1 - share) * std::max(0.0, seconds_left);
    try {
        work();
    } catch (...) {
        budget_ = whole;
        throw;
    }
    budget_ = whole;
}

bool Oracle::has_passed(const std::string& input) const {
    const auto known = ruled_out_.find(std::hash<std::string>()(input));
    return known != ruled_out_.end() && known->second == Answer::passes;
}

std::size_t Oracle::affordable() const {
    return std::max<std::int64_t>(0, std::min(runs_left(), budget_.attempts - attempts_));
}

bool Oracle::exhausted() const {
    throw_if_cancelled();
    return given_up_ || affordable() == 0 || out_of_time();
}

}  // namespace bycatch::shrink
