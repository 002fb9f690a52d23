#include <unordered_set>
#include <utility>

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "checker/problem/assemble.hpp"
#include "checker/problem/producers/choice_cases.hpp"
#include "checker/problem/producers/generator_program.hpp"

namespace bycatch {
namespace {

/// Detects a generator that ignores its seed or repeats its inputs. Safe on any lane.
class Variety {
  public:
    void watch(const Case& made) {
        constexpr std::int64_t kMostWatched = 500;
        if (made.number > kMostWatched) return;
        const std::lock_guard lock(mutex_);
        watched_ = std::max(watched_, made.number);
        distinct_.insert(std::hash<std::string>()(made.input));
    }

    void note_unrepeatable() { repeatable_ = false; }

    bool is_constant() const {
        const std::lock_guard lock(mutex_);
        return distinct_.size() == 1 && watched_ >= kEnoughToTell;
    }

    /// A phrase that follows the generator's title, or empty if there is no complaint.
    std::string complaint() const {
        constexpr std::int64_t kTolerableRepeats = 4;
        const std::lock_guard lock(mutex_);
        const std::int64_t distinct = std::ssize(distinct_);
        if (distinct == 1 && watched_ >= kEnoughToTell) {
            return fmt::format(
                "ignores its seed: it printed the same input for {} seeds. The seed is its first "
                "argument",
                watched_);
        }
        if (distinct > 0 && kTolerableRepeats * distinct <= watched_)
            return fmt::format("repeats itself: {} seeds gave only {} different inputs", watched_,
                               distinct);
        return repeatable_ ? ""
                           : "ignores its seed: one seed gave two different inputs, so --seed "
                             "cannot repeat this run";
    }

  private:
    static constexpr std::int64_t kEnoughToTell = 5;

    mutable std::mutex mutex_;
    std::int64_t watched_ = 0;
    std::unordered_set<std::size_t> distinct_;
    std::atomic<bool> repeatable_ = true;
};

/// The cases of one generator.
class GeneratedCases {
  public:
    GeneratedCases(const ProgramSpec& spec, const ToolOptions& options, std::string label,
                   Inspection inspect)
        : seed_(options.seed),
          label_(std::move(label)),
          inspect_(std::move(inspect)),
          program_(std::make_shared<GeneratorProgram>(spec, options)) {}

    void build() { program_->build(); }

    std::optional<Case> make(Lane lane, std::int64_t number) {
        const std::int64_t seed = seed_of(number);
        Case made{.origin = fmt::format("case {}{} (seed {}, generator seed {})", number, label_,
                                        seed_, seed),
                  .number = number,
                  .trace = {.seed = seed}};
        const bool had_recorder = program_->has_recorder();
        program_->generate(lane, made);
        if (text::trim(made.input).empty() && is_mute(lane)) return std::nullopt;
        if (number == 1 && !program_->repeats(lane, made)) variety_.note_unrepeatable();
        variety_.watch(made);
        // The same input again is no further evidence, unless steering or other generators add
        // some.
        if (!had_recorder && label_.empty() && variety_.is_constant()) return std::nullopt;
        try {
            inspect_(lane, made);
        } catch (const ToolError&) {
            if (!had_recorder || !program_->drop_recorder_if_to_blame(lane, seed)) throw;
            return make(lane, number);
        }
        if (program_->has_recorder()) made.trace.producer = program_;
        return made;
    }

    std::string why_skipped() const {
        return program_->title() +
               (is_mute_ ? " prints nothing for any seed" : " prints one input for every seed");
    }

    /// The opener must not outlive this object.
    ProducerOpener producer() const {
        return studied_when_needed(program_, seed_, /*has_raw_choices=*/true,
                                   [this] { return program_->has_recorder() && !is_mute_; });
    }

    std::vector<std::string> warnings() const {
        const std::string complaint = variety_.complaint();
        return complaint.empty() ? program_->warnings()
                                 : std::vector<std::string>{program_->title() + " " + complaint};
    }

  private:
    /// Seeds are consecutive, so that none repeats, from a start that the run's seed picks.
    std::int64_t seed_of(std::int64_t number) const {
        return static_cast<std::int64_t>((Random(seed_, 0).next() + number) & kLargestSeed);
    }

    /// Whether the generator prints nothing for every seed tried. One empty input can be valid.
    bool is_mute(Lane lane) {
        constexpr int kChancesToPrint = 20;
        std::call_once(muteness_tried_, [&] {
            for (int number = 1; number <= kChancesToPrint; ++number) {
                Case other{.origin = "a further seed", .trace = {.seed = seed_of(number)}};
                program_->generate(lane, other);
                if (!text::trim(other.input).empty()) return;
            }
            is_mute_ = true;
        });
        return is_mute_;
    }

    std::int64_t seed_;
    std::string label_;
    Inspection inspect_;
    std::shared_ptr<GeneratorProgram> program_;
    Variety variety_;
    std::once_flag muteness_tried_;
    std::atomic<bool> is_mute_ = false;
};

/// Skips the cases that fail the inspection, since steering may produce invalid inputs.
CaseSource inspected(CaseSource source, const Inspection& inspect) {
    source.make = [make = source.make, inspect](Lane lane,
                                                std::int64_t number) -> std::optional<Case> {
        try {
            std::optional<Case> made = make(lane, number);
            if (made) inspect(lane, *made);
            return made;
        } catch (const ToolError&) {
            return std::nullopt;
        }
    };
    return source;
}

}  // namespace

void add_generators(Problem& problem, const std::vector<ProgramSpec>& generators,
                    const ToolOptions& options, const Inspection& inspect) {
    const Inspection validate = [&problem](Lane lane, Case& made) {
        problem.require_valid(lane, made, "the generator's own output");
    };
    for (const ProgramSpec& spec : generators) {
        const std::string label =
            generators.size() > 1 ? " of " + Path(spec.file).filename().string() : "";
        const auto generator =
            std::make_shared<GeneratedCases>(spec, options, label, inspect ? inspect : validate);
        problem.sources.emplace(Stage::generated, [generator] {
            const auto make = [generator](Lane lane, std::int64_t number) {
                return generator->make(lane, number);
            };
            return std::vector<CaseSource>{
                {.title = "case",
                 .make = make,
                 .why_skipped = [generator] { return generator->why_skipped(); },
                 .prepare = [generator] { generator->build(); }}};
        });
        const ProducerOpener producer = generator->producer();
        // Shaped and guided cases pass only the validators, so they cannot replace an inspection.
        if (!inspect) problem.producers.push_back(producer);
        problem.sources.emplace(Stage::extra, [&problem, producer, inspect] {
            std::vector<CaseSource> sources = steered_cases(problem, producer);
            for (CaseSource& source : sources) {
                if (inspect) source = inspected(std::move(source), inspect);
            }
            return sources;
        });
        // An earlier source may well show a failure, and so save this build.
        if (problem.sources.count(Stage::generated) == 1 && !problem.sources.contains(Stage::fixed))
            problem.builds.emplace_back([generator] { generator->build(); });
        problem.warnings.emplace_back([generator] { return generator->warnings(); });
    }
}

}  // namespace bycatch
