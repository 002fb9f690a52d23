#pragma once

// The reduction driver. It knows an order and takes passes; what a Value is, it never asks.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "checker/shrink/oracle.hpp"

namespace bycatch::shrink {

/// Compared element by element. Between equal ranks, the text decides.
using Rank = std::vector<std::int64_t>;

template <class Value>
struct Order {
    std::function<std::string(const Value&)> text;
    std::function<Rank(const Value&)> rank;
    std::function<bool(const Value&)> is_valid = [](const Value&) { return true; };
};

/// Holds the smallest failing value so far. Passes propose candidates, and every one of them goes
/// through one gate, which drops the invalid, the no smaller and the already tried before any run.
template <class Value>
class Reducer {
  public:
    using Pass = std::function<void(Reducer&)>;
    /// Candidate number i, or nothing. It may be asked for more than are tried.
    using Proposal = std::function<std::optional<Value>(std::size_t i)>;

    Reducer(Value failing, Order<Value> order, Oracle& oracle)
        : order_(std::move(order)),
          oracle_(oracle),
          best_(std::move(failing)),
          best_rank_(order_.rank(best_)),
          best_text_(order_.text(best_)) {}

    const Value& best() const { return best_; }
    const Oracle& oracle() const { return oracle_; }
    bool is_smaller(const Value& value) const { return order_.rank(value) < best_rank_; }
    bool exhausted() const { return oracle_.exhausted(); }

    /// Tries candidates in order until one fails. That one becomes the best, and its number is
    /// returned.
    std::optional<std::size_t> try_first(std::size_t count, const Proposal& propose) {
        // Early candidates often succeed, so the batches start small.
        std::size_t batch_size = oracle_.lanes();
        for (std::size_t next = 0; next < count && !exhausted();) {
            Batch batch;
            for (; next < count && batch.texts.size() < batch_size && !exhausted(); ++next) {
                if (std::optional<Value> candidate = propose(next))
                    admit(std::move(*candidate), next, batch);
            }
            const std::size_t failing = oracle_.first_failing(batch.texts);
            if (failing < batch.texts.size()) {
                best_ = std::move(batch.values[failing]);
                best_rank_ = order_.rank(best_);
                best_text_ = std::move(batch.texts[failing]);
                if (!is_detour_) oracle_.announce(best_text_);
                return batch.numbers[failing];
            }
            if (batch_size * best_text_.size() < kMostBatchBytes)
                batch_size = std::min(2 * batch_size, 64 * oracle_.lanes());
        }
        return std::nullopt;
    }

    /// A larger input holds many smaller ones, so it fails far more often than any of them. This
    /// starts a second reduction from the first proposal below `ceiling` that fails, and tries
    /// what that leads to.
    bool try_detour(const Value& ceiling, std::size_t count, const Proposal& propose,
                    const Pass& reduce) {
        Reducer detour(ceiling, order_, oracle_);
        detour.is_detour_ = true;
        if (!detour.try_first(count, propose)) return false;
        reduce(detour);
        return try_one(detour.best());
    }

    bool try_any(const std::vector<Value>& candidates) {
        return try_first(candidates.size(), [&](std::size_t i) { return candidates[i]; })
            .has_value();
    }

    bool try_one(const Value& candidate) { return try_any({candidate}); }

    /// Proposes each of `count()` changes to the best. After a success it keeps its place.
    void try_each(const std::function<std::size_t()>& count, const Proposal& propose) {
        for (std::size_t start = 0; start < count();) {
            const auto success =
                try_first(count() - start, [&](std::size_t i) { return propose(start + i); });
            if (!success) return;
            start += *success;
        }
    }

    /// Applies `change(first, count)` to runs of items, halving the runs from all of them down to
    /// `shortest`. The change may delete its items.
    void try_chunks(const std::function<std::size_t()>& items,
                    const std::function<std::optional<Value>(std::size_t, std::size_t)>& change,
                    std::size_t shortest = 1) {
        for (std::size_t chunk = items(); chunk >= shortest && chunk > 0;
             chunk = chunk == 1 ? 0 : (chunk + 1) / 2) {
            try_each([&] { return (items() + chunk - 1) / chunk; },
                     [&](std::size_t i) {
                         return change(i * chunk, std::min(chunk, items() - i * chunk));
                     });
        }
    }

    /// Lowers one number from `value` toward `floor`. Bisection finds a threshold, and the steps
    /// of one and two before it save that search where there is none to find.
    void try_lower(std::int64_t value, std::int64_t floor,
                   const std::function<std::optional<Value>(std::int64_t)>& with) {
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
        for (std::string before; before != best_text_ && !exhausted();) {
            before = best_text_;
            for (const Pass& pass : passes) pass(*this);
        }
    }

  private:
    static constexpr std::size_t kMostBatchBytes = 1U << 20U;

    struct Batch {
        std::vector<Value> values;
        std::vector<std::string> texts;
        std::vector<std::size_t> numbers;
    };

    void admit(Value candidate, std::size_t number, Batch& batch) const {
        const Rank rank = order_.rank(candidate);
        if (rank > best_rank_ || !order_.is_valid(candidate)) return;
        std::string text = order_.text(candidate);
        if (rank == best_rank_ && text >= best_text_) return;
        if (oracle_.is_ruled_out(text) ||
            std::count(batch.texts.begin(), batch.texts.end(), text) > 0)
            return;
        batch.values.push_back(std::move(candidate));
        batch.texts.push_back(std::move(text));
        batch.numbers.push_back(number);
    }

    Order<Value> order_;
    Oracle& oracle_;
    Value best_;
    Rank best_rank_;
    std::string best_text_;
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
