// The order in which the moves are tried, and their shares of the budget. It is the same for every
// producer and for plain text.

#include "checker/shrink/moves/driver.hpp"

#include <cstdlib>
#include <fstream>

#include "checker/shrink/choices/choice_subject.hpp"
#include "checker/shrink/moves/moves.hpp"
#include "checker/shrink/text/text_subject.hpp"

namespace bycatch::shrink {
namespace {

// Each share is a part of what is left of the budget.
/// This share goes to the cheap moves while the input is still long.
constexpr double kLongInputShare = 0.5;
/// This share goes to cutting and searching. The rest is kept for lowering the result's values.
constexpr double kShorteningShare = 0.8;
constexpr double kEnumerationShare = 0.2;
/// Polishing gains little, so it must not use up the time of a slow program.
constexpr double kPolishingShare = 0.3;

/// A search that finds nothing ends after this part of all the runs, so that a result comes soon.
constexpr double kSearchShare = 0.7;
/// After a complete enumeration only seed-dependent branches are untried, so the search is brief.
constexpr std::int64_t kRunsAfterEnumeration = 200;

class Driver {
  public:
    explicit Driver(Subject& subject) : subject_(subject), oracle_(subject.oracle()) {}

    /// Cuts large parts off a long input, and returns to the cheapest cuts whenever it has halved.
    void cut_down() {
        for (std::int64_t before = INT64_MAX; subject_.is_long() && has_halved(before);) {
            before = length();
            subject_.study();
            for (const std::size_t parts : {kOnlyTheEnd, kByHalves, kCoarsely}) {
                if (!has_halved(before)) apply(kDeleting, parts);
            }
        }
    }

    void shrink() {
        const auto search_runs =
            std::int64_t(kSearchShare * static_cast<double>(oracle_.runs_left()));
        for (std::int64_t before = INT64_MAX; length() < before && !oracle_.exhausted();) {
            do {
                shorten();
            } while (sample());
            before = length();
            lower_values();
            if (length() == before)
                oracle_.with_share(kEnumerationShare, [&] { apply(kEnumerating); });
            const Enumerated& box = subject_.enumerated;
            if (length() == before && !box.is_everything) {
                const std::int64_t runs = box.has_all_values ? kRunsAfterEnumeration : search_runs;
                oracle_.with_share(kShorteningShare, [&] { search(runs); });
            }
        }
        polish();
        lower_values();
    }

  private:
    std::int64_t length() const { return subject_.length(); }
    bool has_halved(std::int64_t before) const { return length() <= before / 2; }

    /// Tries one move, and appends its cost and successes to the file in BYCATCH_MOVE_LOG, if set.
    void apply(const Move& move) {
        static const char* const log = std::getenv("BYCATCH_MOVE_LOG");
        const std::int64_t before = length();
        const std::int64_t runs = oracle_.runs();
        const std::int64_t attempts = oracle_.attempts();
        const std::size_t steps = subject_.steps();
        if (move.sweep != nullptr) {
            move.sweep(subject_);
        } else {
            delete_and_change(subject_, move.other_values);
        }
        if (length() < before) subject_.enumerated = {};
        if (log == nullptr || oracle_.attempts() == attempts) return;
        std::ofstream(log, std::ios::app)
            << move.name << '\t' << oracle_.attempts() - attempts << '\t' << oracle_.runs() - runs
            << '\t' << subject_.steps() - steps << '\n';
    }

    /// Tries each move of this use once. True if the best has changed.
    bool apply(Use use, std::size_t fineness = kFinely) {
        const std::int64_t before = length();
        const std::size_t steps = subject_.steps();
        subject_.fineness = fineness;
        for (const Move* move : moves_for(use)) {
            // Once a sample is shorter, cutting it down is more promising than further samples.
            if (oracle_.exhausted() || (use == kSampling && length() < before)) break;
            apply(*move);
        }
        return subject_.steps() != steps;
    }

    bool apply_to_values(Use use) {
        const std::size_t steps = subject_.steps();
        subject_.for_each_reading([&] { apply(use); });
        return subject_.steps() != steps;
    }

    /// Deletes items, with and without changing other values, until none can go. Large chunks go
    /// first, since they gain the most and refute a wrong guess at the format soonest.
    void shorten() {
        for (std::int64_t before = INT64_MAX; length() < before && !oracle_.exhausted();) {
            before = length();
            cut_down();
            subject_.study();
            while (apply(kDeleting, kCoarsely)) continue;
            if (subject_.is_long()) {
                oracle_.with_share(kLongInputShare, [&] { shorten_long_input(); });
                if (has_halved(before)) continue;
            }
            oracle_.with_share(kShorteningShare, [&] {
                while (apply(kDeleting)) continue;
                apply(kTrading);
            });
        }
    }

    void shorten_long_input() {
        const std::int64_t before = length();
        apply(kTrading, kByHalves);
        if (!has_halved(before)) oracle_.with_share(kLongInputShare, [&] { sample(); });
        if (has_halved(before)) return;
        // With simpler values, many cuts of a long input give the same text and share one run.
        apply_to_values(kLoweringTogether);
        apply(kDeleting, kMiddling);
    }

    void lower_values() {
        for (std::size_t before = SIZE_MAX; before != subject_.steps() && !oracle_.exhausted();) {
            before = subject_.steps();
            subject_.study();
            subject_.for_each_reading([&] {
                apply(kLoweringTogether);
                apply(kLoweringSingly);
            });
            apply(kDeleting);
        }
    }

    void polish() {
        oracle_.with_share(kPolishingShare, [&] {
            subject_.study();
            while (apply_to_values(kPolishing)) lower_values();
        });
    }

    /// One round of random inputs. True if one is shorter.
    bool sample() {
        const std::int64_t before = length();
        if (subject_.bulk() <= kManyValues) apply(kSampling);
        return length() < before;
    }

    /// Samples until an input is shorter, or about this many runs are spent.
    void search(std::int64_t runs) {
        // A replay that gives nothing new costs time too, about a third of a run.
        constexpr std::int64_t kAttemptsInARun = 3;
        // Where few samples are new and valid, there is little left to find.
        constexpr std::int64_t kFreeRounds = 12;
        constexpr std::int64_t kLeastRunsInARound = 5;
        // A detour needs a shorter valid input to end on, and after these rounds, a sign of one.
        constexpr std::int64_t kRoundsOnTrust = 3;
        bool has_run_a_sample = false;
        const auto work = [&] { return oracle_.runs() + oracle_.attempts() / kAttemptsInARun; };
        const std::int64_t before = length();
        const std::int64_t first_run = oracle_.runs();
        const std::int64_t end = work() + runs;
        for (std::int64_t round = 0; length() == before && !oracle_.exhausted(); ++round) {
            const std::int64_t runs_before = oracle_.runs();
            if (sample() || work() >= end ||
                (round - kFreeRounds) * kLeastRunsInARound > oracle_.runs() - first_run)
                return;
            has_run_a_sample = has_run_a_sample || oracle_.runs() > runs_before;
            if (has_run_a_sample || round < kRoundsOnTrust) apply(kDetouring);
        }
    }

    Subject& subject_;
    Oracle& oracle_;
};

}  // namespace

std::optional<ShrunkChoices> shrink_choices(const Recording& failing,
                                            const std::shared_ptr<choices::Producer>& producer,
                                            const TextOrder& order, Oracle& oracle) {
    std::optional<Recording> start = start_for(failing, producer, order, oracle);
    if (!start) return std::nullopt;
    ChoiceSubject subject(std::move(*start), order, oracle);
    Driver(subject).shrink();
    return ShrunkChoices{subject.best(), subject.enumerated};
}

std::string shrink_text(std::string failing, const TextOrder& order, Oracle& oracle) {
    TextSubject subject(std::move(failing), order, oracle);
    Driver(subject).shrink();
    return subject.best().input;
}

std::string cut_down_text(std::string failing, const TextOrder& order, Oracle& oracle) {
    TextSubject subject(std::move(failing), order, oracle);
    Driver(subject).cut_down();
    return subject.best().input;
}

}  // namespace bycatch::shrink
