#include "checker/shrink/reducer.hpp"

#include <mutex>
#include <set>

#include <gmock/gmock.h>

#include "base/strings.hpp"

namespace bycatch::shrink {
namespace {

struct Reduction {
    std::string best;
    std::int64_t runs;
    std::multiset<std::string> tried;
};

/// Deletes letters from a word that fails while it holds an x and a y. No word may start with z.
Reduction reduce_word(int lanes, std::int64_t runs) {
    WorkerPool pool(lanes);
    Reduction reduction;
    std::mutex mutex;
    const auto test = [&](Lane, const Recording& candidate) {
        const std::string& word = candidate.input;
        const std::lock_guard lock(mutex);
        reduction.tried.insert(word);
        return text::contains(word, "x") && text::contains(word, "y") ? Oracle::Answer::fails
                                                                      : Oracle::Answer::passes;
    };
    Oracle oracle(pool, test, {runs, 60});
    Reducer<std::string> reducer(
        "abzcdxefzghijklzymnop",
        {.text = [](const std::string& word) { return word; },
         .rank = [](const std::string& word) { return Rank{std::ssize(word)}; },
         .is_valid = [](const std::string& word) { return !word.starts_with('z'); }},
        oracle);
    reducer.to_fixed_point({[](Reducer<std::string>& words) {
        words.try_one(words.best() + "longer");
        words.try_chunks(
            [&] { return words.best().size(); },
            [&](auto first, auto count) { return without(words.best(), first, count); });
    }});
    reduction.best = reducer.best();
    reduction.runs = oracle.runs();
    return reduction;
}

TEST(Reducer, RunsNothingInvalidLargerOrTwice) {
    const Reduction reduction = reduce_word(1, 1'000);
    EXPECT_EQ(reduction.best, "xy");
    for (const std::string& word : reduction.tried) {
        EXPECT_FALSE(word.starts_with('z') || word.ends_with("longer")) << word;
        EXPECT_EQ(reduction.tried.count(word), 1) << word;
    }
}

TEST(Reducer, StopsAtItsBudgetWithTheSameResultOnAnyLanes) {
    for (const int budget : {3, 7, 12, 1'000}) {
        const Reduction alone = reduce_word(1, budget);
        const Reduction parallel = reduce_word(5, budget);
        EXPECT_LE(std::ssize(alone.tried), budget);
        EXPECT_EQ(parallel.best, alone.best);
        EXPECT_EQ(parallel.runs, alone.runs);
    }
}

}  // namespace
}  // namespace bycatch::shrink
