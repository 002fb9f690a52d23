#include "checker/search/guide/guide.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "base/system/stopwatch.hpp"

namespace bycatch {
namespace {

/// An input is short with this many choices more than the fewest, and too long with this many.
constexpr std::int64_t kChoicesOfAShortInput = 36;
constexpr std::int64_t kSpareChoices = 300;
/// An input is kept only if its runs took at most this much work more than twice the least.
constexpr std::int64_t kSpareWork = 300'000;
/// This much work takes a traced program some tens of milliseconds.
constexpr std::int64_t kHeavyWork = 5'000'000;
/// A traced run is for its profile only, so it is not waited for.
constexpr double kTracedSeconds = 0.5;
constexpr std::size_t kSeenBits = 1U << 22U;

}  // namespace

bool is_worth_tracing(exec::Runner& traced, Judge& judge, const std::string& input) {
    constexpr std::int64_t kMostWork = 1'000'000;
    const auto launch = [&](const exec::Job& job) {
        return traced.run(Lane::main, job, kTracedSeconds);
    };
    const std::int64_t work = judge.execute(Lane::main, {input}, launch).profile.work;
    return work > 0 && work <= kMostWork;
}

Guide::Guide(const Problem& problem, std::vector<std::shared_ptr<const StudiedProducer>> producers,
             const exec::Program& program, exec::Runner* reference)
    : problem_(problem), producers_(std::move(producers)), reference_(reference), seen_(kSeenBits) {
    constexpr double kSecondsForAlphabets = 2;
    const Stopwatch stopwatch;
    for (const auto& studied : producers_) {
        const std::int64_t fewest = std::ssize(studied->examples.front().choices);
        short_length_ = std::max(short_length_, fewest + kChoicesOfAShortInput);
        most_choices_ = std::max(most_choices_, 2 * fewest + kSpareChoices);
        shrink::Alphabets& alphabets = alphabets_.emplace_back();
        for (const choices::Recording& example : studied->examples) {
            alphabets.learn(example, [&](const choices::ReplayRequest& request) {
                return stopwatch.seconds() < kSecondsForAlphabets
                           ? studied->replay(Lane::main, request)
                           : std::nullopt;
            });
        }
    }
    for (const exec::Program* source :
         {&program, problem.reference ? problem.reference->program() : nullptr}) {
        if (source == nullptr) continue;
        for (const std::string& literal : source->literals) dictionary_.add(literal);
    }
    take_samples();
    if (is_switched_off("dictionary")) dictionary_ = {};
}

/// The fixed tests begin with the samples, and go on from the smallest.
void Guide::take_samples() {
    constexpr std::int64_t kMostSamples = 12;
    constexpr std::size_t kLongestSample = 4'096;
    constexpr std::size_t kTokensOfEach = 20;
    for (const CaseSource& tests : problem_.open(Stage::fixed)) {
        for (std::int64_t number = 1; number <= std::min(tests.size, kMostSamples); ++number) {
            const std::optional<Case> sample = tests.make(Lane::main, number);
            if (!sample) continue;
            if (sample->input.size() > kLongestSample) break;
            for (std::string_view rest :
                 {std::string_view(sample->input), std::string_view(sample->expected)}) {
                for (std::size_t left = kTokensOfEach; left > 0 && !text::trim(rest).empty();
                     --left)
                    dictionary_.add(text::take_token(rest));
            }
            for (std::size_t index = 0; index < producers_.size(); ++index) {
                if (auto read = recording_by(producers_[index]->producer, sample->input, {}))
                    samples_.push_back({std::move(*read), index});
            }
        }
    }
}

Specimen Guide::fresh_specimen(Lane lane, Random& random) const {
    const std::size_t index = random.below(producers_.size());
    const StudiedProducer& studied = *producers_[index];
    choices::ReplayRequest request{.seed = random.below(kLargestSeed)};
    if (random.one_in(2)) request = studied.steering.request(request.seed, random.below(100));
    request.most_choices = 3 * most_choices_;
    return {studied.replay(lane, request).value_or(choices::Recording()), index};
}

Specimen Guide::changed(Lane lane, const Specimen& parent, Change* change, Random& random) const {
    const Specimen& other = corpus_.pick(random, short_length_);
    const Specimen& donor = other.producer == parent.producer ? other : parent;
    const StudiedProducer& studied = *producers_[parent.producer];
    choices::ReplayRequest request =
        change({parent.recording, donor.recording, studied.roles, alphabets_[parent.producer],
                dictionary_, parent.compared, random});
    request.most_choices = 3 * most_choices_;
    return {studied.replay(lane, request).value_or(choices::Recording()), parent.producer};
}

Specimen Guide::mutated_specimen(Lane lane, Random& random) const {
    static const bool may_walk = !is_switched_off("walk");
    const bool walks = may_walk && !recent_.empty() && random.one_in(2);
    const Specimen& parent =
        walks ? *recent_[random.below(recent_.size())] : corpus_.pick(random, short_length_);
    return changed(lane, parent,
                   has_a_promise_ && !random.one_in(3) ? shrink::grown : shrink::mutated, random);
}

/// Draws until an input is new, valid and within the reference's reach. A change to a valid input
/// keeps a promise far more often than a fresh input meets it, so few numbers are skipped.
std::optional<Case> Guide::make(Lane lane, Random& random, std::int64_t number,
                                Pending& pending) const {
    constexpr int kDraws = 8;
    constexpr int kOneFreshIn = 10;
    static const bool mutates = !is_switched_off("mutations");
    for (int draw = 0; draw < kDraws; ++draw) {
        const bool is_fresh = !mutates || corpus_.specimens().empty() || random.one_in(kOneFreshIn);
        Specimen specimen = draw == 0 && number <= std::ssize(samples_) ? samples_[number - 1]
                            : is_fresh ? fresh_specimen(lane, random)
                                       : mutated_specimen(lane, random);
        const choices::Recording& made = specimen.recording;
        const std::size_t hash = std::hash<std::string>()(made.input) % kSeenBits;
        if (!made.producer || std::ssize(made.choices) > most_choices_ || seen_[hash]) continue;
        std::optional<Case> test_case = problem_.valid_case(
            lane, made, fmt::format("guided case {} (seed {})", number, producers_.front()->seed));
        if (!test_case || !problem_.is_answerable(*test_case, /*at_speed=*/true)) continue;
        pending = {std::make_shared<Specimen>(std::move(specimen)), hash};
        if (reference_ != nullptr) trace_reference(lane, *test_case, pending);
        return test_case;
    }
    return std::nullopt;
}

/// The traced run gives the answer too, unless it is so heavy that the reference should learn of
/// it.
void Guide::trace_reference(Lane lane, Case& test_case, Pending& pending) const {
    exec::Outcome traced = reference_->run(lane, {test_case.input}, kTracedSeconds);
    pending.work = traced.succeeded() ? traced.profile.work : kHeavyWork;
    if (pending.work >= kHeavyWork) return;
    pending.seen.add_profile(traced.profile, 1);
    test_case.answer = Case::Answer::traced;
    test_case.expected = std::move(traced.out);
}

void Guide::observe(const Case& test_case, const exec::Outcome& outcome, Pending& pending) {
    pending.has_ended_well = outcome.succeeded() && test_case.answer != Case::Answer::too_hard;
    pending.seen.add_answer(outcome.out, pending.specimen->recording.choices.size());
    pending.seen.add_profile(outcome.profile, 0);
    pending.work += outcome.profile.work;
}

void Guide::keep(Pending& pending) {
    pending.specimen->compared = std::move(pending.seen.compared);
    corpus_.offer(pending.specimen, pending.seen.features);
    if (std::ssize(pending.specimen->recording.choices) > short_length_) return;
    recent_.push_back(pending.specimen);
    if (std::ssize(recent_) > CaseSource::kBatch) recent_.pop_front();
}

void Guide::learn(std::vector<Pending>& batch) {
    for (Pending& pending : batch) {
        if (pending.specimen) seen_[pending.hash] = true;
        if (pending.has_ended_well && pending.work < kHeavyWork) {
            least_work_ = std::min(least_work_, pending.work);
            if (pending.work <= 2 * least_work_ + kSpareWork) keep(pending);
        }
        pending = {};
    }
    corpus_.tidy();
}

CaseSource Guide::cases(std::string title) {
    // The offset keeps these streams apart from those of the producers' own cases.
    constexpr std::uint64_t kStreamsOfASource = std::uint64_t{1} << 44U;
    const std::uint64_t first_stream = streams_ += kStreamsOfASource;
    const auto batch = std::make_shared<std::vector<Pending>>(CaseSource::kBatch);
    const auto pending = [batch](std::int64_t number) -> Pending& {
        return (*batch)[(number - 1) % CaseSource::kBatch];
    };
    return {.title = std::move(title),
            .make =
                [=, this](Lane lane, std::int64_t number) {
                    Random random(producers_.front()->seed, first_stream + number);
                    return make(lane, random, number, pending(number));
                },
            .why_skipped = [] { return "no further valid input was found"; },
            .observe =
                [=](Lane, std::int64_t number, const Case& test_case,
                    const exec::Outcome& outcome) { observe(test_case, outcome, pending(number)); },
            .learn = [batch, this] { learn(*batch); }};
}

std::vector<Case> Guide::kept_cases() const {
    std::vector<Case> cases;
    for (const auto& specimen : corpus_.specimens()) {
        cases.push_back(Case::of(specimen->recording,
                                 fmt::format("a guided case (seed {})", producers_.front()->seed)));
    }
    return cases;
}

}  // namespace bycatch
