#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "checker/fishing/explaining/explain.hpp"
#include "generator/fishing/generator.hpp"

namespace bycatch::fishing {
namespace {

constexpr int kOpeningProbes = 30;
constexpr int kSeparatingProbes = 150;
constexpr int kGeneralProbes = 120;
constexpr int kPoolSize = 6'000;
/// A round may replace the suspects with others. A fit after this many rounds would be chance.
constexpr int kMostRounds = 3;
/// A wrong diagnosis is worse than none, so a program must match this many outputs to get one.
constexpr int kFewestMatches = 50;
constexpr int kFewestWrongMatches = 15;
/// Each mistake of a pair must account for this many outputs that the other alone does not.
constexpr int kFewestForEachOfTwo = 8;

/// Supplies cheap cases of every kind, so that a second bug or a similar mistake can show.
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

/// Inputs on which the first suspect differs from its rivals: the right answer, the other
/// suspects, and each of its own mistakes alone. Each rival gets an equal share.
std::vector<Instance> separating_inputs(const std::vector<Suspect>& suspects, Pool& pool) {
    const Suspect& first = suspects.front();
    std::vector<Rules> rivals{Rules()};
    for (const Suspect& suspect : suspects) {
        if (&suspect != &first) rivals.push_back(suspect.rules);
    }
    for (const Slip& slip : first.slips) {
        if (first.slips.size() > 1) rivals.push_back(rules_with(slip.form));
    }
    const int share = std::max<int>(1, kSeparatingProbes / std::ssize(rivals));
    std::vector<int> wanted(rivals.size(), share);
    std::vector<Instance> inputs;
    for (int drawn = 0; drawn < kPoolSize && inputs.size() < share * rivals.size(); ++drawn) {
        Instance instance = pool.next();
        const std::int64_t total = simulate(instance, first.rules);
        for (std::size_t rival = rivals.size(); rival-- > 0;) {
            if (wanted[rival] == 0 || simulate(instance, rivals[rival]) == total) continue;
            --wanted[rival];
            inputs.push_back(std::move(instance));
            break;
        }
    }
    return inputs;
}

bool same_mistakes(const Suspect& one, const Suspect& other) {
    return std::is_permutation(one.slips.begin(), one.slips.end(), other.slips.begin(),
                               other.slips.end(),
                               [](const Slip& a, const Slip& b) { return a.mistake == b.mistake; });
}

bool needs_both(const Suspect& pair, const std::vector<Testimony>& heard) {
    return std::ranges::all_of(pair.slips, [&](const Slip& slip) {
        const Rules alone = rules_with(slip.form);
        return std::ranges::count_if(heard, [&](const Testimony& testimony) {
                   return testimony.printed &&
                          simulate(testimony.instance, alone) != testimony.printed;
               }) >= kFewestForEachOfTwo;
    });
}

/// The suspects, if the evidence is enough to name them. `heard` starts with the counterexample.
Finding weigh(std::vector<Suspect> suspects, const std::vector<Testimony>& heard) {
    const std::ptrdiff_t asked = std::ssize(heard) - 1;
    const auto matched = std::count_if(heard.begin() + 1, heard.end(), [](const Testimony& one) {
        return one.printed.has_value();
    });
    const auto wrong =
        std::count_if(heard.begin() + 1, heard.end(), std::mem_fn(&Testimony::is_wrong));
    if (matched < kFewestMatches || wrong < kFewestWrongMatches || matched < asked / 2) return {};
    // There are so many possible pairs that one is named only if it is the sole fit.
    const bool is_pair = suspects.front().slips.size() > 1;
    if (is_pair && (suspects.size() > 1 || !needs_both(suspects.front(), heard))) return {};

    std::string evidence =
        fmt::format("the same output on {} of {} further inputs, {} of them wrong answers", matched,
                    asked, wrong);
    if (matched < asked) evidence += "; on the rest the program gave no answer";
    return {std::move(suspects), std::move(evidence)};
}

}  // namespace

Finding diagnose(Interview& interview) {
    Pool pool;
    std::vector<Testimony> heard{interview.counterexample()};
    const auto suspects_after = [&](const std::vector<Instance>& probes) {
        std::vector<Testimony> more = interview.ask(probes);
        std::move(more.begin(), more.end(), std::back_inserter(heard));
        return suspects_for(heard);
    };

    std::vector<Suspect> suspects = suspects_after(pool.take(kOpeningProbes));
    for (int round = 0; round < kMostRounds && !suspects.empty(); ++round) {
        // The probes are shuffled, so that a slow program sees both kinds before the time runs out.
        std::vector<Instance> probes = pool.take(round == 0 ? kGeneralProbes : 0);
        for (Instance& instance : separating_inputs(suspects, pool))
            probes.push_back(std::move(instance));
        Random(0, 0).shuffle(probes);
        const std::vector<Suspect> tried = std::exchange(suspects, suspects_after(probes));
        // A suspect is named only after inputs that were chosen to refute it.
        if (!suspects.empty() && same_mistakes(suspects.front(), tried.front()))
            return weigh(std::move(suspects), heard);
    }
    return {};
}

}  // namespace bycatch::fishing
