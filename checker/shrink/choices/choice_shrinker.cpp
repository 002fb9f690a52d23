#include "checker/shrink/choices/choice_shrinker.hpp"

#include <mutex>

#include "checker/shrink/choices/sampler.hpp"
#include "checker/shrink/choices/values.hpp"
#include "generator/choices/enumeration.hpp"
#include "generator/choices/narrowing.hpp"
#include "generator/choices/steering.hpp"

namespace bycatch::shrink {
namespace {

/// In bytes. Nothing of a longer input is analysed before small ones have had their chance.
constexpr std::size_t kLongInput = 10'000;
/// The choices of a longer one, and of its candidates, could take a gigabyte.
constexpr std::size_t kLongestToRecord = 16 << 20;
/// With more choices than this, replays cost too much to be spent on chance.
constexpr std::size_t kManyChoices = 2'000;
/// With more than this, passes that take a run for each item wait for those that take a few.
constexpr std::size_t kSomeChoices = 100;
/// Most bugs show within so many small inputs, which is cheaper than cutting down a large one.
constexpr std::size_t kQuickSamples = 100;
/// A search that finds nothing ends after this part of all the runs, so that a result comes soon.
constexpr double kSearchShare = 0.7;
/// Enumeration is a poor way to search, and is there for what it establishes.
constexpr double kEnumerationShare = 0.2;
/// What a search may spend before the values of its result have to be lowered.
constexpr double kShareBeforeValues = 0.8;

/// For finding a small start, and for each step of preparing it.
constexpr double kStartShare = 0.25;
/// The passes of a few runs each, on an input that has so far stayed long.
constexpr double kBulkShare = 0.5;

using CutsAt = ChoiceCuts (*)(const Recording&, const Roles&, std::size_t);

/// A small steered case that fails, in place of an input that is long or cannot be recorded. It
/// costs a few short replays, where recording a long input may take seconds and tens of times its
/// memory.
std::optional<Recording> small_start(const std::string& failing,
                                     const std::shared_ptr<choices::Producer>& producer,
                                     const TextOrder& order, Oracle& oracle) {
    constexpr std::int64_t kMostChoices = 3 * kManyChoices;
    if (oracle.exhausted()) return std::nullopt;
    oracle.charge_attempts(1);
    const std::optional<Recording> example = producer->replay(
        Lane::main,
        {.otherwise = {choices::Bias::Kind::simplest, 9}, .most_choices = kMostChoices});
    if (!example) return std::nullopt;
    choices::Steering steering;
    steering.watch(*example);
    ChoiceReducer reducer = reducer_of(Recording(failing, {producer}), order, oracle);
    const auto found = reducer.try_first(kQuickSamples, [&](std::size_t index) {
        ReplayRequest request = steering.request(0, static_cast<std::int64_t>(index));
        request.most_choices = kMostChoices;
        return request;
    });
    return found ? std::optional(std::move(reducer).best()) : std::nullopt;
}

class ChoiceShrinker {
  public:
    ChoiceShrinker(Recording failing, const TextOrder& order, Oracle& oracle)
        : producer_(failing.producer),
          order_(order),
          oracle_(oracle),
          search_runs_(std::int64_t(kSearchShare * static_cast<double>(oracle.runs_left()))),
          reducer_(reducer_of(std::move(failing), order, oracle)) {}

    ShrunkChoices run() {
        for (bool is_shorter = true; is_shorter && !oracle_.exhausted();) {
            do {
                shorten();
            } while (search(kQuickSamples));
            const std::int64_t before = length();
            lower_values();
            if (length() == before) enumerate();
            // What a walk to the end has missed is at most a mode that the seed itself picks.
            const std::int64_t runs = was_walked_to_the_end_ ? 2 * kQuickSamples : search_runs_;
            if (length() == before && !result_.enumerated.is_everything)
                oracle_.with_share(kShareBeforeValues, [&] { search(runs); });
            is_shorter = length() < before;
            if (is_shorter) result_ = {};
        }
        const std::int64_t settled = length();
        lower_values();
        if (length() < settled) result_ = {};
        result_.best = reducer_.best();
        return result_;
    }

  private:
    std::int64_t length() const { return reducer_.rank().front(); }
    std::size_t choices() const { return reducer_.best().choices.size(); }

    void learn_roles() {
        if (learned_at_ == reducer_.steps()) return;
        const Roles::Replay replay = [&](const ReplayRequest& request) -> std::optional<Recording> {
            if (oracle_.exhausted()) return std::nullopt;
            oracle_.charge_attempts(1);
            return choices::replay(producer_, Lane::main, request);
        };
        // Choices that print nothing may be idle. They are looked at again once there are more of
        // them, or once the input has become much cheaper to replay.
        const auto unprinted = [&] { return std::ssize(reducer_.best().choices) - length(); };
        if (!reducer_.best().has_structure && choices() <= kManyChoices && unprinted() > 0 &&
            (unprinted() > unprinted_ || choices() <= choices_when_tidied_ / 4)) {
            reducer_.take(without_idle_choices(reducer_.best(), replay));
            choices_when_tidied_ = choices();
        }
        unprinted_ = unprinted();
        roles_.learn(reducer_.best(), order_, replay);
        learned_at_ = reducer_.steps();
    }

    /// Outer counts come first, so whole tests go before the items of any.
    void cut(ChoiceReducer& reducer, CutsAt cuts_at, std::size_t parts) const {
        for (std::size_t index = 0; index < reducer.best().choices.size(); ++index) {
            if (!roles_.of(reducer.best().choices[index].site).has_items()) continue;
            if (reducer.exhausted()) return;
            try_cuts(
                reducer, [&] { return cuts_at(reducer.best(), roles_, index); }, parts);
        }
    }

    /// Afterwards no chunk of items down to that size can go, by any deletion.
    void delete_items(ChoiceReducer& reducer, std::size_t parts) const {
        reducer.to_fixed_point({[&](ChoiceReducer& inner) {
            cut(inner, deletions_at, parts);
            try_cuts(
                inner, [&] { return free_deletions(inner.best(), roles_); }, parts);
        }});
    }

    /// Afterwards no item can go, alone or in a trade, and no size can fall.
    void shorten() {
        for (std::int64_t before = INT64_MAX; length() < before && !oracle_.exhausted();) {
            before = length();
            learn_roles();
            delete_items(reducer_, kCoarsely);
            if (choices() > kSomeChoices) {
                oracle_.with_share(kBulkShare, [&] { shorten_in_bulk(); });
                if (length() <= before / 2) continue;
            }
            oracle_.with_share(kShareBeforeValues, [&] {
                delete_items(reducer_, kFinely);
                lower_sizes(reducer_, roles_);
                cut(reducer_, trades_at, kFinely);
            });
        }
    }

    void shorten_in_bulk() {
        const std::int64_t before = length();
        cut(reducer_, trades_at, kByHalves);
        if (length() > before / 2) oracle_.with_share(kBulkShare, [&] { search(kQuickSamples); });
        if (length() <= before / 2) return;
        // An input that must stay long is made plain, and then many of its cuts are the same.
        lower_in_bulk(reducer_, roles_);
        lower_sizes(reducer_, roles_);
    }

    void lower_values() {
        reducer_.to_fixed_point({[&](ChoiceReducer& reducer) {
            learn_roles();
            lower_in_bulk(reducer, roles_);
            lower_one_by_one(reducer, roles_);
            cut(reducer, deletions_at, kFinely);
        }});
    }

    /// Samples until an input is shorter, or about this many runs are spent. True if one is.
    bool search(std::int64_t runs) {
        if (choices() > kManyChoices) return false;
        const std::int64_t before = length();
        // A replay that gives nothing new costs time too, about a third of a run.
        constexpr std::int64_t kAttemptsInARun = 3;
        const auto work = [&] { return oracle_.runs() + oracle_.attempts() / kAttemptsInARun; };
        const std::int64_t end = work() + runs;
        const bool is_thorough = std::cmp_greater(runs, kQuickSamples);
        for (bool goes_on = true; goes_on && length() == before && !oracle_.exhausted();) {
            const std::int64_t at_first = work();
            const Sampler sampler(reducer_.best(), roles_);
            ++round_;
            reducer_.try_first(kQuickSamples,
                               [&](std::size_t i) { return sampler.smaller(Random(round_, i)); });
            goes_on = is_thorough && sampler.can_shorten() && work() > at_first && work() < end;
            if (goes_on && length() == before) take_detours(sampler);
        }
        return length() < before;
    }

    /// A crowded input holds many small ones, so it fails far more often than any of them.
    void take_detours(const Sampler& sampler) {
        constexpr int kDetours = 3;
        constexpr std::size_t kSamplesForEach = 15;
        constexpr int kTimesAsLong = 8;
        if (choices() > kSomeChoices) return;
        Recording ceiling;
        for (int copy = 0; copy < kTimesAsLong; ++copy)
            ceiling.input += reducer_.best().input + "\n";
        for (int detour = 0; detour < kDetours; ++detour) {
            ++round_;
            if (reducer_.try_detour(
                    ceiling, kSamplesForEach,
                    [&](std::size_t i) { return sampler.crowded(Random(round_, i)); },
                    [&](ChoiceReducer& crowded) { delete_items(crowded, kFinely); }))
                return;
        }
    }

    /// Walks ever larger boxes of shorter inputs, until one is too large or holds them all.
    void enumerate() {
        was_walked_to_the_end_ = false;
        if (choices() > kSomeChoices) return;
        oracle_.with_share(kEnumerationShare, [&] {
            const std::size_t steps = reducer_.steps();
            for (std::size_t values = 2; values <= oracle_.affordable() && walk(values);)
                values += (values + 1) / 2;
            if (reducer_.steps() != steps) result_.enumerated = {};
        });
    }

    /// True if a larger box is worth walking.
    bool walk(std::size_t values) {
        const std::int64_t longest = length() - 1;
        const auto fits = [&](const Recording& made) {
            return order_.length(made.input) <= longest;
        };
        // The steps that a box has left waiting show early that it will not be finished.
        const auto most_steps =
            static_cast<std::size_t>(std::max<std::int64_t>(1, oracle_.runs_left()));
        choices::Enumeration box(producer_, {values, fits, most_steps});
        std::mutex mutex;
        std::unordered_set<std::string> inputs;
        std::size_t taken = 0;
        for (std::size_t known = 0; (known = box.steps_after(Lane::main, taken)) > taken;) {
            if (known >= most_steps) return false;
            const std::size_t count = std::min(known - taken, oracle_.affordable());
            const auto step = [&](Lane lane, std::size_t i) {
                std::optional<Recording> made = box.at(lane, taken + i);
                const std::lock_guard lock(mutex);
                if (made) inputs.insert(made->input);
                return made;
            };
            if (reducer_.try_batch(count, step) || oracle_.exhausted()) return false;
            taken += count;
        }
        if (!box.is_complete()) return false;
        // Only where the producer names its lists is a wide choice that lengthens sure to be a
        // count.
        result_.enumerated = {std::ssize(inputs), values,
                              !box.left_out_values() && reducer_.best().has_structure};
        was_walked_to_the_end_ = !box.left_out_values();
        return box.left_out_values();
    }

    std::shared_ptr<choices::Producer> producer_;
    const TextOrder& order_;
    Oracle& oracle_;
    std::int64_t search_runs_;
    ChoiceReducer reducer_;
    Roles roles_;
    std::size_t learned_at_ = SIZE_MAX;
    std::int64_t unprinted_ = 0;
    std::size_t choices_when_tidied_ = SIZE_MAX;
    std::uint64_t round_ = 0;
    bool was_walked_to_the_end_ = false;
    ShrunkChoices result_;
};

}  // namespace

std::optional<ShrunkChoices> shrink_choices(const Recording& failing,
                                            const std::shared_ptr<choices::Producer>& producer,
                                            const TextOrder& order, Oracle& oracle) {
    std::optional<Recording> start;
    const auto start_small = [&] { start = small_start(failing.input, producer, order, oracle); };
    const bool is_long = failing.input.size() > kLongInput;
    if (is_long) oracle.with_share(kStartShare, start_small);
    if (!start && failing.input.size() <= kLongestToRecord && !oracle.exhausted())
        start = choices::recording_by(producer, failing.input, failing);
    if (!start && !is_long) oracle.with_share(kStartShare, start_small);
    if (!start) return std::nullopt;

    if (!start->has_structure) {
        const auto narrowed = std::make_shared<choices::Narrowed>(start->producer);
        oracle.with_share(kStartShare, [&] {
            start = narrowed->learn(Lane::main, std::move(*start), [&] {
                oracle.charge_attempts(1);
                return !oracle.exhausted();
            });
        });
        start->producer = narrowed;
    }
    return ChoiceShrinker(std::move(*start), order, oracle).run();
}

}  // namespace bycatch::shrink
