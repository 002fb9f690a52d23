#pragma once

// The reducer only ranks values and runs them, so it works for any kind of input.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <unordered_set>
#include <utility>
#include <vector>

#include "checker/shrink/oracle.hpp"

namespace bycatch::shrink {

/// Ranks are compared element by element. Between equal ranks, the text decides.
using Rank = std::vector<std::int64_t>;

template <class Value>
struct Ranking {
    std::function<std::string(const Value&)> text;
    std::function<Rank(const Value&)> rank;
    std::function<bool(const Value&)> is_valid;  ///< If unset, every value is valid.
};

/// Turns a proposal into a value, where that takes another program, such as a generator.
template <class Value, class Proposal>
struct Maker {
    /// Runs on any lane, and costs an attempt.
    std::function<std::optional<Value>(Lane, Proposal)> make;
    std::function<std::size_t(const Proposal&)> hash;
};

/// Holds "the best", the smallest failing value so far. Every candidate passes one gate, which
/// drops it before any run if it is invalid, is no smaller than the best, or was already tried.
template <class Value, class Proposal = Value>
class Reducer {
  public:
    using Pass = std::function<void(Reducer&)>;
    /// Returns candidate i, or nothing to skip it. Some that are requested may never be tried.
    using Proposer = std::function<std::optional<Proposal>(std::size_t i)>;
    using Source = std::function<std::optional<Value>(Lane, std::size_t i)>;

    Reducer(Value failing, Ranking<Value> ranking, Oracle& oracle,
            Maker<Value, Proposal> maker = {})
        : ranking_(std::move(ranking)),
          maker_(std::move(maker)),
          oracle_(oracle),
          best_(std::move(failing)),
          best_rank_(ranking_.rank(best_)),
          best_text_(ranking_.text(best_)) {}

    const Value& best() const& { return best_; }
    Value best() && { return std::move(best_); }
    const Rank& rank() const { return best_rank_; }
    /// How often the best has changed.
    std::size_t steps() const { return steps_; }
    Oracle& oracle() const { return oracle_; }
    bool exhausted() const { return oracle_.exhausted(); }

    /// Tries candidates in order until one fails, makes that one the best, and returns its index.
    std::optional<std::size_t> try_first(std::size_t count, const Proposer& propose) {
        // Early candidates often succeed, so the batches start small.
        std::size_t batch_size = oracle_.lanes();
        for (std::size_t next = 0; next < count && !exhausted(); batch_size *= 2) {
            batch_size = std::min({batch_size, largest_batch(), oracle_.affordable()});
            std::vector<Entry> batch;
            for (; next < count && batch.size() < batch_size && !exhausted(); ++next) {
                if (std::optional<Proposal> proposal = propose(next))
                    admit(std::move(*proposal), next, batch);
            }
            const std::optional<std::size_t> failing =
                try_batch(batch.size(),
                          [&](Lane lane, std::size_t i) { return make(lane, batch[i].proposal); });
            if (kNeedsMaker && (failing || !exhausted())) {
                for (std::size_t i = 0; i < failing.value_or(batch.size()); ++i)
                    fruitless_.insert(batch[i].hash);
            }
            if (failing) return batch[*failing].number;
        }
        return std::nullopt;
    }

    /// Like `try_first`, for values that are made on the lanes, all in one batch.
    std::optional<std::size_t> try_batch(std::size_t count, const Source& source) {
        // Each lane stops at its first failure, so it need hold no more than one.
        std::vector<Held> held(oracle_.lanes());
        const auto gate = [&](Lane lane, std::size_t i) {
            Held& own = held[static_cast<std::size_t>(lane)];
            own = {i};
            own.value = source(lane, i);
            return own.value ? recording_if_smaller(own) : nullptr;
        };
        const std::size_t failing = oracle_.first_failing({count, gate, kNeedsMaker});
        for (Held& own : held) {
            if (own.index != failing || !own.value) continue;
            if (!is_detour_) oracle_.announce(recording_of(own));
            best_ = std::move(*own.value);
            best_rank_ = ranking_.rank(best_);
            best_text_ = ranking_.text(best_);
            ++steps_;
            return failing;
        }
        return std::nullopt;
    }

    /// Starts a second reduction from the first failing proposal that ranks below `ceiling`, and
    /// tries its result as a candidate. This helps because a larger input contains many smaller
    /// ones, and so fails far more often than any one of them.
    bool try_detour(const Value& ceiling, std::size_t count, const Proposer& propose,
                    const Pass& reduce) {
        Reducer detour(ceiling, ranking_, oracle_, maker_);
        detour.is_detour_ = true;
        if (!detour.try_first(count, propose)) return false;
        reduce(detour);
        return try_batch(1, [&](Lane, std::size_t) { return detour.best(); }).has_value();
    }

    bool try_any(const std::vector<Proposal>& candidates) {
        return try_first(candidates.size(), [&](std::size_t i) { return candidates[i]; })
            .has_value();
    }

    bool try_one(const Proposal& candidate) { return try_any({candidate}); }

    /// Proposes each of `count()` changes to the best. After a success it retries the same index.
    void try_each(const std::function<std::size_t()>& count, const Proposer& propose) {
        for (std::size_t start = 0; start < count();) {
            const auto success =
                try_first(count() - start, [&](std::size_t i) { return propose(start + i); });
            if (!success) return;
            start += *success;
        }
    }

    /// Applies `change(first, count)` to chunks of items, halving the chunk size from all the items
    /// down to `shortest`. The change may delete the items of its chunk.
    void try_chunks(const std::function<std::size_t()>& items,
                    const std::function<std::optional<Proposal>(std::size_t, std::size_t)>& change,
                    std::size_t shortest = 1) {
        for (std::size_t chunk = items(); chunk >= shortest && chunk > 0 && !exhausted();
             chunk = chunk == 1 ? 0 : (chunk + 1) / 2) {
            try_each([&] { return (items() + chunk - 1) / chunk; },
                     [&](std::size_t i) {
                         return change(i * chunk, std::min(chunk, items() - i * chunk));
                     });
        }
    }

    /// Lowers one number from `value` toward `floor`. It bisects only if half the value, or one or
    /// two less, still fails, since otherwise there is probably no threshold to find.
    void try_lower(std::int64_t value, std::int64_t floor,
                   const std::function<std::optional<Proposal>(std::int64_t)>& with) {
        const auto first_of = [&](const std::vector<std::int64_t>& numbers) {
            const auto success = try_first(numbers.size(), [&](std::size_t i) {
                return numbers[i] >= floor && numbers[i] < value ? with(numbers[i]) : std::nullopt;
            });
            if (success) value = numbers[*success];
            return success.has_value();
        };
        if (first_of({floor, floor + 1, floor + 2})) return;
        if (!first_of({floor + (value - floor) / 2, value - 2, value - 1})) return;
        for (std::int64_t passing = floor + 2; value - passing > 1 && !exhausted();) {
            const std::int64_t middle = passing + (value - passing) / 2;
            if (!first_of({middle})) passing = middle;
        }
    }

    /// Runs the passes in turn until a whole round finds nothing.
    void to_fixed_point(const std::vector<Pass>& passes) {
        for (std::size_t before = SIZE_MAX; before != steps_ && !exhausted();) {
            before = steps_;
            for (const Pass& pass : passes) pass(*this);
        }
    }

  protected:
    /// The caller must leave the text of the best unchanged.
    Value& mutable_best() { return best_; }

  private:
    static constexpr bool kNeedsMaker = !std::is_same_v<Value, Proposal>;
    /// Batches are limited, since a waiting candidate takes many times the memory of its text.
    static constexpr std::size_t kMostBatchBytes = 1U << 20U;
    /// With this many candidates each, the lanes seldom wait for one another.
    static constexpr std::size_t kMostForEachLane = 64;

    struct Entry {
        Proposal proposal;
        std::size_t number;
        std::size_t hash;
    };

    /// The candidate that one lane is trying.
    struct Held {
        std::size_t index = 0;
        std::optional<Value> value;
        Recording printed;  ///< Holds the text if `Value` is not `Recording`.
    };

    std::size_t largest_batch() const {
        return std::clamp<std::size_t>(kMostBatchBytes / (best_text_.size() + 1), 1,
                                       kMostForEachLane * oracle_.lanes());
    }

    void admit(Proposal proposal, std::size_t number, std::vector<Entry>& batch) const {
        const std::size_t hash = kNeedsMaker ? maker_.hash(proposal) : 0;
        const auto is_same = [&](const Entry& entry) { return entry.hash == hash; };
        if (kNeedsMaker && (fruitless_.contains(hash) || std::ranges::any_of(batch, is_same)))
            return;
        batch.push_back({std::move(proposal), number, hash});
    }

    std::optional<Value> make(Lane lane, Proposal& proposal) const {
        if constexpr (kNeedsMaker) {
            return maker_.make(lane,
                               std::exchange(proposal, {}));  // Freed before the program runs.
        } else {
            return std::move(proposal);
        }
    }

    const Recording& recording_of(Held& held) const {
        if constexpr (std::is_same_v<Value, Recording>) {
            return *held.value;
        } else {
            return held.printed = Recording(ranking_.text(*held.value));
        }
    }

    const Recording* recording_if_smaller(Held& held) const {
        const Rank rank = ranking_.rank(*held.value);
        if (rank > best_rank_ || (ranking_.is_valid && !ranking_.is_valid(*held.value)))
            return nullptr;
        const Recording& candidate = recording_of(held);
        return rank < best_rank_ || candidate.input < best_text_ ? &candidate : nullptr;
    }

    Ranking<Value> ranking_;
    Maker<Value, Proposal> maker_;
    Oracle& oracle_;
    Value best_;
    Rank best_rank_;
    std::string best_text_;
    std::size_t steps_ = 0;
    /// The hashes of proposals that led to nothing smaller that fails.
    std::unordered_set<std::size_t> fruitless_;
    bool is_detour_ = false;
};

/// `items` without `count` of them from `first`.
template <class Items>
Items without(Items items, std::size_t first, std::size_t count) {
    const auto begin = items.begin() + static_cast<std::ptrdiff_t>(first);
    items.erase(begin, begin + static_cast<std::ptrdiff_t>(count));
    return items;
}

}  // namespace bycatch::shrink
