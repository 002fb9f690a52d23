#include <algorithm>

#include <fmt/format.h>

#include "checker/fishing/explaining/explain.hpp"
#include "generator/fishing/generator.hpp"

namespace bycatch::fishing {
namespace {

constexpr int kOpeningProbes = 30;
constexpr int kSeparatingProbes = 150;
constexpr int kGeneralProbes = 120;
constexpr int kPoolSize = 6'000;
/// A wrong diagnosis is worse than none, so a program too slow for this many gets none.
constexpr int kFewestMatches = 50;
constexpr int kFewestWrongMatches = 15;

/// Cheap cases of every kind, so that a second bug, or a look-alike, has room to show.
class Pool {
  public:
    Instance next() {
        constexpr int kMostCells = 420;
        for (;;) {
            Instance instance = generator_(++number_);
            if (instance.count() <= kMostProbedSharks && instance.grid.cells() <= kMostCells)
                return instance;
        }
    }

    std::vector<Instance> take(int count) {
        std::vector<Instance> instances(count);
        std::generate(instances.begin(), instances.end(), [this] { return next(); });
        return instances;
    }

  private:
    Generator generator_{kLargestSeed, profile_named("mixed")};
    std::int64_t number_ = 0;
};

class Lineup {
  public:
    explicit Lineup(const Testimony& counterexample) {
        for (const Mistake& mistake : catalogue()) {
            for (const Rules& form : mistake.forms) suspects_.push_back({&mistake, &form});
        }
        // On a large input each form is slow, so small ones first thin them out.
        if (counterexample.instance.count() <= 100) release_unless_they_give(counterexample);
    }

    void release_unless_they_give(const Testimony& testimony) {
        std::erase_if(suspects_, [&](const Match& suspect) {
            return simulate(testimony.instance, *suspect.form) != testimony.printed;
        });
    }

    void hear(const std::vector<Testimony>& testimonies) {
        for (const Testimony& testimony : testimonies) {
            ++asked_;
            if (!testimony.printed) continue;
            ++matched_;
            wrong_ += testimony.is_wrong() ? 1 : 0;
            release_unless_they_give(testimony);
        }
    }

    /// Inputs on which the suspects differ from each other, or from the right answer.
    std::vector<Instance> separating_inputs(Pool& pool) const {
        std::vector<Instance> inputs;
        int from_right = 0;
        for (int drawn = 0; drawn < kPoolSize && std::ssize(inputs) < kSeparatingProbes; ++drawn) {
            Instance instance = pool.next();
            const std::int64_t first = simulate(instance, *suspects_.front().form);
            const bool splits = std::any_of(
                suspects_.begin() + 1, suspects_.end(),
                [&](const Match& suspect) { return simulate(instance, *suspect.form) != first; });
            // Room is kept for the rarer inputs that split several mistakes.
            const int quota = several_mistakes() ? kSeparatingProbes * 2 / 3 : kSeparatingProbes;
            const bool shows = from_right < quota && first != simulate(instance);
            from_right += shows && !splits ? 1 : 0;
            if (splits || shows) inputs.push_back(std::move(instance));
        }
        return inputs;
    }

    bool empty() const { return suspects_.empty(); }

    std::vector<Match> matches() const {
        if (matched_ < kFewestMatches || wrong_ < kFewestWrongMatches || matched_ < asked_ / 2)
            return {};
        std::vector<Match> found;
        for (Match suspect : suspects_) {
            suspect.evidence =
                fmt::format("the same output on {} of {} further inputs, {} of them wrong answers",
                            matched_, asked_, wrong_);
            if (matched_ < asked_) suspect.evidence += "; on the rest the program gave no answer";
            if (found.empty() || found.back().mistake != suspect.mistake) found.push_back(suspect);
        }
        return found;
    }

  private:
    bool several_mistakes() const { return suspects_.front().mistake != suspects_.back().mistake; }

    std::vector<Match> suspects_;
    int asked_ = 0;
    int matched_ = 0;
    int wrong_ = 0;
};

}  // namespace

std::vector<Match> diagnose(Interview& interview) {
    Lineup lineup(interview.counterexample());
    Pool pool;
    lineup.hear(interview.ask(pool.take(kOpeningProbes)));
    lineup.release_unless_they_give(interview.counterexample());
    if (lineup.empty()) return {};

    // Mixed, so that a slow program that answers only the first of them has seen both kinds.
    std::vector<Instance> probes = pool.take(kGeneralProbes);
    for (Instance& instance : lineup.separating_inputs(pool)) probes.push_back(std::move(instance));
    Random(0, 0).shuffle(probes);
    lineup.hear(interview.ask(probes));
    return lineup.matches();
}

}  // namespace bycatch::fishing
