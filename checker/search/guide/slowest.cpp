#include "checker/search/guide/slowest.hpp"

#include <set>

#include <fmt/format.h>

#include "base/strings.hpp"

namespace bycatch {
namespace {

// These are numbers of choices.
/// At this length a quadratic loop does fifty times the work of a sort.
constexpr std::int64_t kLengthToCount = 600;
/// At this length a quadratic loop shows in the CPU time.
constexpr std::int64_t kLengthToTime = 16'000;
/// This is enough for 200,000 items of three values, and takes 20 MB to record.
constexpr std::int64_t kFullLength = 620'000;

}  // namespace

SlowestSearch::SlowestSearch(const Problem& problem,
                             const std::vector<std::shared_ptr<const StudiedProducer>>& producers,
                             bool counts_work)
    : problem_(problem), counts_work_(counts_work) {
    for (const auto& studied : producers) {
        const Builder& builder = builders_.emplace_back(studied);
        plain_.push_back({&builder, builder.plain(nullptr, studied->seed)});
        for (const choices::Shape& shape : choices::shapes())
            plain_.push_back({&builder, builder.plain(&shape, studied->seed)});
    }
}

SlowestSearch::Candidate SlowestSearch::candidate_for(std::int64_t number) const {
    if (number <= std::ssize(plain_)) return plain_[number - 1];
    Random random(~builders_.front().studied().seed, number);
    const bool starts_anew = worst_.empty() || random.one_in(4);
    Candidate parent =
        starts_anew ? random.pick(plain_) : worst_[random.skewed_low({0, int(worst_.size()) - 1})];
    for (int changes = random.pick({1, 1, 2, 3}); changes > 0; --changes)
        parent.blueprint = parent.builder->varied(std::move(parent.blueprint), random);
    return {parent.builder, std::move(parent.blueprint)};
}

std::optional<Case> SlowestSearch::case_of(Lane lane, Candidate& candidate, std::int64_t choices,
                                           const char* kind) const {
    std::optional<Case> made =
        problem_.valid_case(lane, candidate.builder->build(lane, candidate.blueprint, choices),
                            fmt::format("a {} case: {} (seed {})", kind,
                                        candidate.builder->name_of(candidate.blueprint),
                                        candidate.builder->studied().seed));
    candidate.choices = made ? std::ssize(made->trace.choices) : 0;
    return made;
}

double SlowestSearch::work_for_each_choice(const Candidate& candidate) const {
    return candidate.choices == 0
               ? -1
               : (candidate.work - idle_work_) / static_cast<double>(candidate.choices);
}

void SlowestSearch::sort_by_work(std::vector<Candidate>& candidates) const {
    std::ranges::stable_sort(candidates, std::greater(),
                             [&](const Candidate& one) { return work_for_each_choice(one); });
}

void SlowestSearch::learn() {
    constexpr std::size_t kMostKept = 8;
    for (Candidate& candidate : batch_) {
        if (++learned_ <= std::ssize(plain_) && candidate.builder != nullptr)
            plain_[learned_ - 1] = candidate;
        if (candidate.choices > 0 && candidate.work > 0) {
            idle_work_ = std::min(idle_work_, candidate.work);
            const auto is_alike = [&](const Candidate& kept) {
                return kept.work == candidate.work;
            };
            if (std::ranges::none_of(worst_, is_alike)) worst_.push_back(candidate);
        }
        candidate = {};
    }
    sort_by_work(worst_);
    worst_.resize(std::min(worst_.size(), kMostKept));
}

CaseSource SlowestSearch::climb() {
    const auto slot = [this](std::int64_t number) -> Candidate& {
        return batch_[(number - 1) % CaseSource::kBatch];
    };
    const auto make = [=, this](Lane lane, std::int64_t number) {
        std::optional<Case> made = case_of(lane, slot(number) = candidate_for(number),
                                           counts_work_ ? kLengthToCount : kLengthToTime, "shaped");
        if (made) made->answer = Case::Answer::none;
        return made;
    };
    const auto observe = [=, this](Lane, std::int64_t number, const Case&,
                                   const exec::Outcome& outcome) {
        constexpr double kMoreThanAnyCount = 1e18;
        slot(number).work = outcome.timed_out() ? kMoreThanAnyCount
                            : counts_work_      ? static_cast<double>(outcome.profile.work)
                                                : outcome.cpu_seconds;
    };
    return {.size = counts_work_ ? CaseSource::kEndless : std::ssize(plain_),
            .make = make,
            .observe = observe,
            .learn = [this] { learn(); }};
}

CaseSource SlowestSearch::at_full_size() {
    learn();  // The climb may have stopped within a batch.
    ranking_ = plain_;
    // If no plain shape is as slow as the worst blueprint, that goes first.
    if (!worst_.empty()) ranking_.push_back(worst_.front());
    if (idle_work_ < HUGE_VAL) sort_by_work(ranking_);
    const auto make = [this](Lane lane, std::int64_t number) {
        return case_of(lane, ranking_[number - 1], kFullLength, "large");
    };
    return {.size = std::ssize(ranking_), .make = make};
}

std::string SlowestSearch::account(std::int64_t cases) const {
    std::set<const choices::Shape*> run;
    for (const Candidate& candidate : std::span(ranking_).first(cases)) {
        if (candidate.choices > 0 && candidate.blueprint.own_shapes.empty())
            run.insert(candidate.blueprint.shape);
    }
    std::vector<std::string> left_out;
    for (const choices::Shape& shape : choices::shapes()) {
        if (!run.contains(&shape)) left_out.emplace_back(shape.name);
    }
    if (left_out.size() == choices::shapes().size())
        return "No shape of input was run at full size.";
    if (left_out.empty()) return "Every shape was run at full size.";
    return fmt::format(
        "The shapes that were slowest when short were run at full size. Left out: {}.",
        text::join(left_out, ", "));
}

}  // namespace bycatch
